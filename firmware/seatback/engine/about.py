"""A game's `about.txt`: `name: value` lines, then sections that each start with a `[heading]`.

`{beer|lemonade}` in a title or a help page reads as the second under the family setting.
"""

from seatback.engine.text import quote, tidy


def _pairs(section: str) -> list[tuple[str, str]]:
    lines = [line.partition(":") for line in section.split("\n") if line and line[0] != "#"]
    return [(name, value.strip()) for name, _, value in lines]


def _worded(text: str, family: bool) -> str:
    while "{" in text:
        before, _, rest = text.partition("{")
        choices, _, after = rest.partition("}")
        text = before + choices.split("|")[family] + after
    return text


class Option:
    """`[option name]`: a `label`, then each value with its own label, the default first.

    `other: what they are` lets through values that are not listed, for the rules to judge.
    """

    def __init__(self, name: str, pairs: list[tuple[str, str]]) -> None:
        self.name = name
        self.labels = dict(pairs)
        self.label = self.labels.pop("label")
        self.other = self.labels.pop("other", "")
        self.values = [value for value, _ in pairs if value in self.labels]


class About:
    def __init__(self, game_id: str, text: str) -> None:
        self.id = game_id
        self._text = text.replace("\r", "")
        head = dict(_pairs(self._text.partition("\n[")[0]))
        self._title = head["title"]
        self.title = _worded(self._title, False)
        self.version = int(head["version"])  # raised when old logs would play out differently
        self.group = head["group"]
        self.order = int(head["order"])  # its place in the launcher
        self.minutes = int(head["minutes"])
        counts = head["players"].split("-")
        self.players = list(range(int(counts[0]), int(counts[-1]) + 1))
        self._options: list[Option] = []

    def name(self, family: bool) -> str:
        return _worded(self._title, family)

    @property
    def options(self) -> list[Option]:
        """The options, `players` first. The launcher never asks, so they are read late."""
        if not self._options:
            counts = [(str(count), str(count)) for count in self.players]
            self._options.append(Option("players", [("label", "Players")] + counts))
            for section in self._text.split("\n[option ")[1:]:
                name, _, body = section.partition("\n[")[0].partition("]")
                self._options.append(Option(name, _pairs(body)))
        return self._options

    def section(self, heading: str) -> str:
        return self._text.partition(f"\n[{heading}]\n")[2].partition("\n[")[0].strip()

    def help(self, family: bool) -> list[str]:
        """The help's paragraphs. One like `<sea>` stands for the picture in section `[sea]`."""
        paragraphs = _worded(self.section("help"), family).split("\n\n")
        return [paragraph.replace("\n", " ") for paragraph in paragraphs]

    def settle(self, given: dict[str, str]) -> dict[str, str]:
        """A value for every option: the one given, or its default. ValueError names a bad one."""
        options = {option.name: option for option in self.options}
        settled = {name: option.values[0] for name, option in options.items()}
        for typed in sorted(given):
            name = tidy(typed)
            value = tidy(str(given[typed]))
            if name not in options:
                known = ", ".join(option.name for option in self.options)
                raise ValueError(f"{self.id} has no option {quote(typed)}; it has {known}")
            if value not in options[name].values and not options[name].other:
                known = ", ".join(options[name].values)
                raise ValueError(f"{name} cannot be {quote(value)} in {self.id}; choose {known}")
            settled[name] = value
        return settled
