"""The UI kit: drawing, screens, menus, cursors and tunes. It knows no particular game."""
