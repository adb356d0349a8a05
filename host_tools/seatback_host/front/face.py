"""The window's picture: the handheld from the front, with the key that works each button."""

import pygame
from pygame import Rect

from seatback_host import Handheld

WIDTH, HEIGHT = 520, 700
BUTTONS = {
    "UP": Rect(133, 388, 54, 54),
    "DOWN": Rect(133, 496, 54, 54),
    "LEFT": Rect(79, 442, 54, 54),
    "RIGHT": Rect(187, 442, 54, 54),
    "A": Rect(378, 408, 68, 68),
    "B": Rect(298, 462, 68, 68),
    "MENU": Rect(220, 590, 80, 28),
}
_BODY = Rect(35, 50, 450, 620)
SCREEN = Rect(68, 110, 384, 192)
_TABLE, _SHELL, _EDGE = "#22262e", "#f2a541", "#c47f1f"
_CAP, _PRESSED, _INK, _LABEL = "#2d323b", "#5b6475", "#5a3a0c", "#e8ebf0"
_NAMES = {"return": "Enter", "backspace": "Bksp"}


def _write(
    surface: pygame.Surface, text: str, size: int, colour: str, centre: tuple[int, int]
) -> None:
    words = pygame.font.Font(None, size).render(text, True, colour)
    surface.blit(words, words.get_rect(center=centre))


def _draw_unit(
    surface: pygame.Surface, handheld: Handheld, held: set[str], keymap: dict[str, str]
) -> None:
    pygame.draw.rect(surface, _EDGE, _BODY.move(0, 8), border_radius=42)
    pygame.draw.rect(surface, _SHELL, _BODY, border_radius=42)
    pygame.draw.rect(surface, "#08090b", SCREEN.inflate(32, 40), border_radius=14)
    glow = 130 + round(125 * (handheld.panel.contrast / 255) ** 0.25)
    pixels = pygame.image.frombytes(handheld.screen().convert("RGB").tobytes(), (128, 64), "RGB")
    pixels.fill((glow * 9 // 10, glow * 24 // 25, glow), special_flags=pygame.BLEND_MULT)
    surface.blit(
        pygame.transform.scale(pixels, SCREEN.size), SCREEN, special_flags=pygame.BLEND_ADD
    )
    _write(surface, "SEATBACK", 34, _INK, (WIDTH // 2, 350))
    pygame.draw.rect(surface, _CAP, BUTTONS["UP"].union(BUTTONS["DOWN"]), border_radius=9)
    pygame.draw.rect(surface, _CAP, BUTTONS["LEFT"].union(BUTTONS["RIGHT"]), border_radius=9)
    for key, area in BUTTONS.items():
        colour = _PRESSED if key in held else _CAP
        name = next(name for name in keymap if keymap[name] == key)
        label = _NAMES.get(name, name.capitalize())
        if key in ("A", "B", "MENU"):
            pygame.draw.rect(surface, colour, area, border_radius=area.height // 2)
            _write(surface, key, 22 if key == "MENU" else 44, _LABEL, area.move(0, 2).center)
            _write(surface, label + " key", 22, _INK, area.move(0, 14).midbottom)
            continue
        pygame.draw.rect(surface, colour, area, border_radius=9)
        if name == key.lower():
            middle = pygame.Vector2(area.center)
            out = (middle - BUTTONS["UP"].union(BUTTONS["DOWN"]).center).normalize() * 10
            corners = [middle + out.rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(surface, _LABEL, corners)
        else:
            _write(surface, label, 28, _LABEL, area.center)


def draw(
    surface: pygame.Surface,
    handhelds: list[Handheld],
    held: list[set[str]],
    keymaps: list[dict[str, str]],
    plugged: bool | None,
) -> None:
    surface.fill(_TABLE)
    if plugged is not None:
        left, right = _BODY.right - 70, WIDTH + _BODY.left + 70
        top = 52 if plugged else 36
        pygame.draw.lines(
            surface, "#9aa3b2", False, [(left, 52), (left, 12), (right, 12), (right, top)], 5
        )
        for x, bottom in ((left, 52), (right, top)):
            pygame.draw.rect(surface, _LABEL, (x - 8, bottom - 20, 16, 20), border_radius=3)
        _write(surface, "C key: " + ("pull out" if plugged else "plug in"), 22, _LABEL, (WIDTH, 32))
    for unit, handheld in enumerate(handhelds):
        part = surface.subsurface((WIDTH * unit, 0, WIDTH, HEIGHT))
        _draw_unit(part, handheld, held[unit], keymaps[unit])
