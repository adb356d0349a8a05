"""Choosing players and options. It opens on the last choices, so that A alone starts a match."""

from seatback.shell.plan import CABLE, PERSON, Party, Plan
from seatback.ui.dialog import Dialog
from seatback.ui.menu import Action, Menu, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.about import About, Option
    from seatback.shell.shell import Shell

_KINDS = ("easy", "normal", "hard", PERSON, CABLE)
_KIND_LABELS = ("Easy bot", "Normal bot", "Hard bot", "Friend here", "On cable")


class SetUp(Menu):
    def __init__(self, shell: "Shell", about: "About") -> None:
        super().__init__(about.name(shell.settings["family"]), [], Action("Start", self._confirm))
        self.shell = shell
        self.about = about
        book = shell.keeper.book(about.id)
        try:
            self.options = about.settle(book["options"])
            last = Party.parse(book["party"])
        except ValueError:  # never played, or an update has changed the options
            self.options = about.settle({})
            last = Party([PERSON])
        # Choices are kept for all eight players, whatever number play now.
        self.kinds = (last.kinds + ["normal"] * 7)[:8]
        self.hints = (last.hints + [1] * 7)[:8]
        if not shell.pairing.linked():
            self.kinds = ["normal" if kind == CABLE else kind for kind in self.kinds]
        elif CABLE not in self._party().kinds:
            self.kinds[1] = CABLE
        self._list()

    def _party(self) -> Party:
        count = int(self.options["players"])
        party = Party(self.kinds[:count])
        party.hints = self.hints[:count]
        return party

    def _list(self) -> None:
        party = self._party()
        count = len(party.kinds)
        options = [self._option_row(option) for option in self.about.options]
        rows = options[:1] if len(self.about.players) > 1 else []
        for player in range(1, count):
            rows.append(self._player_row(player, "Against" if count == 2 else f"Player {player + 1}"))
        rows += options[1:]
        for player, kind in enumerate(party.kinds):
            if kind in (PERSON, CABLE):
                name = party.name(player)
                rows.append(self._hint_row(player, "Hints" if name == "You" else name + "'s hints"))
        self.rows = rows

    def _option_row(self, option: "Option") -> Setting:
        def change(index: int) -> None:
            self.options[option.name] = option.values[index]
            self._list()

        labels = [option.labels[value] for value in option.values]
        return Setting(option.label, labels, option.values.index(self.options[option.name]), change)

    def _player_row(self, player: int, label: str) -> Setting:
        def change(index: int) -> None:
            self.kinds[player] = _KINDS[index]
            self._list()

        return Setting(label, _KIND_LABELS, _KINDS.index(self.kinds[player]), change)

    def _hint_row(self, player: int, label: str) -> Setting:
        def change(index: int) -> None:
            self.hints[player] = index

        return Setting(label, ("Off", "On"), self.hints[player], change)

    def _confirm(self) -> None:
        if self.shell.keeper.unfinished(self.about.id, self._party().linked()):
            text = "This ends the match that you have not finished."
            self.stack.push(Dialog("Start again?", text, ("Start", self._start), ("Back", None)))
        else:
            self._start()

    def _start(self) -> None:
        shell = self.shell
        party = self._party()
        book = shell.keeper.book(self.about.id)
        book["options"] = dict(self.options)
        book["party"] = party.text()
        party.first = int(shell.board.random_hex(2), 16) % len(party.kinds)
        shell.launch(Plan(self.about, self.options, party))
