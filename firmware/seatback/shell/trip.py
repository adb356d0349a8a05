"""The trip's scoreboard, setting up a cup, and the podium at a cup's end."""

from seatback import games
from seatback.engine.rng import Rng
from seatback.session.cup import Cup, choose_games
from seatback.session.party import CABLE, PERSON, Party
from seatback.session.plan import Plan
from seatback.shell.people import PeopleMenu, draw_face, who_row
from seatback.shell.seating import named_party, offer_handicap
from seatback.store.people import MOST_PEOPLE, OPPONENTS
from seatback.ui.canvas import FOOT, WIDTH
from seatback.ui.dialog import draw_words
from seatback.ui.menu import Action, Menu, Setting, confirm
from seatback.ui.screen import STARTLE_MS, Screen
from seatback.ui.sheet import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.about import About
    from seatback.shell.shell import Shell
    from seatback.ui.canvas import Canvas

_MINUTES = (10, 20, 30, 45)
_ROWS = 4


class TripScreen(Screen):
    """Who has won most since the trip began."""

    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._first = 0

    def draw(self, canvas: "Canvas") -> None:
        store = self._shell.store
        standings = store.scores().standings()
        if not standings:
            text = "Add your names under People. Then every win is counted here."
            draw_words(canvas, "This trip", wrap("No wins yet." if store.people.all else text))
            canvas.keys("OK")
            return
        level = len(standings) > 1 and standings[0][0] == standings[1][0]
        canvas.banner("Level at the top" if level else standings[0][-1] + " leads the trip")
        for row, (wins, matches, name) in enumerate(standings[self._first :][:_ROWS]):
            y = 12 + 10 * row
            draw_face(canvas, store.people.find(name), 0, y + 1)
            canvas.write(name, 12, y)
            canvas.right(f"won {wins} of {matches}", WIDTH, y)
        canvas.keys("More" if self._first + _ROWS < len(standings) else "OK")
        canvas.right("Menu: new trip", WIDTH, FOOT)

    def press(self, key: str) -> None:
        count = len(self._shell.store.scores().standings())
        if key in ("A", "DOWN") and self._first + _ROWS < count:
            self._first += _ROWS
        elif key == "UP":
            self._first = 0
        elif key == "MENU" and count:
            wipe = Action("Yes, wipe the scores", self._wipe)
            confirm(self.stack, "Start a new trip?", "No, keep this one", wipe)
        elif key in ("A", "B", "MENU"):
            self.stack.remove(self)

    def _wipe(self) -> None:
        self._shell.store.scores()["trip"] = {}
        self._first = 0


def cup_plan(shell: "Shell", cup: Cup, party: Party) -> Plan:
    """The cup's next match. Each player in turn starts one."""
    about = games.about(cup.game_ids[cup.at])
    options = about.settle({"players": str(len(party.kinds))})
    party.first = 0
    offer_handicap(shell, about, options, party)
    plan = Plan(about, options, party)
    plan.cup = cup
    plan.lead_with(cup.at % len(party.kinds))
    return plan


class CupSetUp(Menu):
    def __init__(self, shell: "Shell") -> None:
        super().__init__("Cup", [], Action("Start", self._start))
        self._shell = shell
        linked = shell.pairing.linked()
        named = len([name for name in shell.store.people.playing() if name])
        self._here = 1 if linked else max(named, 1)
        self._far = int(linked)
        self._time = 1 if self._here + self._far <= 2 else 2  # games for a crowd are longer
        self._seed = shell.board.random_hex(4)
        self._list()

    def _party(self) -> Party:
        people = self._shell.store.people
        kinds = [PERSON] * self._here + [CABLE] * min(self._far, MOST_PEOPLE - self._here)
        alone = [OPPONENTS[people.age(people.lead())]] * (len(kinds) == 1)
        return named_party(self._shell, kinds + alone)

    def _suits(self, about: "About", party: Party) -> bool:
        count = len(party.kinds)
        if count not in about.players:
            return False
        return party.kinds[-1] in (PERSON, CABLE) or about.seats_bots(about.settle({}))

    def _list(self) -> None:
        shell = self._shell
        party = self._party()
        suitable = [about for about in games.catalogue() if self._suits(about, party)]
        self._games = choose_games(suitable, _MINUTES[self._time], Rng(self._seed))
        minutes = sum([about.minutes for about in self._games])
        self.title = f"Cup: {len(self._games)} games, {minutes} min"
        if minutes > _MINUTES[self._time]:
            self.title = f"Shortest cup: {minutes} min"
        counts = [str(count) for count in range(1, MOST_PEOPLE + 1)]
        rows: list[Action | Setting] = [self._row("People here", counts, "_here", 1)]
        if shell.pairing.linked():
            rows.append(self._row("On cable", ["Nobody"] + counts[:-1], "_far", 0))
        rows.append(self._row("Time", [f"{minutes} minutes" for minutes in _MINUTES], "_time", 0))
        for place in range(self._here) if len(shell.store.people.all) > 1 else ():
            rows.append(who_row(shell, place, f"Person {place + 1}", self._list))
        rows.append(Action("People...", lambda: self.stack.push(PeopleMenu(shell, self._list))))
        self.rows = rows
        self.point(min(self.at, len(rows) - 1))

    def _row(self, label: str, values: list[str], attribute: str, least: int) -> Setting:
        def change(index: int) -> None:
            setattr(self, attribute, index + least)
            self._list()

        return Setting(label, values, getattr(self, attribute) - least, change)

    def _start(self) -> None:
        cup = Cup([about.id for about in self._games])
        self.stack.push(CupScreen(self._shell, cup, self._party()))


class CupScreen(Screen):
    """Comes before each of a cup's games, to name it and to give its aim."""

    deaf_ms = STARTLE_MS

    def __init__(self, shell: "Shell", cup: Cup, party: Party) -> None:
        self._shell = shell
        self._cup = cup
        self._party = party
        self._about = games.about(cup.game_ids[cup.at])

    def draw(self, canvas: "Canvas") -> None:
        family = self._shell.settings["family"]
        title = f"Cup game {self._cup.at + 1} of {len(self._cup.game_ids)}"
        draw_words(canvas, title, [self._about.name(family)] + wrap(self._about.pitch(family)))
        canvas.keys("Play", "Back")

    def press(self, key: str) -> None:
        if key == "A":
            self._shell.launch(cup_plan(self._shell, self._cup, Party.parse(self._party.text())))
        elif key in ("B", "MENU"):
            self.stack.remove(self)


class Podium(Screen):
    deaf_ms = STARTLE_MS

    def __init__(self, shell: "Shell", party: Party) -> None:
        self._shell = shell
        self._party = party
        if shell.match:
            shell.match.cup_goes_on = False
        order = sorted([(-points, player) for player, points in enumerate(party.series)])
        self._order = [player for _, player in order]

    def draw(self, canvas: "Canvas") -> None:
        party = self._party
        first, second = self._order[:2]
        if party.series[first] == party.series[second]:
            canvas.banner("The cup is shared!")
        else:
            verb = " win" if first == party.you() else " wins"
            canvas.banner(party.name(first) + verb + " the cup!")
        for player, x in zip(self._order, (64, 21, 107)):
            points = party.series[player]
            ahead = len({other for other in party.series if other > points})
            top = 33 + 5 * ahead
            canvas.fill_rect(x - 20, top, 41, 53 - top, 1)
            canvas.centre(f"{points} win" + "s" * (points != 1), x, top, 0)
            canvas.centre(party.name(player), x, top - 11)
            draw_face(canvas, self._shell.store.people.find(party.names[player]), x - 4, top - 20)
        canvas.keys("Trip scores", "Leave")

    def press(self, key: str) -> None:
        if key in ("A", "B", "MENU"):
            self._shell.leave()
        if key == "A":
            self._shell.stack.push(TripScreen(self._shell))
