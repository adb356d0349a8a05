"""The presets, as changes to `classic`. An option that is not `usual` overrides its preset."""

from seatback.engine.text import number, quote
from seatback.games.sea_battle.fleet import Ghost, Navy

_CLASSIC = {
    "size": "10x10",
    "fleet": "4,3,3,2,2,2,1,1,1,1",
    "ships": "apart",
    "turn": "again",
    "mines": "0",
    "sweepers": "0",
    "submarine": "off",
}
_PRESETS = {
    "five-ships": {"fleet": "5,4,3,3,2", "ships": "touch", "turn": "one"},
    "volley": {"fleet": "5,3,2,2"},
    "mines": {"mines": "1"},
    "submarine": {"submarine": "on"},
    "grand": {
        "size": "16x16",
        "fleet": "5,4,4,3,3,3,2,2,2,2,1,1,1,1,1",
        "mines": "3",
        "sweepers": "1",
    },
    "dutchman": {"size": "12x12"},
}
_SWITCHES = (
    ("ships", ("apart", "touch")),
    ("turn", ("again", "one")),
    ("submarine", ("off", "on", "silent")),
)


def _within(text: str, least: int, most: int, what: str) -> int:
    if not least <= number(text) <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {quote(text)}")
    return number(text)


def settle(options: dict[str, str]) -> dict[str, str]:
    """The options, with what the preset says in place of each `usual`."""
    preset = _PRESETS.get(options["rules"], _CLASSIC)
    settled = dict(options)
    for name, value in _CLASSIC.items():
        if options[name] == "usual":
            settled[name] = preset.get(name, value)
    for name, values in _SWITCHES:
        if settled[name] not in values:
            raise ValueError(f"{name} is {' or '.join(values)}, not {quote(settled[name])}")
    if options["escapes"] != "any":
        _within(options["escapes"], 0, 7, "escapes")
    word = options["columns"]
    if word != "letters" and not (len(word.encode()) == len(set(word)) == 10 and word.isalpha()):
        raise ValueError(f"columns need a word of ten different letters, not {quote(word)}")
    return settled


def _side(settled: dict[str, str]) -> int:
    across, _, down = settled["size"].partition("x")
    if across != down:
        raise ValueError(f"the sea must be square, like 10x10, not {quote(settled['size'])}")
    return _within(across, 6, 20, "the sea's side")


def _lengths(settled: dict[str, str]) -> tuple[int, ...]:
    ships = [_within(length, 1, 6, "a ship's length") for length in settled["fleet"].split(",")]
    _within(str(len(ships)), 1, 15, "the number of ships")
    return tuple(sorted(ships, reverse=True))


def _extras(settled: dict[str, str]) -> tuple[str, ...]:
    return (
        ("sub",) * (settled["submarine"] != "off")
        + ("mine",) * _within(settled["mines"], 0, 5, "mines")
        + ("sweeper",) * _within(settled["sweepers"], 0, 2, "sweepers")
    )


def commission(settled: dict[str, str]) -> Navy:
    """What a fleet must be under these settings. ValueError if there can be no such fleet."""
    rules = settled["rules"]
    extras = _extras(settled)
    if extras and rules in ("volley", "dutchman"):
        raise ValueError(rules + " has no mines, sweepers or submarine")
    if rules == "dutchman":
        return Ghost(_side(settled), (int(settled["decks"]),), False)
    touching = settled["ships"] == "touch"
    loose = settled["touching"] == "on"
    navy = Navy(_side(settled), _lengths(settled), touching, extras, loose)
    navy.rows()  # raises if they do not fit
    return navy
