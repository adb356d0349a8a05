"""How long two cells last. The emulator measures where the time goes, and the rest is calculated.

docs/figures.md gives the source of each constant.
"""

from collections.abc import Iterator, Sequence

from seatback.shell.power import SLEEP_MS
from seatback_host.testing.player import Player, invite, preset
from workbench.bench import Cell, Figure
from workbench.emulator.rig import Pico, Rig, seatback_uf2

HOURS = 30
_CELLS_MWH = 2300
_SCALE = 200 / 48 * 1.15 / 1.1  # from the datasheet's clock and core voltage to ours
_AWAKE_MW, _HALTED_MW, _DORMANT_MW = 9.9 * 5 * _SCALE, 8.7 * 5 * _SCALE, 0.8 * 5
_SLEEP_MW = 6.5  # what does not fall with the clock
_SLOW_MW = _SLEEP_MW + (_AWAKE_MW - _SLEEP_MW) / 20 + 4  # the last for the PLLs
_DARK_MA, _HALF_LIT_MA, _USUAL_CONTRAST = 2.2, 22.4, 127
_PANEL_MW_PER_MA = 3.3 / 0.85
_SAMPLE_MS = 250
_FEWEST_SHOTS = 12  # half of one player's presses of A


def _panel_mw(pico: Pico) -> float:
    if not pico.panel.lit:
        return 0
    share = pico.screen().convert("L").histogram()[255] / (128 * 64)
    glow = (_HALF_LIT_MA - _DARK_MA) * 2 * share * pico.panel.contrast / _USUAL_CONTRAST
    return (_DARK_MA + glow) * _PANEL_MW_PER_MA


def _measure(state: str, pico: Pico, seconds: int, players: Sequence[Player]) -> Iterator[Figure]:
    """Every five seconds, each player moves the sight three cells and presses A."""
    before, start = dict(pico.totals), pico.rig.now
    panel = []
    for sample in range(seconds * 1000 // _SAMPLE_MS):
        for player in players:
            key = {0: "RIGHT", 2: "RIGHT", 4: "DOWN" if sample % 100 < 60 else "RIGHT", 8: "A"}
            player.press(*key.get(sample % 20, "").split())
        pico.wait(start + (sample + 1) * _SAMPLE_MS - pico.rig.now)
        panel.append(_panel_mw(pico))
    awake, slow, dormant = (
        (pico.totals[name] - before[name]) / 1e6 / (pico.rig.now - start)
        for name in ("awake", "slow", "dormant")
    )
    halted = 1 - awake - slow - dormant
    chip = awake * _AWAKE_MW + halted * _HALTED_MW + slow * _SLOW_MW + dormant * _DORMANT_MW
    glass = sum(panel) / len(panel)
    for column, value, unit, least in (
        ("awake", 100 * awake, "%", None),
        ("Pico", chip, "mW", None),
        ("display", glass, "mW", None),
        ("hours", _CELLS_MWH / (chip + glass), "hours", HOURS),
    ):
        yield Figure(f"{state}: {column}", value, unit, None, least, Cell("battery", state, column))


def _battle(state: str, players: Sequence[Player], file: str) -> Iterator[Figure]:
    """Measure a match that has just begun, from when its fleets are hidden."""
    for player in players:
        player.answer("Your fleet")
    pico = players[0].unit
    figures = list(_measure(state, pico, 120, players))
    lines = pico.files()["saves/" + file].splitlines()
    shots = sum(line in (b"miss", b"hit", b"sunk") for line in lines)
    assert shots >= _FEWEST_SHOTS, f"only {shots} shots were fired, so the match was hardly played"
    yield from figures


def figures() -> Iterator[Figure]:
    for level in ("normal", "hard"):
        with Rig() as rig:
            player = Player(rig.add(seatback_uf2(preset("sea-battle", {}, level))))
            player.wait_for("Play")
            player.start()
            yield from _battle(f"Sea Battle against `{level}`", [player], "sea-battle.txt")
    with Rig() as rig:
        pico = rig.add(seatback_uf2())
        rig.run(SLEEP_MS + 1000)
        yield from _measure("asleep", pico, 60, [])
    with Rig() as rig:
        players = [Player(rig.add(seatback_uf2(preset("sea-battle")))) for _ in range(2)]
        rig.plug()
        invite(*players)
        yield from _battle("Sea Battle over the cable", players, "sea-battle.link.txt")
