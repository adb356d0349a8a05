"""Battle's bots, its screens, and cheats over the cable."""

import pytest

from seatback import Match
from seatback.engine.rng import Rng
from seatback.engine.thought import conclude
from seatback.games.battle import art, bot, intel
from seatback.games.battle.army import MINE, SOLDIER
from seatback.games.battle.rules import ROW
from seatback_host import Cable
from seatback_host.testing.matches import saves_for
from seatback_host.testing.player import Player, finish, invite
from workbench.bench.games.battle import steer

RED = "5219934998/3s44556666/5777788889/999mmmmmmb"
BLUE = "bmmmmmm999/9888877775/66665544s3/8994399125"
FULL = {"army": "full"}
POCKET = {"army": "pocket"}


def battle(moves="", options=None, red=RED, blue=BLUE):
    match = Match("battle", FULL | (options or {}), 1)
    match.hide(0, red)
    match.hide(1, blue)
    for move in moves.split():
        match.play(move)
    return match


def pocket(moves, red, blue, rules="western"):
    return battle(moves, POCKET | {"rules": rules}, red, blue)


def arranged(field):
    return Match.loads(f"game: battle\nversion: 2\nseed: 1\nposition: {field}\n")


@pytest.fixture
def seated(make):
    def seated(match):
        player = Player(make(saves=saves_for(match, against="easy")))
        player.unit.wait(500)
        return player

    return seated


def play(player):
    return player.unit.shell.stack.top()


# The bots.


def test_hard_remembers_a_rank_and_runs_from_it():
    red, blue = "9219934958/36445566s6" + RED[21:], BLUE[:-10] + "1994399825"
    match = battle("a7-a6 a4-a5 a6-a5 j4-j5 b7-b6 a5-a6", {"rules": "western"}, red, blue)
    assert match.suggest("hard") in ("b6-b7", "b6-b5")


def test_hard_takes_a_seen_marshal_with_its_spy():
    match = pocket("a5-a4 a2-a3 a4-a3 e2-e3 b5-b4 a3-a4", "9s581/82mbm", "mbms8/12589")
    assert match.suggest("hard") == "b4-a4"


def test_hard_stops_a_sapper_at_its_mines():
    match = pocket("a5-a4 a2-a3 a4-a3 e2-e3 e5-e4 a3-a4 e4-d4 a4-a5", "s5981/mbm28", "mbms1/82589")
    assert match.suggest("hard") == "b5-a5"


def test_hard_keeps_its_last_guard_near_the_banner_while_a_sapper_lives():
    match = arranged(". . . . bb/. . . b8 bm/. . ~ . ./. . ~ . ./rm . r5+ . ./rb rm . . r9+")
    assert match.suggest("hard") == "c5-b5"


def test_hard_does_not_risk_its_last_fighter_on_what_may_be_a_mine():
    match = arranged("b8 bm bb . ./. b8 bm . ./. r1+ ~ . ./. . ~ . ./rm . r9 . ./rb rm . . .")
    assert match.suggest("hard") != "b3-b2"


def test_hard_bars_the_roads_of_the_pocket_field_with_either_commander():
    fronts = set()
    for seed in range(12):
        match = Match("battle", POCKET, seed)
        match.hide(0, conclude(match.think_up_secret(0, "hard", Rng(seed), {})))
        front, back = match.secret(0).split("/")
        assert (front[0], back[:2]) == ("m", "bm") or (front[4], back[3:]) == ("m", "mb")
        fronts.add(front[1:4])
    assert fronts == {"152", "251"}


def test_only_what_has_not_moved_is_suspected_of_being_a_mine_or_the_banner():
    game = battle("a7-a6 a4-a5").view(0)
    mined, flagged = intel.suspects(game, game.pieces(1))
    assert mined[5 * ROW] == flagged[5 * ROW] == 0
    assert sum(mined) / 255 == pytest.approx(6, abs=0.2)
    assert sum(flagged[ROW : 2 * ROW]) > 3 * sum(flagged[2 * ROW :])
    odds = intel.odds(game, 0, 0, 0, 0)
    assert odds[MINE:] == [0, 0] and odds[SOLDIER] == 256 * 8 // 33


def test_a_piece_that_walks_up_to_a_seen_major_is_thought_to_beat_it():
    game = battle("a7-a6 a4-a5 a6-a5 j7-j6 b4-b5").view(0)
    assert game.dared[5 * ROW + 1] == 5
    assert sum(intel.odds(game, 0, 5, 0, 0)[:5]) > 1.5 * sum(intel.odds(game, 0, 0, 0, 0)[:5])


def test_hard_never_peeks():
    moves = "a7-a6 a4-a5 a6-a5 e7-e6 e4-e5"
    twin = "mmm999mmmb/66665544s3/9888877775/8991499325"
    for level in ("easy", "normal", "hard"):
        assert battle(moves).suggest(level) == battle(moves, blue=twin).suggest(level)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a4-a3", "win this fight"),
        ("e3-e2", "sapper clears"),
        ("e3-d3", "no mine"),
        ("b4-b5", "runs from"),
    ],
)
def test_a_hint_says_why(move, reason):
    field = ". . . . bb/. . . . bm!/b5! b1! ~ b9+ r8+/r2+ r5+ ~ . ./. . . . ./rb . . . ."
    assert reason in bot.why(arranged(field).view(0), move)


# The screens.


def test_any_two_pieces_differ_by_four_pixels():
    columns = art.TILES[6 + 2 * art.TILES[3] :]
    pieces = [int.from_bytes(columns[18 * at : 18 * at + 18]) for at in range(1, art.GRASS)]
    for index, piece in enumerate(pieces):
        assert all((piece ^ other).bit_count() >= 4 for other in pieces[:index]), index + 1


@pytest.mark.parametrize(("seat", "options"), [(0, FULL), (1, POCKET | {"rules": "western"})])
def test_a_whole_game_steered_by_the_d_pad(seated, seat, options):
    match = Match("battle", options, 4)
    if seat:
        match.play(match.moves()[0])
    player = seated(match)
    referee = play(player).referee
    presses, made = [], []
    referee.watchers.append(lambda seat, kind, move: made.append(move))
    while not player.sees("Next"):
        if play(player).deciding():
            match.game = referee.game.copy()
            match.length = referee.length
            move = match.suggest("normal")
            made.clear()
            keys = steer(play(player).playback.view, move)
            presses.append(len([player.press(key) for key in keys]))
            assert made[0] == move
        player.unit.wait(300)
    assert len(presses) > 5 and sum(presses) <= 12 * len(presses)


def test_marching_on_takes_two_presses(seated):
    player = seated(battle("a7-a6 j4-j5"))
    player.press("A", "A")
    assert play(player).referee.game.shuttles[0][:2] == (6 * ROW, 5 * ROW)


def test_a_soldiers_run_grows_and_shrinks_with_the_d_pad(seated):
    player = seated(battle("", {"rules": "western"}))
    player.press("LEFT", "A", "UP", "UP", "UP")
    assert player.sees("Hit")
    player.press("DOWN", "A")
    assert play(player).referee.game.shuttles[0][:2] == (7 * ROW + 4, 5 * ROW + 4)


def test_an_attack_shows_its_odds_and_a_refusal_its_reason(seated):
    player = seated(battle("a7-a6 a4-a5"))
    player.press("A")
    assert player.sees("Hit") and player.sees(f"{100 * 22 // 33}%")
    player.press("LEFT")
    assert player.sees("off the field")
    player.press("B", "UP", "A")
    assert player.sees("your own piece")


@pytest.mark.parametrize(("marks", "words"), [("on", "Moved,Rank 5"), ("off", "Hidden,Hidden")])
def test_the_marks_can_be_turned_off(seated, marks, words):
    player = seated(battle("j7-j6 j4-j5 j6-j5 i4-i5", {"marks": marks}))
    view = play(player).playback.view
    for cell, word in zip((5 * ROW + 8, 6 * ROW + 9), words.split(","), strict=True):
        view.at = cell + ROW
        player.press("UP")
        assert player.sees(word)


def test_b_lists_the_pieces_that_are_left(seated):
    player = seated(battle("a7-a6 a4-a5 a6-a5"))
    player.press("B")
    rows = [[words.text for words in player.unit.canvas.words if words.y == y] for y in (28, 40)]
    assert ["".join(row) for row in rows] == ["Us11234445816", "Them11234444816"]
    player.press("A")
    assert player.sees("Pick")


def test_an_army_is_swapped_kept_and_loaded_in_the_next_match(make):
    def secret(player):
        player.unit.wait(500)
        seat = play(player).session.people[0]
        return play(player).referee.secret(seat)[:: 1 - 2 * seat]

    plain, player = Player(make("battle", FULL, seed=5)), Player(make("battle", FULL, seed=5))
    for each in (plain, player):
        each.start()
        each.wait_for("Ready")
    plain.press("A")
    player.press("UP")
    assert player.unit.text().count("Load") == 2  # in the list, and beside A
    player.press("A")
    assert player.sees("Keep an army first")
    player.press("UP", "UP", "A", "A", "UP", "A", "B", "DOWN", "DOWN", "A")
    assert player.sees("Favourite 1 of 1")
    player.press("A")
    swapped = list(secret(plain))
    swapped[5], swapped[38] = swapped[38], swapped[5]
    assert secret(player) == "".join(swapped) != secret(plain)

    book = (player.unit.folder / "saves/battle.json").read_bytes()
    later = Player(make("battle", saves={"battle.json": book}))
    later.start()
    later.wait_for("Ready")
    later.press("B", "UP", "A", "DOWN", "A")
    assert secret(later) == secret(player)


# The cable.


@pytest.fixture
def linked(make):
    """An honest player and a liar, with their armies sealed."""
    players = [Player(make("battle", POCKET)), Player(make())]
    Cable(players[0].unit, players[1].unit)
    invite(*players)
    for player in players:
        player.answer("Ready")
    players[0].unit.wait(1000)
    return players


def until_turn(honest, liar):
    while not play(liar).deciding():
        if play(honest).deciding():
            honest.nudge()
        liar.unit.wait(200)


def test_an_army_crosses_the_cable_only_piece_by_piece(linked):
    honest, other = linked
    seat = play(other).session.people[0]
    secret = play(other).referee.secret(seat)
    while play(honest).referee.game.unseen[seat] == play(honest).referee.game.army():
        honest.nudge()
        other.nudge()
    files = b"".join(path.read_bytes() for path in (honest.unit.folder / "saves").iterdir())
    assert secret.encode() not in files and not play(honest).referee.secret(seat)
    assert sum(play(honest).referee.game.unseen[seat]) >= 8


def test_a_moved_mine_is_caught(make):
    honest, liar = Player(make("battle", POCKET)), Player(make())
    Cable(honest.unit, liar.unit)
    invite(honest, liar)
    honest.answer("Ready")
    liar.wait_for("Ready")
    play(liar).submit("m125m/8sb98"[:: 1 - 2 * play(liar).session.people[0]])
    until_turn(honest, liar)
    referee = play(liar).referee

    class Lax(type(referee.game)):
        def forbids(self, move, secret):
            return ""

    referee.game.__class__ = Lax
    move = ("a5-a4", "a2-a3")[referee.game.turn]
    referee.play(move)
    until_turn(honest, liar)
    play(liar).resign()
    finish([honest, liar])
    assert honest.sees("Friend is a cheat") and honest.sees("forbids " + move.upper())


def test_a_false_rank_is_caught(linked):
    honest, liar = linked
    game = play(liar).referee.game
    lies = []

    class Lying(type(game)):
        def answer(self, secret):
            truth = super().answer(secret)
            if self.fighting and not lies:
                lies.extend((truth, next(lie for lie in self.moves() if lie != truth)))
                return lies[1]
            return truth

    game.__class__ = Lying
    while not lies:
        honest.nudge()
        liar.nudge()
    until_turn(liar, honest)
    play(honest).resign()
    finish([honest, liar])
    assert honest.sees("Friend is a cheat")
    assert honest.sees("said " + lies[1]) and honest.sees(lies[0])
