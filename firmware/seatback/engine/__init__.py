"""The game contract and what runs it. Nothing here knows a screen, a clock or a file."""
