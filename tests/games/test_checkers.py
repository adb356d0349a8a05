"""Checkers: its rules beside the known counts and OpenSpiel's, its bot, and its keys."""

import importlib
import random
from itertools import combinations_with_replacement, product

import pytest

from seatback import IllegalMove, Match
from seatback.engine.search import WIN
from seatback.games.checkers import bot, view
from seatback.ui.cursor import DIRECTIONS
from seatback_host.testing.matches import saves_for
from seatback_host.testing.player import Player

SHUFFLE = "a8-b7 h1-g2 b7-a8 g2-h1 "


def played(moves="", position="", rules="english"):
    match = Match("checkers", {"rules": rules}, 1)
    if position:
        match.game.arrange(position)
    for move in moves.split():
        match.play(move)
    return match


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


@pytest.mark.parametrize(("rules", "fifth"), [("english", 7361), ("russian", 7482)])
def test_it_has_the_known_numbers_of_lines(rules, fifth):
    level = [played(rules=rules).game]
    for count in (7, 49, 302, 1469):
        level = [after(game, move) for game in level for move in game.moves()]
        assert len(level) == count
    assert sum(len(game.moves()) for game in level) == fifth


def test_the_english_rules_agree_with_open_spiel_until_it_calls_a_draw():
    theirs = pytest.importorskip("pyspiel").load_game("checkers")
    turns = importlib.import_module("workbench.bench.open_spiel").turns
    spell = importlib.import_module("workbench.bench.games.checkers").spell
    rng, decided = random.Random(1), 0
    for _ in range(40):
        state, match = theirs.new_initial_state(), played()
        while not state.is_terminal() and match.turn is not None:
            listed = {spell(state, actions): actions for actions in turns(state)}
            assert (match.turn, sorted(match.moves())) == (state.current_player(), sorted(listed))
            match.play(rng.choice(match.moves()))
            for action in listed[match.log[-1]]:
                state.apply_action(action)
        assert match.winners == [seat for seat in (0, 1) if state.returns()[seat] > 0]
        decided += len(match.winners)
    assert decided > 25


@pytest.mark.parametrize(
    ("position", "english", "russian"),
    [
        ("c6 g6 / b5 d5 d3", "c6xa4 c6xe4xc2", "c6xa4 c6xe4xc2"),  # any capture, to its end
        ("d5 / e6 b1", "d5-c4 d5-e4", "d5xf7"),  # a man backwards
        ("b3 / c2 e2", "b3xd1", "b3xd1xf3 b3xd1xg4 b3xd1xh5"),  # crowned in mid-capture
        ("ka8 / e4", "a8-b7", "a8xf3 a8xg2 a8xh1"),  # a king from afar
        ("ka8 / c6 f5", "a8-b7", "a8xe4xg6 a8xe4xh7"),  # it must land where it can go on
        ("ka8 / c6 d5", "a8-b7", "a8-b7"),  # two in a row cannot be jumped
        ("kd5 / c6 e4", "d5xb7 d5xf3", "d5xa8 d5xb7 d5xf3 d5xg2 d5xh1"),  # nor one twice
        ("kd7 / c6 e6 c4 e4", "d7xb5xd3xf5xd7 d7xf5xd3xb5xd7", None),  # round to where it began
    ],
)
def test_the_moves_of_each_set_of_rules(position, english, russian):
    for rules, moves in (("english", english), ("russian", russian)):
        if moves:
            assert sorted(played("", position, rules).moves()) == moves.split()


def test_a_jumped_piece_stays_in_the_way_until_the_move_is_over():
    moves = played("", "ka8 / d5 g4 g6 e6 c4", "russian").moves()
    assert "a8xf3xh5xf7xd5" not in moves and not [it for it in moves if it.endswith("xb3")]
    assert played("a8xf3xh5xf7", "ka8 / d5 g4 g6 e6 c4", "russian").scores == [3, 0]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("g6-h5", "must jump"),
        ("c6-e4", "must jump"),
        ("c6xe4", "go on jumping"),
        ("c6xa4xc2", "cannot go from a4"),
        ("g6xe4", "cannot go from g6"),
        ("b5xd7", "no piece on b5"),
        ("c5xe3", "dark squares"),
        ("c6", "a move is like"),
    ],
)
def test_a_refused_move_says_why(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        played(move, "c6 g6 / b5 d5 d3")


def test_one_move_cannot_hold_the_reply_too():
    with pytest.raises(IllegalMove):
        played("c6-d5-e4")


def test_who_has_no_piece_or_no_move_loses():
    assert played("c6xe4", "c6 / d5").winners == [0]
    blocked = played("d5-c4", "b3 d5 / a2")
    assert blocked.winners == [0]
    hooks = bot.hooks_for(blocked.game)
    assert [hooks.judge(blocked.game.board, hooks.facts, seat) for seat in (0, 1)] == [WIN, -WIN]


def test_the_same_position_three_times_is_a_draw():
    match = played((2 * SHUFFLE)[:-6], "ka8 / kh1")
    assert match.turn == 1
    match.play("g2-h1")
    assert (match.turn, match.winners) == (None, [])


def test_forty_moves_each_by_kings_alone_are_a_draw_and_a_man_starts_the_count_again():
    def wander(game, left):
        """Where so many moves lead, by kings that keep to three rows and repeat nothing twice."""
        if not left or game.turn is None:
            return None if left else game
        rows = "123" if game.turn else "678"
        ahead = [after(game, it) for it in game.moves() if it[1] in rows and it[4] in rows]
        ahead.sort(key=lambda it: it.seen.count(it.seen[-1]))
        fresh = (it for it in ahead if it.seen.count(it.seen[-1]) < 3)
        return next(filter(None, (wander(it, left - 1) for it in fresh)), None)

    end = wander(played("g8-h7 f1-g2 a6-b5", "kg8 a6 / kf1").game, 80)
    assert (end.turn, end.winners) == (None, [])


@pytest.mark.parametrize("position", ["c6", "c6 /", "c5 / b1", "c6 / c6", "b1 / d1", "a2 / b1 ; 7"])
def test_a_position_that_cannot_be_is_refused(position):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        played("", position)


@pytest.mark.parametrize(
    ("position", "best", "reason"),
    [
        ("c6 g6 / b5 d5 d3", "c6xe4xc2", "takes 2"),
        ("b3 d5 / a2", "d5-c4", "no move"),
    ],
)
def test_hard_finds_the_move_and_says_why(position, best, reason):
    match = played("", position)
    assert match.suggest("hard") == best and reason in bot.why(match.view(0), best)


def worth(position):
    game = played("", position).game
    hooks = bot.hooks_for(game)
    return hooks.judge(game.board, hooks.facts, 0)


def test_a_man_is_worth_more_at_home_on_a_full_board_and_near_his_crown_on_a_bare_one():
    full = " a8 c8 g8 b7 h7 a6 g6 / b1 d1 f1 h1 a2 c2 e2 g2"
    assert worth("e8" + full) > worth("d7" + full)
    assert worth("d3 / h1") > worth("d7 / h1")


def test_a_king_is_worth_less_when_it_is_hemmed_in():
    assert worth("kd5 kc6 / kb1 kh1") < worth("kd5 kf5 / kb1 kh1")


def test_a_picks_a_piece_that_can_move_b_puts_it_back_and_the_arrows_choose_its_move(make):
    player = Player(make(saves=saves_for(played("a6-b5 h3-g4"), against="person")))
    player.unit.wait(500)
    for key in ("A", "B", "RIGHT", "RIGHT", "A", "RIGHT", "A"):
        assert player.sees("Pick") != player.sees("Back")
        player.press(key)
        player.unit.wait(400)
    saved = (player.unit.folder / "saves/checkers.txt").read_bytes()
    assert Match.loads(saved).log[2:] == ["g6-h5"]


def test_the_arrows_go_straight_between_a_kings_moves():
    ends = [(0, 0), (2, 0), (0, 2), (2, 2)]
    steps = ((0, "RIGHT"), (1, "DOWN"), (3, "LEFT"), (2, "UP"))
    assert [view._next_end(ends, at, key) for at, key in steps] == [1, 3, 2, 0]


def test_the_arrows_reach_every_move_however_the_ends_lie():
    for count in (2, 3, 4, 5):
        for ends in combinations_with_replacement(product(range(3), repeat=2), count):
            for start in range(count):
                reached = [start]
                for at in reached:
                    onward = {view._next_end(list(ends), at, key) for key in DIRECTIONS}
                    reached += onward - set(reached)
                assert len(reached) == count, ends
