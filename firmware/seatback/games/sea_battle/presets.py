"""The presets, as changes to `classic`. An option that is not `usual` overrides its preset."""

from seatback.engine.text import number, quote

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


def within(text: str, least: int, most: int, what: str) -> int:
    if not least <= number(text) <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {quote(text)}")
    return number(text)


def settings(options: dict[str, str]) -> dict[str, str]:
    """The options, with what the preset says in place of each `usual`."""
    preset = _PRESETS.get(options["rules"], _CLASSIC)
    settled = dict(options)
    for name, value in _CLASSIC.items():
        if options[name] == "usual":
            settled[name] = preset.get(name, value)
    for name, values in (("ships", "apart touch"), ("turn", "again one"), ("submarine", "off on")):
        if settled[name] not in values.split():
            raise ValueError(f"{name} is {values.replace(' ', ' or ')}, not {quote(settled[name])}")
    word = options["columns"]
    if word != "letters" and not (len(word.encode()) == len(set(word)) == 10 and word.isalpha()):
        raise ValueError(f"columns need a word of ten different letters, not {quote(word)}")
    return settled


def side(settled: dict[str, str]) -> int:
    across, _, down = settled["size"].partition("x")
    if across != down:
        raise ValueError(f"the sea must be square, like 10x10, not {quote(settled['size'])}")
    return within(across, 6, 20, "the sea's side")


def lengths(settled: dict[str, str]) -> tuple[int, ...]:
    ships = [within(length, 1, 6, "a ship's length") for length in settled["fleet"].split(",")]
    within(str(len(ships)), 1, 15, "the number of ships")
    return tuple(sorted(ships, reverse=True))


def extras(settled: dict[str, str]) -> tuple[str, ...]:
    return (
        ("sub",) * (settled["submarine"] == "on")
        + ("mine",) * within(settled["mines"], 0, 5, "mines")
        + ("sweeper",) * within(settled["sweepers"], 0, 2, "sweepers")
    )
