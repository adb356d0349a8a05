import pytest

from seatback.board import pins
from seatback.board.buttons import Buttons
from seatback_host.sim.chip import Chip
from seatback_host.sim.panel import Panel


@pytest.fixture(params=[0, 2**30 - 20], ids=["at power-up", "as the ticks wrap"])
def chip(request):
    chip = Chip("", Panel(), "spi")
    chip.ms = request.param
    return chip


def wiggle(chip, key, *edges):
    for ms, down in edges:
        chip.ms += ms
        chip.set_key(key, down)


def drain(buttons, now=0):
    return list(iter(lambda: buttons.next(now), ""))


def test_a_bouncing_press_and_release_is_one_press(chip):
    buttons = Buttons(chip)
    wiggle(
        chip, "A", (5, 1), (1, 0), (1, 1), (2, 0), (1, 1), (60, 0), (1, 1), (3, 0), (1, 1), (1, 0)
    )
    assert drain(buttons) == ["A"]


def test_short_presses_wait_in_order_while_the_loop_is_busy(chip):
    buttons = Buttons(chip)
    for key in ("UP", "A", "A", "MENU"):
        wiggle(chip, key, (30, 1), (2, 0))
    assert drain(buttons) == ["UP", "A", "A", "MENU"]


def test_a_press_that_was_over_before_interrupts_came_back_counts(chip):
    buttons = Buttons(chip)
    chip.ms += 50
    chip.handlers[pins.KEY_PINS[pins.KEYS.index("B")]]()
    assert drain(buttons) == ["B"] and not buttons.held("B")


def test_a_bounce_that_a_flash_write_held_back_is_no_press(chip):
    buttons = Buttons(chip)
    wiggle(chip, "B", (0, 1), (80, 0))
    chip.ms += 50
    chip.handlers[pins.KEY_PINS[pins.KEYS.index("B")]]()
    assert drain(buttons) == ["B"]


@pytest.mark.parametrize(("key", "presses"), [("LEFT", 9), ("A", 1)])
def test_only_the_d_pad_repeats(chip, key, presses):
    buttons = Buttons(chip)
    wiggle(chip, key, (0, 1))
    assert sum(bool(buttons.next(now)) for now in range(0, 1000, 10)) == presses
    wiggle(chip, key, (1000, 0))
    assert drain(buttons, 2000) == []
