"""Skirmish's rules, each on a small staged field, and its screen."""

import statistics

import pytest

from seatback import IllegalMove, Match, games
from seatback.engine import files
from seatback.engine.game import DECISION
from seatback.engine.rng import Rng
from seatback.engine.thought import conclude
from seatback.games.skirmish import bot
from seatback.games.skirmish.ground import GRID, MARKS, SIZE, WIDTH
from seatback.games.skirmish.position import HALF, HOPELESS, KILL
from seatback.games.skirmish.rules import Rules
from seatback.games.skirmish.view import Screen
from seatback.kits.field.lines import distance
from seatback.ui.view import Table
from seatback_host.testing.matches import saves_for
from workbench.players.commanding import Officer

LAST_CARD = 104
PASS, FAIL = "11", "66"


def staged(picture, card, scenario="wall", ranged="on"):
    """The top left of the field is as drawn, and seat 0 holds this card."""
    game = Rules({"players": "2", "scenario": scenario, "goal": "last", "range": ranged})
    game.play("rocks:0")
    game.ground, game.asleep = bytearray(SIZE), 0
    ours, theirs = [], []
    for y, row in enumerate(picture.split()):
        for x, mark in enumerate(row):
            if mark in MARKS:
                game.ground[y * WIDTH + x] = MARKS.index(mark)
            else:
                game.asleep |= (mark == "z") << HALF + len(theirs)
                (ours if mark == "x" else theirs).append(y * WIDTH + x)
    game.men = (ours + [-1] * HALF)[:HALF] + (theirs + [-1] * HALF)[:HALF]
    game.play("card:" + card)
    return game


def dice(total):
    return f"{total // 2}{total - total // 2}"


def obey(game, order, *throws):
    game.play(order)
    game.play("roll:" + ",".join(throws))
    return game


def places(game, seat=0):
    return [GRID.name(game.men[man]) for man in game.side(seat)]


def worst_kill(picture, card, order="shoot", **options):
    """The highest roll with which the one figure kills."""
    kills = [
        total
        for total in range(2, 13)
        if obey(staged(picture, card, **options), order, PASS + dice(total)).winners == [0]
    ]
    return max(kills)


@pytest.mark.parametrize(
    ("card", "value"),
    [("2d", 2), ("7d", 7), ("10d", 10), ("jd", 10), ("qd", 10), ("kd", 10), ("ad", 11)],
)
def test_a_blow_kills_on_the_cards_value_or_less(card, value):
    assert worst_kill("xo", card, "melee") == value


@pytest.mark.parametrize(("cells", "worst"), [(1, 8), (2, 8), (3, 7), (5, 7), (6, 6), (20, 2)])
def test_a_shot_adds_three_and_one_for_each_three_cells(cells, worst):
    picture = "x" + "." * (cells - 1) + "o"
    assert worst_kill(picture, "ah") == worst
    assert worst_kill(picture, "ah", ranged="off") == 11


def test_the_wall_covers_only_those_just_behind_it():
    assert worst_kill("x...=o", "ah") == 5
    assert worst_kill("x..=.o", "ah") == worst_kill("x=...o", "ah") == 7


@pytest.mark.parametrize(
    ("picture", "card", "order", "why"),
    [
        ("x.#.o", "ah", "shoot", "clear shot"),
        ("x.A.o", "ah", "shoot", "clear shot"),
        ("x.o", "4h", "shoot", "clear shot"),
        ("x#o ... o..", "ah", "shoot:c1", "clear shot"),
        ("x.o", "ad", "melee", "beside"),
        ("x.o", "ah", "shoot:a1", "no enemy"),
        ("x.o", "ac", "charge/c1", "none of yours"),
        ("x.o", "ac", "rally", "no flag"),
        ("x.o", "ac", "flee", "only a raid"),
        ("x.o", "ac", "move", "is not shoot"),
        ("x.o", "ac", "wait/a1", "is not shoot"),
        ("x.o", "ac", "move:a10", "not a cell"),
    ],
)
def test_an_order_that_cannot_be_is_refused_with_the_reason(picture, card, order, why):
    game = staged(picture, card)
    before = game.copy()
    with pytest.raises(IllegalMove, match=why):
        game.play(order)
    assert game == before and order not in game.moves()


@pytest.mark.parametrize("suit", "hdcs")
@pytest.mark.parametrize(("order", "own"), [("shoot", "h"), ("melee", "d"), ("move:a9", "c")])
def test_one_figure_takes_the_cards_own_action_without_a_roll(suit, order, own):
    game = staged("xo xo xo", "9" + suit)
    before = set(game.men)
    obey(game, order, *[FAIL + "12"] * 3)
    assert len(before - set(game.men)) == (suit == own)


def test_each_other_figure_acts_on_the_cards_value_or_less():
    game = obey(staged("xo .. xo .. xo", "7s"), "melee", "3411", "4411", "1111")
    assert places(game, 1) == ["b3"]


def test_the_best_shot_and_the_hindmost_walker_are_the_free_ones():
    picture = "x.........o ....x......"
    assert obey(staged(picture, "ah"), "shoot", FAIL + "66", FAIL + "11").winners == [0]
    assert places(obey(staged(picture, "ac"), "charge", FAIL + "11", FAIL + "11")) == ["c1", "e2"]


def test_nobody_shoots_at_the_fallen_and_a_chosen_target_comes_first():
    picture = "x..o.... x......o"
    assert obey(staged(picture, "ah"), "shoot", "1111", "1111").winners == [0]
    assert places(obey(staged(picture, "ah"), "shoot", "1111", "6666"), 1) == ["h2"]
    assert places(obey(staged(picture, "ah"), "shoot:h2", "1111", "6666"), 1) == ["d1"]


@pytest.mark.parametrize("total", [2, 7, 12])
def test_a_move_is_two_dice(total):
    game = obey(staged("x . o", "2c"), "move:z1", FAIL + dice(total))
    assert game.men[0] == total


def test_a_move_stops_at_the_flag_and_a_charge_beside_the_enemy():
    assert places(obey(staged("x....o", "ac"), "move:c3", "1166")) == ["c3"]
    assert places(obey(staged("x....o", "ac"), "charge", "1166")) == ["e1"]


@pytest.mark.parametrize("bar", "#Ao")
def test_figures_go_round_rocks_tents_and_the_enemy(bar):
    game = staged(f"x{bar}..o .{bar}. .{bar}.", "ac")
    assert places(obey(game, "move:c1", "1112")) == ["b4"]


def test_figures_pass_their_friends_but_never_share_a_cell():
    game = obey(staged("xx...... ######## o", "ac"), "move:h1/a1", "1111", "1111")
    assert places(game) == ["c1", "b1"]
    game = obey(staged("x x x . . . . . o", "ac"), "move:c2", *["1166"] * 3)
    assert len(set(places(game))) == 3 and "c2" in places(game)


def test_a_step_onto_the_wall_ends_a_move():
    game = staged("x.=......o " + "..= " * 8, "ac")
    assert places(obey(game, "charge", "1166")) == ["c1"]
    game.play("card:2s")
    obey(game, "wait", "6666").play("card:kc")
    assert places(obey(game, "charge", "1166")) == ["i1"]


def test_a_sleeper_spends_his_roll_on_waking():
    game = obey(staged("xz xz", "2s", "raid"), "wait", "6666", "6666")
    game.play("card:7d")
    with pytest.raises(IllegalMove):
        game.play("melee")
    obey(game, "charge", "3411", "4411")
    assert game.awake(1) == [HALF] and places(game, 1) == ["b1", "b2"]


def test_who_flees_lives_but_leaves_the_field_to_the_other():
    game = obey(staged("..x.....x...o", "ac", "raid"), "flee", "1111", "1111")
    assert (places(game), game.scores(), game.turn) == (["g1"], [2, 1], 1)
    game = obey(staged("..x...o", "ac", "raid"), "flee", "1111")
    assert (game.winners, game.scores()) == ([1], [1, 1])


def test_the_deck_is_shuffled_when_spent_and_two_decks_end_the_game():
    match = Match("skirmish", {"scenario": "wall", "goal": "last"}, 1)
    while match.turn is not None:
        match.play("wait")
    cards = [move for move in match.log if move.startswith("card")]
    assert len(cards) == LAST_CARD and len(set(cards[:52])) == len(set(cards[52:])) == 52
    assert (match.winners, match.game.ending()) == ([1], "timed out")


def test_in_close_combat_the_larger_side_wins_when_time_is_up():
    game = staged("x..o x", "2s", "close")
    game.turns = LAST_CARD
    assert obey(game, "wait", "1111", "1111").winners == [0]


def test_chance_that_cannot_be_is_refused():
    game = Rules({"players": "2", "scenario": "raid", "goal": "last", "range": "on"})
    for wrongs, right in [
        (["rocks:999", "rocks:x", "card:2h"], "rocks:0"),
        (["card:1h", "card:2x", "card:", "card:2", "roll:1111"], "card:2h"),
        ([], "wait"),
        (
            ["roll:1111", "roll:" + "1111," * 9 + "1117", "roll:" + "1111," * 10],
            "roll:" + "1111," * 9 + "1111",
        ),
        (["card:2h"], "card:3h"),
    ]:
        for wrong in wrongs:
            before = game.copy()
            with pytest.raises(IllegalMove):
                game.play(wrong)
            assert game == before
        game.play(right)
    assert game.step == DECISION


def test_the_raid_opens_with_ten_raiders_fifteen_cells_from_one_guard():
    game = Match("skirmish", {"scenario": "raid"}).game
    (guard,) = game.awake(1)
    assert len(game.side(0)) == len(game.side(1)) == 10
    assert min(distance(WIDTH, game.men[man], game.men[guard]) for man in game.side(0)) == 15


def at_the_flag(picture):
    game = Rules({"players": "2", "scenario": "close", "goal": "flag", "range": "on"})
    game.arrange(picture)
    return game


def both_wait(game, rounds=1):
    for _ in range(2 * rounds):
        game.play(game.draw(Rng(0)))
        game.play("wait")
        game.play(game.draw(Rng(0)))
        if game.turn is None:
            break
    return game


@pytest.mark.parametrize(
    ("picture", "stars"),
    [("xf..o", [1, 0]), ("x.fo", [0, 1]), ("xfo", [0, 0]), ("xfo/x..", [1, 0]), ("xfz", [1, 0])],
)
def test_more_men_awake_beside_the_flag_earn_a_star_as_their_turn_begins(picture, stars):
    game = at_the_flag(picture)
    game.deck = bytearray([1, 2, 3])  # too low to wake anyone
    assert both_wait(game).stars == stars


def test_five_stars_win():
    game = both_wait(at_the_flag("xf..o"), 4)
    assert game.turn == 0
    assert (both_wait(game).winners, game.ending()) == ([0], "taken")


@pytest.mark.parametrize(("stars", "winners"), [([0, 1], [1]), ([1, 1], [0])])
def test_after_one_deck_the_stars_decide_and_then_the_men(stars, winners):
    game = at_the_flag("xx.f.o")
    game.stars, game.turns = stars, 50
    assert (both_wait(game).winners, game.ending()) == (winners, "timed out")


def test_a_rally_ends_beside_the_flag_and_nobody_stands_on_it():
    for order in ("rally", "move:e1"):
        game = at_the_flag("x...f.o")
        game.play("card:ac")
        assert places(obey(game, order, "1166")) == ["d1"]


@pytest.mark.parametrize("scenario", ["close", "raid", "wall"])
def test_a_side_that_never_moves_loses_the_flag(scenario):
    match = Match("skirmish", {"scenario": scenario}, 2)
    while match.turn is not None:
        match.play("wait" if match.turn else "rally")
    assert (match.winners, match.game.ending()) == ([0], "taken")


@pytest.mark.parametrize(("version", "flag", "gap"), [(2, "s5", False), (3, "r5", True)])
def test_the_rocks_between_the_wall_and_the_flag_have_a_gap_since_version_3(version, flag, gap):
    game = Match("skirmish", {"scenario": "wall"}, version=version).game
    assert GRID.name(game.flag()) == flag
    assert (game.handicap(GRID.cell("v4"), GRID.cell("r4"), 4) < HOPELESS) == gap


def hard_order(picture, card, stars):
    game = at_the_flag(picture)
    game.stars = stars
    game.play("card:" + card)
    return conclude(bot.think(game, "hard", Rng(0), {}))


def test_hard_shoots_the_man_who_would_win_the_last_star_before_a_nearer_one():
    picture = "x.............../x.............../x.............of/x.o............./x..............."
    assert hard_order(picture, "ah", [0, 4]) == "shoot:o3"


def test_hard_runs_for_the_flag_when_the_enemy_is_a_star_from_winning():
    assert hard_order("xx...fooo/xx.....oo", "7c", [0, 4]) in ("rally", "charge")


def test_an_older_match_is_a_raid_with_no_flag():
    game = Match("skirmish", version=1).game
    assert (game.scenario(), game.flag(), game.cards_left()) == ("raid", -1, 103)


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("x.o/..", "a box"),
        ("x" * 17, "a box"),
        ("x?o", "not with"),
        ("x..", "each side"),
        ("", "a box"),
    ],
)
def test_a_missions_field_that_cannot_be_is_refused(picture, why):
    with pytest.raises(ValueError, match=why):
        at_the_flag(picture)


def at_card(make, card):
    match = Match.loads(f"game: skirmish\nscenario: close\n\nrocks:0\ncard:{card}")
    officer = Officer(make(saves=saves_for(match)))
    return match, officer, officer.watch()


@pytest.mark.parametrize("card", ["9h", "ah", "10s"])
def test_the_hits_that_are_expected_are_those_of_the_dice(card):
    game = Match.loads(f"game: skirmish\nscenario: close\n\nrocks:0\ncard:{card}").game
    fell, trials = 0, 200
    for seed in range(trials):
        trial = game.copy()
        trial.play("shoot")
        trial.play(trial.draw(Rng(seed)))
        fell += len(trial.graves)
    assert fell / trials == pytest.approx(game.expected("shoot") / KILL, rel=0.2)


def test_up_and_down_pick_a_target_or_one_man_to_go_alone(make):
    _, officer, view = at_card(make, "ah")
    officer.press("DOWN")
    assert view.order().startswith("shoot:") and len(view.scene.targets) == 1
    officer.press("RIGHT", "DOWN", "RIGHT", "A", "RIGHT")
    assert officer.sees("Back") and view.order() == "move:k1/j1"
    officer.press("B", "UP", "LEFT")
    assert view.order() == "charge" and len(view.scene.marks) == 10


@pytest.mark.parametrize(
    ("card", "words"), [("ah", "most go"), ("6h", "half go"), ("3h", "few go")]
)
def test_the_odds_are_in_plain_words(make, card, words):
    _, officer, view = at_card(make, card)
    while view.order() != "charge":
        officer.press("RIGHT")
    assert officer.sees("Charge: " + words)


def test_b_changes_between_the_close_view_and_the_wide(make):
    officer = Officer(make("skirmish"))
    officer.start()
    view = officer.watch()
    wide, before = view.wide_view, officer.unit.screen()
    officer.press("B")
    assert view.wide_view != wide and officer.unit.screen() != before
    officer.press("B")
    assert officer.unit.screen() == before


def test_those_who_flee_are_counted(make):
    match = Match.loads("game: skirmish\n\nrocks:0\ncard:ac")
    officer = Officer(make(saves=saves_for(match)))
    officer.give(officer.watch(), "flee")
    officer.wait_for("ran away")


def test_giving_up_says_so(make):
    _, officer, _ = at_card(make, "ah")
    assert {"You give up", "Bot wins"} <= officer.give_up()


def test_a_whole_game_takes_few_presses_and_no_hints(make):
    officer = Officer(make("skirmish"))
    officer.start()
    turns = officer.play_out()
    assert len(turns) > 3 and statistics.mean(turns) <= 25


@pytest.mark.parametrize("scenario", ["raid", "wall", "close"])
def test_a_scenario_is_the_same_when_its_lines_end_in_crlf(scenario, monkeypatch):
    options = {"players": "2", "scenario": scenario, "goal": "flag", "range": "on"}
    wanted, read = Rules(options), files.read
    monkeypatch.setattr(files, "read", lambda path: b"\r\n".join(read(path).splitlines()) + b"\r\n")
    assert Rules(options) == wanted


def test_the_lesson_deals_no_card_twice():
    """A card that has left the deck would be replaced by one that the captions do not speak of."""
    lines = games.read("skirmish", "lesson.txt").split()
    cards = [line for line in lines if line.startswith(b"card:")]
    assert len(cards) == len(set(cards)) > 0


def test_who_holds_the_flag_is_said_a_turn_before_the_star():
    match = Match("skirmish", {}, 3)
    while not any(match.game.stars):
        match.play("rally")
    game, said = Rules(match.options), []
    screen = Screen(Table(["You", "Bot"], [0], {}, None, 0), game.view(0))
    for move in match.log:
        events = game.advance(move)
        screen.game = game.view(0)
        said += [screen.words for event in events for _ in screen.show(event)]
    order = ["You hold the flag", "1 man to 0", "Your star next turn", "A star to you"]
    assert sorted(order, key=said.index) == order
