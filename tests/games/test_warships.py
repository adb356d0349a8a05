import json

import pytest

from seatback import IllegalMove, Match, games
from seatback.engine import files
from seatback.engine.game import LEVELS
from seatback.engine.thought import conclude
from seatback.games.warships import bot, career, position, rules, sea, ships
from seatback.games.warships.bridge import Bridge
from seatback.games.warships.captains import Commodore
from seatback.games.warships.sea import GRID
from seatback_host import Cable
from seatback_host.testing.matches import random_match, saves_for
from seatback_host.testing.player import Player, invite, preset
from workbench.bench.games.warships import steer
from workbench.makers import warships_hulls

COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]


def battle(ours, theirs, islands="", mode="sink", nations=("japan", "japan")):
    """Ships like `c e5 ne`, a model, a cell and a heading, on an open sea. None is spotted yet."""
    match = Match("warships", {"mode": mode}, 0)
    fleets = [[ship.split() for ship in fleet.split(",")] for fleet in (ours, theirs)]
    for nation, fleet in zip(nations, fleets, strict=True):
        match.play(f"fleet:{nation}:" + ",".join(model for model, _, _ in fleet))
    game = match.game
    game.sea = bytearray(GRID.name(cell) in islands.split() for cell in range(GRID.size))
    for seat, fleet in enumerate(fleets):
        for ship, (_, cell, heading) in enumerate(fleet, 4 * seat):
            game.cells[ship], game.headings[ship] = GRID.cell(cell), COMPASS.index(heading)
    return match


def attack(match, order, die):
    """Give an order and roll the die; return the chances in six, and the damage done."""
    match.apply(order)
    event = match.game.advance(f"roll:{die}")[0]
    return event.chances, event.damage


def idle(match, turns=1):
    """Every ship stops and holds its fire."""
    for _ in range(turns):
        seat = match.turn
        while match.turn == seat:
            game = match.game
            match.play("hold" if game.sailed else GRID.name(game.cells[game.ship]))


# The sea and the fleets.


@pytest.mark.parametrize("number", range(sea.CHARTS))
def test_a_chart_is_mirrored_and_has_islands_but_none_under_a_ship(number):
    game = Match.loads(f"game: warships\n\nsea:{number + 1}\nfleets:usa:d,c,b,a").game
    rows = [game.sea[at : at + sea.WIDTH] for at in range(0, GRID.size, sea.WIDTH)]
    assert len(game.sea) == GRID.size and all(row == row[::-1] for row in rows)
    assert any(game.sea) and not any(game.sea[cell] for cell in game.cells)
    for ours, theirs in zip(game.cells[:4], game.cells[4:], strict=True):
        assert divmod(theirs, sea.WIDTH) == (ours // sea.WIDTH, sea.WIDTH - 1 - ours % sea.WIDTH)


@pytest.mark.parametrize(
    "move", ["fleet:usa:", "fleet:peru:c", "fleet:usa:c3", "fleet:usa:c,c,c,c,c", "e5", "hold"]
)
def test_a_bad_fleet_is_refused(move):
    with pytest.raises(IllegalMove, match="like"):
        Match("warships").play(move)


def test_only_seat_0_may_pick_for_both():
    match = Match("warships")
    match.play("fleet:usa:c")
    with pytest.raises(IllegalMove):
        match.play("fleets:usa:c")


@pytest.mark.parametrize("chance", ["sea:0", "sea:7", "roll:1"])
def test_an_impossible_sea_is_refused(chance):
    with pytest.raises(ValueError, match="sea:1 to sea:6"):
        Match.loads("game: warships\n\n" + chance)


def test_the_usa_has_more_hull_and_a_second_mark_more_hull_and_damage():
    match = battle("c a1 e,c2 a3 e", "c r1 w", nations=("japan", "usa"))
    assert [match.game.hulls[ship] for ship in (0, 1, 4)] == [10, 12, 11]
    assert [match.game.odds(position.GUNS, 4, 0, 0)[1] for match.game.ship in (0, 1)] == [3, 4]


# Sailing.


def test_a_ship_turns_a_right_angle_at_most_and_runs_straight():
    match = battle("b e5 e", "c r1 w")
    assert set(match.moves()) == {"e5", "e3", "e4", "f4", "f5", "g5", "f6", "e6", "e7"}
    with pytest.raises(IllegalMove, match="cannot sail there"):
        match.play("d5")
    match.play("f4")
    assert COMPASS[match.game.headings[0]] == "ne"


@pytest.mark.parametrize(
    ("model", "furthest"), [("d", "i5 h8"), ("c", "h5 g7"), ("b", "g5 f6"), ("a", "h5 g7")]
)
def test_each_class_has_its_speed(model, furthest):
    moves = battle(f"{model} e5 e", "c r1 w").moves()
    for name, step in zip(furthest.split(), (1, sea.WIDTH + 1), strict=True):
        assert name in moves and GRID.name(GRID.cell(name) + step) not in moves


def test_islands_and_edges_bar_the_way_but_ships_only_their_own_cells():
    moves = battle("c a1 e,c a2 e", "c r1 w", islands="c1").moves()
    assert set(moves) == {"a1", "b1", "b2", "c3", "a3", "a4"}


def test_a_ship_that_stops_turns_about_and_cannot_be_missed():
    match = battle("c e5 e", "c j4 s")
    idle(match)
    assert COMPASS[match.game.headings[0]] == "w"
    match.play("j5")
    assert attack(match, "guns:e5", 1) == (6, 3)


def test_a_ship_pulls_up_short_of_one_that_it_had_not_seen():
    match = battle("c e5 e", "d h5 w")
    assert "h5" in match.moves()
    match.play("h5")
    assert GRID.name(match.game.cells[0]) == "g5" and match.game.seen[4]


# Spotting.


@pytest.mark.parametrize(
    ("lookout", "model", "furthest"),
    [("b", "d", 3), ("c", "d", 4), ("b", "c", 5), ("c", "c", 5), ("b", "b", 7), ("b", "a", 6)],
)
def test_each_class_is_spotted_from_its_own_distance(lookout, model, furthest):
    for away in (furthest, furthest + 1):
        match = battle(f"{lookout} a4 s", f"{model} {chr(97 + away)}5 w")
        match.play("a5")
        assert match.game.seen[4] == (away == furthest)


def test_an_island_hides_a_ship_but_shells_fly_over_it_for_a_spotter():
    match = battle("b a4 s", "c e5 n", islands="c5")
    match.play("a5")
    assert not match.game.seen[4] and match.moves() == ["scout", "hold"]
    match = battle("d e1 s,b a4 s", "c e5 n", islands="c5")
    for move in ("e2", "hold", "a5"):
        match.play(move)
    assert "guns:e5" in match.moves()


def test_guns_give_a_ship_away_until_it_sails_and_then_it_leaves_a_trace():
    match = battle("d h2 s,b a4 s", "c i5 e")
    for move in ("h3", "hold", "a5"):
        match.play(move)
    assert not match.game.seen[1]
    attack(match, "guns:i5", 1)
    assert match.game.seen[1]
    idle(match)
    for move in ("h4", "hold", "a7"):
        match.play(move)
    known = match.view(1)
    assert not known.seen[1] and GRID.name(known.cells[1]) == "a5"


def test_nothing_of_an_unseen_ship_is_in_the_view_or_its_events():
    views, told = [], []
    for course in ("e7", "g3", "e5"):  # the last is a stop
        match = battle("c e5 e", "c r1 w")
        events = match.game.advance(course)
        views.append(match.view(1))
        told.append([match.game.veil_event(1, event) for event in events])
    assert views[0] == views[1] == views[2] and told[0] == told[1] == told[2]
    assert GRID.cell("e5") not in told[0][0] and GRID.cell("e5") not in views[0].cells
    match.play("resign")
    assert GRID.cell("e5") in match.view(1).cells


def test_only_its_own_side_is_told_that_a_ship_holds():
    match = battle("d e4 s,c a1 e", "c r1 w")
    match.play("e5")
    (event,) = match.game.advance("hold")
    assert [match.game.veil_event(seat, event) for seat in (0, 1)] == [("hold", 0), None]


def test_the_fog_lifts_at_dawn():
    match = battle("d a1 e", "d r9 w")
    idle(match, 2 * position.DAWN - 3)
    assert not any(match.game.seen)
    idle(match)
    assert match.game.round == 9 and match.game.seen[0] and match.game.seen[4]


def test_smoke_hides_all_in_it_for_two_turns_even_as_they_fire():
    match = battle("d e4 s,c e8 n", "b h5 n")
    match.play("e5")
    assert match.game.seen[0]
    for move in ("smoke", "hold", "e6"):
        match.play(move)
    attack(match, "guns:h5", 6)
    for _ in range(2):
        assert not match.game.seen[0] and not match.game.seen[1]
        assert GRID.name(match.view(1).cells[1]) == "e6"
        idle(match)
        if match.game.round == 2:
            idle(match)
    assert match.game.round == 3 and match.game.seen[0] and match.game.seen[1]


@pytest.mark.parametrize(("enemy", "seen"), [("b g5", 1), ("b h5", 0), ("c h5", 1), ("c i5", 0)])
def test_smoke_is_seen_into_from_close_by(enemy, seen):
    match = battle("d e4 s", enemy + " n")
    match.play("e5")
    match.play("smoke")
    assert match.game.seen[0] == seen


def test_a_scout_spots_over_islands_but_not_in_smoke_nor_too_far():
    match = battle("b a4 s", "d k5 n,d l5 n,d e9 n", islands="c5")
    match.game.clouds = ((GRID.cell("e9"), 1, 3),)
    match.play("a5")
    match.play("scout")
    assert list(match.game.seen[4:7]) == [1, 0, 0]


@pytest.mark.parametrize(
    ("model", "order", "rounds"), [("d", "smoke", [1, 3, 5]), ("a", "scout", [1, 4, 7])]
)
def test_a_ship_has_three_smokes_or_scouts(model, order, rounds):
    match = battle(f"{model} a1 e", "d r9 w")
    used = []
    for number in range(1, 9):
        match.play("a1")
        if order in match.moves():
            match.play(order)
            used.append(number)
        idle(match, 2 - match.turn)
    assert used == rounds and not match.game.stores[0]


# Attacks.


@pytest.mark.parametrize(
    ("ours", "theirs", "order", "odds"),
    [
        ("c e4 s", "c i5 n", "guns", (4, 3)),
        ("c d5 e", "c i5 n", "guns", (4, 2)),  # bow on
        ("c e4 s", "c g5 n", "guns", (5, 3)),  # close
        ("c e4 s", "b i5 n", "guns", (4, 2)),  # armour
        ("d e4 s", "b h5 n", "guns", (4, 1)),  # never less than 1
        ("b e4 s", "c i5 n", "guns", (4, 4)),
        ("b e4 s", "d h5 n", "guns", (2, 4)),
        ("c e4 s", "d h5 n", "guns", (4, 3)),  # the hunter
        ("d e4 s", "b i5 n", "torpedo", (5, 7)),
        ("c e4 s", "b h8 nw", "torpedo", (3, 7)),  # it shows its bow
        ("c e4 s", "d h5 n", "torpedo", (3, 6)),  # all its hull
        ("a e4 s", "b k5 n", "planes", (5, 5)),
        ("a e4 s", "b k5 e", "planes", (3, 5)),
        ("a e4 s", "c j5 n", "planes", (4, 5)),
        ("a e4 s", "d h5 n", "planes", (3, 5)),
    ],
)
def test_the_odds_and_the_damage(ours, theirs, order, odds):
    chances, damage = odds
    for die, done in ((7 - chances, damage), (6 - chances, 0)):
        match = battle(ours, theirs)
        hull = match.game.hulls[4]
        match.play("e5")
        assert attack(match, f"{order}:{theirs.split()[1]}", die) == (chances, done)
        assert match.game.hulls[4] == hull - done


@pytest.mark.parametrize(
    ("nation", "model", "order", "reach"),
    [
        ("usa", "d", "guns", 3),
        ("usa", "c", "guns", 5),
        ("usa", "b", "guns", 8),
        ("usa", "a", "planes", 9),
        ("usa", "d", "torpedo", 4),
        ("japan", "d", "torpedo", 5),
        ("usa", "c", "torpedo", 3),
        ("japan", "c", "torpedo", 4),
    ],
)
def test_each_weapon_has_its_reach(nation, model, order, reach):
    for away in (reach, reach + 1):
        cell = f"{chr(97 + away)}5"
        match = battle(f"{model} a4 s", f"b {cell} n", nations=(nation, "usa"))
        match.game.seen[4] = True
        match.play("a5")
        assert (f"{order}:{cell}" in match.moves()) == (away == reach)


@pytest.mark.parametrize(
    ("ours", "cell", "islands"), [("d", "h6", ""), ("d", "h5", "f5"), ("b", "h5", "")]
)
def test_a_torpedo_needs_tubes_and_a_straight_clear_line(ours, cell, islands):
    match = battle(f"{ours} e4 s", f"b {cell} n", islands)
    match.game.seen[4] = True
    match.play("e5")
    with pytest.raises(IllegalMove, match="nothing to hit"):
        match.play("torpedo:" + cell)


def test_a_torpedo_leaves_only_a_trace_and_takes_three_rounds_to_load():
    match = battle("d e4 s", "b i5 n")
    match.play("e5")
    attack(match, "torpedo:i5", 1)
    assert not match.game.seen[0] and GRID.name(match.view(1).cells[0]) == "e5"
    for loaded in (False, False, True):
        idle(match, 2 - match.turn)
        match.play("e5")
        assert ("torpedo:i5" in match.moves()) == loaded


def test_planes_tell_nothing_of_their_carrier():
    match = battle("a a4 s", "b h5 n")
    match.play("a5")
    match.apply("planes:h5")
    event = match.game.advance("roll:6")[0]
    assert (
        match.view(1).cells[0] != GRID.cell("a5") and match.game.veil_event(1, event).chances == 0
    )


def test_the_line_on_the_screen_runs_round_the_cells_in_range():
    for reach in range(1, 12):
        rim = sea.rim(reach)
        sides = list(zip(rim, rim[1:] + rim[:1], strict=True))
        for cell in range(GRID.size):
            y, x = (12 * part for part in divmod(cell, sea.WIDTH))
            inside = all((c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in sides)
            assert inside == (sea.distance(0, cell) <= reach)


# Winning.


@pytest.mark.parametrize("mode", ["sink", "zone"])
def test_sinking_the_last_ship_wins(mode):
    match = battle("d e4 s", "a h5 n", mode=mode)
    match.play("e5")
    attack(match, "torpedo:h5", 6)
    assert (match.turn, match.winners) == (None, [0])


@pytest.mark.parametrize(("theirs", "winners"), [("d r9 w", []), ("d r9 w,d r7 w", [1])])
def test_after_15_rounds_more_ships_win(theirs, winners):
    match = battle("b i5 e", theirs)
    idle(match, 29)
    assert match.turn == 1
    idle(match)
    assert (match.turn, match.winners) == (None, winners)


def test_a_turn_begun_in_the_zone_scores_a_point_and_five_win():
    match = battle("c h4 e,c k6 e", "c g5 e,c i7 e,c l5 w,c j3 w", mode="zone")
    idle(match, 8)
    assert (match.turn, match.scores) == (0, [4, 0])
    idle(match, 2)
    assert (match.turn, match.winners) == (None, [0])


@pytest.mark.parametrize(("die", "points"), [(1, 1), (6, 0)])
def test_a_ship_that_was_just_hit_does_not_score(die, points):
    match = battle("c e4 s", "c i5 n", mode="zone")
    match.play("e5")
    attack(match, "guns:i5", die)
    assert match.scores == [0, points]
    idle(match, 2)
    assert match.scores == [0, points + 1]


# Bots and experience.


def test_hard_uses_every_order():
    used = set()
    for seed in range(3):
        match = Match("warships", seed=seed)
        while match.turn is not None:
            match.play(match.suggest("hard"))
        used |= {move.partition(":")[0] for move in match.log}
    assert used >= set(rules.ORDERS)


def commodore(match):
    captain = Commodore(match.view(match.turn))
    conclude(captain.survey())
    return captain


def worth(match, name):
    cell = GRID.cell(name)
    return conclude(commodore(match).weigh_course(cell, match.game.courses()[cell]))


def test_hard_expects_an_enemy_that_it_has_never_seen_to_have_sailed():
    match = battle("b b5 e", "c p3 w")
    assert commodore(match).nearest(GRID.cell("b3")) == 14
    match.game.round = 3
    assert commodore(match).nearest(GRID.cell("b3")) == 8


def test_hard_keeps_its_ships_together():
    north, south = battle("c c5 e, b e1 e", "a r5 w"), battle("c c5 e, b e9 e", "a r5 w")
    assert worth(north, "e3") > worth(south, "e3")


def test_hard_fears_a_torpedo_only_from_a_ship_that_can_steer_to_launch_it():
    facing, leaving = battle("a c5 e", "d l5 w"), battle("a c5 e", "d l5 e")
    facing.game.seen[4] = leaving.game.seen[4] = True
    facing.game.still[4] = leaving.game.still[4] = True  # so that our planes' odds are the same
    assert worth(facing, "f5") < worth(leaving, "f5")


@pytest.mark.parametrize(("friend", "target"), [("b a1 e", "planes:j1"), ("b a9 e", "planes:j9")])
def test_hard_attacks_the_ship_that_a_friend_can_attack_too(friend, target):
    match = battle("a e5 e, " + friend, "b j1 w, b j9 w")
    match.game.seen[4] = match.game.seen[5] = match.game.sailed = True
    assert match.suggest("hard") == target


@pytest.mark.parametrize(
    ("points", "fleets"),
    [
        (0, ["c,c"] * 3),
        ("spoilt", ["c,c"] * 3),
        (10, ["d,c,c"] * 3),
        (40, ["d,c,c,b"] * 3),
        (139, ["d,c,b,a"] * 3),
        (140, ["d,c,b,a", "d,c,b,a", "d,c2,b,a"]),
        (9999, ["d,c,b,a", "d,c,b,a", "d2,c2,b2,a2"]),
    ],
)
def test_bots_sail_what_has_been_unlocked(points, fleets):
    match = Match("warships", seed=1)
    assert [
        match.suggest(level, {"experience": points}).split(":")[2] for level in LEVELS
    ] == fleets


def test_experience_is_for_sailing_sinking_and_winning_but_not_for_giving_up():
    won, given_up = battle("d e4 s", "a h5 n"), battle("d e4 s", "a h5 n")
    won.play("e5")
    attack(won, "torpedo:h5", 6)
    given_up.play("resign")
    assert [career.earned(match.game, [seat]) for match in (won, given_up) for seat in (0, 1)] == [
        25,
        10,
        0,
        0,
    ]
    memory = {"experience": 7}
    bot.learn(won.game, {}, [0], memory)
    assert memory == {"experience": 32}


def seasoned(points, options=None):
    book = json.loads(preset("warships", options)["warships.json"])
    book["memory"] = {"experience": points}
    return preset("warships") | {"warships.json": json.dumps(book).encode()}


def fleet_of(player):
    """Start a battle with the fleet on offer, and return its models."""
    player.wait_for("Your fleet")
    player.press("A")
    player.unit.wait(500)
    play = player.unit.shell.stack.top()
    return [
        play.referee.game.models[ship] for ship in play.referee.game.fleet(play.session.people[0])
    ]


def test_a_first_battle_unlocks_a_destroyer_that_outlasts_a_restart_and_a_new_version(
    make, monkeypatch
):
    player = Player(make("warships", against="easy"))
    steer(player.unit)
    player.wait_for("New ship! Destroyer")
    player.wait_for("Next")
    earned = next(text for text in player.unit.text() if text.startswith("XP"))
    player.unit.power_cycle()  # the match is over again, and must not count twice
    player.wait_for("Next")
    assert earned in player.unit.text()
    player.press("A")
    player.answer("Rematch", "B")
    read = games.read
    monkeypatch.setattr(
        games, "read", lambda *names: read(*names).replace(b"version: 1\n", b"version: 2\n")
    )
    player.unit.power_cycle()
    assert games.about("warships").version == 2
    player.wait_for("Help")
    player.start()
    player.wait_for(earned)
    assert fleet_of(player) == [ships.DESTROYER, ships.CRUISER, ships.CRUISER]


def test_the_harbour_offers_only_what_is_unlocked(make):
    player = Player(make(saves=seasoned(10)))
    player.start()
    player.wait_for("XP 10")
    player.press("DOWN", "DOWN", "RIGHT", "UP", "LEFT", "LEFT")
    flag = player.sees("Japan")
    player.press("DOWN")
    assert player.sees("Japan") != flag
    assert fleet_of(player) == [ships.DESTROYER, ships.DESTROYER, ships.CRUISER]


@pytest.mark.parametrize("veteran", [0, 1])
def test_linked_fleets_are_equal_whatever_each_has_earned(veteran, make):
    players = [Player(make(saves=seasoned(500 * (index == veteran)))) for index in (0, 1)]
    Cable(players[0].unit, players[1].unit)
    invite(*players)
    players[0].unit.wait(1500)
    (chooser,) = [player for player in players if player.sees("Pick for both")]
    chooser.press("A")
    chooser.unit.wait(1000)
    for player in players:
        game = player.unit.shell.stack.top().referee.game
        assert game.models[:4] == game.models[4:] and game.hulls[:4] == game.hulls[4:]
        assert len(game.fleet(0)) == (4 if chooser is players[veteran] else 2)


# The screen.


def test_a_turn_takes_at_most_25_presses_without_hints(make):
    presses = steer(make("warships", {"ships": "all"}))
    assert len(presses) > 2 and sum(presses) / len(presses) <= 25


def test_the_keys_reach_every_course_and_every_order():
    match = Match("warships", seed=3)
    for move in random_match("warships", {}, 3).log[1:150]:
        game = match.game
        if game.step == rules.DECISION and not game.in_harbour():
            found, paths = set(), [()]
            for path in paths:
                bridge = Bridge(game)
                for key in path:
                    bridge.press(key)
                if bridge.press("A") not in found:
                    found.add(bridge.press("A"))
                    paths += [(*path, key) for key in ("UP", "DOWN", "LEFT", "RIGHT")]
            assert found == set(match.moves())
        match.apply(move)


def test_the_odds_are_shown_before_a_ship_sails_and_before_it_fires(make):
    match = Match.loads(
        "game: warships\n\nsea:5\nfleets:usa:b\ne3\nhold\nn3\nhold\ng3\nhold\nm2\nhold"
    )
    player = Player(make(saves=saves_for(match)))
    player.wait_for("Sail Guns 67% -2")
    player.press("DOWN")
    assert player.sees("Sail Guns 67% -3")  # side on
    player.press("A")
    player.wait_for("67% hit their")
    assert player.sees("Guns 67% -3")


def test_an_attack_says_who_fires_and_at_whose_ship(make):
    match = Match.loads(
        "game: warships\n\nsea:5\nfleets:usa:b\ne3\nhold\nn3\nhold\ng3\nhold\nm2\nhold"
    )
    player = Player(make(saves=saves_for(match, against="hard")))
    player.answer("Sail Guns")
    player.answer("hit their")
    player.wait_for("aim at their You")
    player.wait_for("aims at your Bot")


def test_the_foot_says_whether_a_course_is_seen_and_b_shows_the_whole_sea(make):
    match = Match.loads("game: warships\n\nsea:5\nfleets:usa:c\nf3\nm3")
    player = Player(make(saves=saves_for(match)))
    player.wait_for("Sail")
    player.press("LEFT", "LEFT")
    assert player.sees("Cruiser: hidden") and player.sees("You Bot")
    player.press("B")
    assert player.sees("Cruiser: hidden") and not player.sees("You Bot")
    bridge = Bridge(battle("d c5 e", "b j5 w").game)
    assert bridge.seen
    bridge.press("LEFT")
    assert not bridge.seen


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("open/c a1 e 10", "three parts"),
        ("z9/c a1 e 10/c b1 e 10", "not a cell"),
        ("open/c a1 e/c b1 e 10", "written like"),
        ("open/x a1 e 1/c b1 e 10", "not a fleet"),
        ("open/c a1 e 11/c b1 e 10", "from 1 to 10"),
        ("a1/c a1 e 10/c b1 e 10", "open water"),
        ("open/c a1 e 10/c a1 e 10", "open water"),
    ],
)
def test_a_wrong_position_is_refused(position, why):
    with pytest.raises(ValueError, match=why):
        Match.loads("game: warships\nposition: " + position)


def test_the_pictures_are_those_that_the_script_draws():
    assert games.read("warships", "hulls.bin") == warships_hulls.make()


def test_the_charts_are_the_same_when_their_lines_end_in_crlf(monkeypatch):
    wanted, read = [sea.chart(number) for number in range(sea.CHARTS)], files.read
    monkeypatch.setattr(files, "read", lambda path: b"\r\n".join(read(path).splitlines()) + b"\r\n")
    assert [sea.chart(number) for number in range(sea.CHARTS)] == wanted
