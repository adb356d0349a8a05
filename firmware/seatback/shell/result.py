"""The end of a match: the records, the series, and the offer of a rematch."""

from seatback import games
from seatback.engine.game import LEVELS
from seatback.shell.plan import CABLE, FAR, PERSON, Party, Plan
from seatback.ui import tunes
from seatback.ui.dialog import draw_words
from seatback.ui.screen import STARTLE_MS, Screen
from seatback.ui.sheet import BIG, sprites, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.shell.play import Play
    from seatback.ui.canvas import Canvas

_CUP, _BOT, _SCALES, _CLOUD = range(4)
_EMBLEMS = sprites("""
    ....#############.... .........###......... ..........#.......... ........#####........
    .###.###########.###. .........###......... .........###......... ......##.....##......
    #...##.##########...# ..........#.......... ..#################.. .....#.........#.....
    #...##.##########...# ...###############... ...#......#......#... ..####.........####..
    #...##.##########...# ..#...............#.. ..#.#.....#.....#.#.. .#.................#.
    .#..##.##########..#. ..#..###.....###..#.. ..#.#.....#.....#.#.. #...................#
    ..#.###.#########.#.. ###..#.#.....#.#..### .#...#....#....#...#. #...................#
    ...#.###########.#... ###..###.....###..### .#...#....#....#...#. #...................#
    ......#########...... ###...............### #######...#...####### .#.................#.
    .......#######....... ..#...#.......#...#.. .#####....#....#####. ..#################..
    .........###......... ..#....#######....#.. ..###.....#.....###.. .....................
    .........###......... ..#...............#.. ..........#.......... .....#....#....#.....
    ........#####........ ...###############... ..........#.......... ....#....#....#......
    ......#########...... ........#...#........ .........###......... .....................
    .....#.........#..... ....#############.... ......#########...... .......#....#........
    .....###########..... ...###############... .....###########..... ......#....#.........
""")
_CONFETTI_MS = 4000


def _winners(play: "Play") -> list[int]:
    cheated = play.shared and play.shared.cheat()
    return play.saved.people if cheated else play.referee.game.winners


def count(play: "Play") -> str:
    """Enter the match in the records, unless it is there already, and return a tune for it.

    The records are player 1's where several people play here, and go by the strongest opponent.
    """
    party = play.party
    winners = _winners(play)
    book = play.shell.keeper.book(play.referee.about.id)
    match_id = play.saved.journal.notes["match"]
    if book["counted"] != match_id:
        book["counted"] = match_id
        bot = games.load(play.referee.about.id, "bot")
        if hasattr(bot, "learn") and not (play.shared and play.shared.cheat()):
            bot.learn(
                play.referee.game.copy(), play.table.secrets, play.saved.people, book["memory"]
            )
        bots = [level for level in LEVELS if level in party.kinds]
        friends = party.kinds.count(PERSON) > 1 or CABLE in party.kinds
        against = "friend" if friends else bots[-1] if bots else "alone"
        tally = book["results"].setdefault(against, [0, 0, 0])
        won = party.kinds.index(PERSON) in [party.player(seat) for seat in winners]
        tally[0 if won else 1 if winners or against == "alone" else 2] += 1
    if not winners:
        return tunes.DRAW if len(party.kinds) > 1 else tunes.LOSE
    return tunes.WIN if any(seat in play.saved.people for seat in winners) else tunes.LOSE


class Result(Screen):
    deaf_ms = STARTLE_MS

    def __init__(self, play: "Play") -> None:
        self.play = play
        self.winners = _winners(play)
        self.party = Party.parse(play.party.text())  # as it will be in a rematch
        for seat in self.winners:
            self.party.series[play.party.player(seat)] += 1
        self._opened_at = play.shell.now
        self._beat = 0

    def tick(self, now: int) -> bool:
        beat = min(now - self._opened_at, _CONFETTI_MS) // 100
        if beat != self._beat:
            self._beat = beat
            self.stack.dirty = True
        return False

    def draw(self, canvas: "Canvas") -> None:
        play = self.play
        canvas.keys("Rematch", "Leave")
        if play.shared and play.shared.cheat():
            draw_words(canvas, "Friend is a cheat!", wrap(play.shared.cheat())[:4])
            return
        canvas.centre(play.table.outcome(self.winners), 64, 0, 1, BIG)
        kinds = [play.party.kind(seat) for seat in self.winners]
        emblem = _CUP if PERSON in kinds or CABLE in kinds else _BOT if kinds else _SCALES
        players = len(self.party.kinds)
        canvas.sprite(_EMBLEMS, emblem if kinds or players > 1 else _CLOUD, 6, 25)
        if PERSON in kinds:
            for piece in range(14):
                y = (piece * 11 + self._beat * (1 + piece % 3)) % 36
                if not (9 < y < 28 and 3 < piece * 7 % 33 < 28):
                    canvas.fill_rect(piece * 7 % 33, 14 + y, 1 + piece % 2, 2 - piece % 2, 1)
        if players == 1:
            from seatback.shell.menus import draw_solo_records

            draw_solo_records(canvas, play.shell.keeper.book(play.referee.about.id), 50, 19)
            return
        rows = players if players < 4 else (players + 1) // 2
        if rows < 4:
            canvas.small("WINS SO FAR", 58, 29 - 5 * rows)
        for player in range(players):
            left, right = (50, 110) if players < 4 else ((36, 80), (84, 128))[player // rows]
            y = (37 if rows < 4 else 33) - 5 * rows + 10 * (player % rows)
            canvas.write(self.party.name(player), left, y)
            canvas.right(str(self.party.series[player]), right, y)

    def press(self, key: str) -> None:
        play = self.play
        if key == "A":
            self.party.kinds = [kind.replace(FAR, "") for kind in self.party.kinds]
            plan = Plan(play.referee.about, play.referee.options, Party.parse(self.party.text()))
            plan.lead_with(play.party.player(1))
            play.shell.launch(plan)
        elif key in ("B", "MENU"):
            play.leave()
