"""Choosing players and options. It opens on the last choices, so that A alone starts a match."""

from seatback.shell.plan import CABLE, PERSON, Party, Plan
from seatback.ui.menu import Action, Menu, Setting, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.about import About, Option
    from seatback.shell.shell import Shell

_KINDS = ("easy", "normal", "hard", PERSON, CABLE)
_KIND_LABELS = ("Easy bot", "Normal bot", "Hard bot", "Person", "On cable")


class SetUp(Menu):
    def __init__(self, shell: "Shell", about: "About") -> None:
        start = Action("Start", lambda: shell.soon(self._confirm))
        super().__init__(about.name(shell.settings["family"]), [], start)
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
        elif CABLE not in self._party().kinds and about.players[-1] > 1:
            self.options["players"] = str(max(int(self.options["players"]), 2))
            self.kinds[1] = CABLE
        self._list()

    def _party(self) -> Party:
        count = int(self.options["players"])
        party = Party(self.kinds[:count])
        party.hints = self.hints[:count]
        return party

    def _applicable(self) -> "list[Option]":
        return [option for option in self.about.options if option.applies(self.options)]

    def _list(self) -> None:
        party = self._party()
        count = len(party.kinds)
        options = [self._option_row(option) for option in self._applicable()]
        rows = options[:1] if len(self.about.players) > 1 else []
        for player in range(1, count):
            rows.append(
                self._player_row(player, "Versus" if count == 2 else f"Player {player + 1}")
            )
        rows += options[1:]
        for player, kind in enumerate(party.kinds):
            if kind in (PERSON, CABLE):
                name = party.name(player)
                rows.append(self._hint_row(player, "Hints" if name == "You" else name + "'s hints"))
        self.rows = rows
        self.at = min(self.at, len(rows) - 1)

    def _option_row(self, option: "Option") -> Setting:
        def change(index: int) -> None:
            self.options[option.name] = values[index]
            self._list()

        party = self._party()
        values = [value for value in option.values if value not in option.seats[len(party.kinds) :]]
        if self.options[option.name] not in values:
            self.options[option.name] = values[0]
        labels = [option.labels.get(value) or party.name(int(value)) for value in values]
        return Setting(option.label, labels, values.index(self.options[option.name]), change)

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
        shell = self.shell
        shell.hourglass()
        options = {option.name: self.options[option.name] for option in self._applicable()}
        plan = Plan(self.about, options, self._party())
        try:
            shell.load(self.about.id)
            plan.referee()
        except ValueError as reason:
            shell.tell("That will not work", str(reason)[0].upper() + str(reason)[1:])
            return
        if shell.keeper.unfinished(self.about.id, plan.party.linked()):
            start = Action("Yes, end it and start", lambda: self._start(plan))
            confirm(self.stack, "Start again?", "No, keep my match", start)
        else:
            self._start(plan)

    def _start(self, plan: Plan) -> None:
        book = self.shell.keeper.book(self.about.id)
        book["options"] = dict(self.options)
        book["party"] = plan.party.text()
        plan.lead_with(int(self.shell.board.random_hex(2), 16) % len(plan.party.kinds))
        self.shell.launch(plan)
