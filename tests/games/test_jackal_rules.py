"""Jackal's rules, on an island of meadows with a few tiles laid. North's ship starts on g1."""

import itertools

import pytest

from seatback import IllegalMove, Match
from seatback.engine.game import CHANCE
from seatback.engine.rng import Rng
from seatback.games.jackal import tiles as t
from seatback.games.jackal.island import FRIDAY
from workbench.players import jackal


class Scene(jackal.Scene):
    def has(self, layout):
        """Whether each piece or thing is there; `n1@` for out of the game."""
        for word in layout.split():
            who, _, where = word.partition("@")
            spot = self.cell(where) if where else 0
            if who in jackal.PIECES:
                assert self.game.spots[jackal.PIECES[who]] == spot, f"{word}:\n{self.game}"
            else:
                assert t.named(who) in self.game.lying(spot), f"{word}:\n{self.game}"
        return True

    def refuses(self, move, reason):
        before = self.game.copy()
        with pytest.raises(IllegalMove, match=reason):
            self.game.play(move)
        return self.game == before and move not in self.game.moves()

    def offers(self, piece=""):
        return {move.removeprefix(piece) for move in self.game.moves() if move.startswith(piece)}

    def tile(self, name):
        return t.name(self.game.tiles[self.cell(name)])


def wild(layout, **details):
    """The wild island has a ring of deep sea, so every cell's name is one further on."""
    return Scene(layout, tiles="wild", **details)


# The bag and the board.

BASE = {"empty": 40, "ice": 6, "crocodile": 4, "barrel": 4, "trap": 3}
BASE |= dict.fromkeys(["arrow", "slant", "arrow2", "slant2", "arrow3", "arrow4", "slant4"], 3)
BASE |= dict.fromkeys(["horse", "cannon", "fortress", "balloon"], 2)
BASE |= {"cannibal": 1, "native": 1, "plane": 1, "maze2": 5, "maze3": 4, "maze4": 2, "maze5": 1}
BASE |= {"chest1": 5, "chest2": 5, "chest3": 3, "chest4": 2, "chest5": 1}
TREASURE = BASE | {"empty": 18, "rum": 3, "rum2": 2, "rum3": 1, "cave": 4, "jungle": 3, "grass": 2}
TREASURE |= dict.fromkeys("galleon carramba lighthouse ben missionary friday quake".split(), 1)  # noqa: SIM905
WILD = TREASURE | {"empty": 7, "ball": 2}
WILD |= dict.fromkeys("dinghy barrow bear bank musket helm turtle palm tide".split(), 1)  # noqa: SIM905


def deal(options, seed):
    """Turn every tile, as the lighthouse would, and count them by name."""
    game, dealt = Match("jackal", options, 0).game, {}
    for cell in game.cells(t.HIDDEN):
        game.step, game.asker, game.picks = CHANCE, t.LIGHTHOUSE, (cell,)
        game.play(game.draw(Rng(f"{seed}/{cell}")))
        name = t.name(game.tiles[cell])
        dealt[name] = dealt.get(name, 0) + 1
    return dealt


@pytest.mark.parametrize(("tiles", "bag"), [("base", BASE), ("treasure", TREASURE), ("wild", WILD)])
def test_the_full_island_is_dealt_the_117_tiles_of_its_set(tiles, bag):
    assert sum(bag.values()) == 117 and deal({"tiles": tiles, "island": "full"}, 1) == bag


@pytest.mark.parametrize(("tiles", "bag"), [("base", BASE), ("treasure", TREASURE), ("wild", WILD)])
def test_the_pocket_island_has_45_in_proportion_with_the_rare_ones_by_lot(tiles, bag):
    deals = [deal({"tiles": tiles, "island": "pocket"}, seed) for seed in range(12)]
    for dealt in deals:
        assert sum(dealt.values()) == 45
        assert all(abs(dealt.get(name, 0) - bag[name] * 45 / 117) <= 1 for name in bag)
        assert sum(t.worth(t.named(name)) * dealt[name] for name in dealt) == 13 + 3 * (bag != BASE)
    assert set(bag) - set().union(*deals) <= {"maze5", "chest5", "rum3"}


def test_the_cove_is_the_default_and_lacks_the_tiles_that_are_hard_to_learn():
    dealt = deal({}, 1)
    assert sum(dealt.values()) == 45 and not {"missionary", "friday", "quake", "grass"} & set(dealt)
    assert Match("jackal", version=1).options["island"] == "full"


def test_on_the_cove_two_players_have_a_ship_each_on_opposite_shores():
    match = Match("jackal")
    assert match.moves() == ["p1-e2", "ship-f1", "ship-d1"]
    match.play("ship-d1")
    assert (match.turn, match.moves()) == (1, ["p1-e8", "ship-f9", "ship-d9"])
    match.play("ship-f9")
    assert (match.turn, match.moves()[0]) == (0, "p1-d2")


def test_arrows_and_cannons_lie_in_any_turn_and_only_a_tile_of_the_bag_can_turn_up():
    game = Match("jackal", {"tiles": "base", "island": "full"}, 0).game
    game.play("p1-g2")
    drawn = {game.draw(Rng(seed)) for seed in range(900)}
    assert {f"tile:cannon:{turn}" for turn in range(4)} <= drawn <= set(game.moves())
    for move in (
        "tile:cave",
        "tile:sea",
        "tile:ice:1",
        "tile:cannon",
        "tile:cannon:4",
        "tile:",
        "tile",
    ):
        with pytest.raises(IllegalMove, match="not a tile"):
            game.play(move)


@pytest.mark.parametrize(
    ("players", "seats"), [("2", [0, 1, 0, 1, 0]), ("3", [0, 1, 2, 0, 1]), ("4", [0, 1, 2, 3, 0])]
)
def test_the_crews_take_turns_clockwise(players, seats):
    scene = Scene(turns=True, players=players)
    for seat in seats:
        assert scene.game.turn == seat
        scene.play(scene.game.moves()[-1])


def test_teams_need_four_players():
    with pytest.raises(ValueError, match="four players"):
        Match("jackal", {"teams": "on", "players": "3"})


# Sailing, walking, swimming, carrying and fighting.


def test_the_first_moves_are_to_land_straight_ahead_or_to_sail():
    assert Scene().offers() == {"p1-g2", "ship-f1", "ship-h1"}
    assert Scene().play("p3-g2").has("n3@g2") and Scene().refuses("p1-f2", "straight ahead")


def test_a_ship_takes_its_crew_but_never_round_a_corner_or_with_nobody_aboard():
    scene = Scene().play("ship-f1 ship-e1 ship-d1 ship-c1")
    assert scene.has("n1@c1 n3@c1") and scene.refuses("ship-b1", "own side")
    assert scene.refuses("ship-b2", "own side")
    assert Scene("n1@e5 n2@e5 n3@e5").refuses("ship-f1", "someone aboard")


def test_a_ship_picks_up_a_friend_and_runs_down_an_enemy():
    assert Scene("n1@f1 e1@e1").play("ship-f1 ship-e1").has("n1@e1 e1@")


def test_a_pirate_walks_one_tile_any_way_and_never_into_the_sea():
    assert Scene("n1@e5").offers("p1-") == {"d4", "e4", "f4", "d5", "f5", "d6", "e6", "f6"}
    assert Scene("n1@d2").refuses("p1-d1", "by choice") and Scene("n1@d2").refuses(
        "p1-d4", "one tile"
    )


def test_a_swimmer_follows_the_coast_and_leaves_it_only_by_a_friendly_ship():
    assert Scene("n1@f1").offers("p1-") == {"e1", "g1"}
    assert Scene("n1@m6").refuses("p1-m7", "deadly") and Scene("n1@f1").refuses("p1-f2", "swim")
    assert Scene("n1@f13", teams="on").play("p1-g13").has("n1@g13")
    assert Scene("n1@e1 e1@d1").play("p1-d1").has("n1@d1 e1@")


@pytest.mark.parametrize("shore", ["f2", "g2", "h2"])
def test_a_coin_carried_aboard_is_scored(shore):
    scene = Scene(f"n1@{shore} coin@{shore}").play("p1-g1:coin")
    assert scene.game.scores() == [1, 0, 0, 0] and not scene.game.loot


@pytest.mark.parametrize(
    ("options", "scores"), [({"teams": "on"}, [1, 0, 1, 0]), ({"players": "2"}, [1, 0])]
)
def test_opposite_crews_can_be_allies(options, scores):
    scene = Scene("n1@g12 coin@g12 n2@e5 s1@e6", **options).play("p1-g13:coin p2-e6")
    assert scene.game.scores() == scores and scene.has("s1@e6 n2@e6")


def test_a_pirate_carries_one_coin_over_open_tiles_or_leaves_it():
    scene = Scene("n1@e5 coin@e5 coin@e5 e6=?")
    assert scene.refuses("p1-e6:coin", "carry") and scene.refuses("p1-e4:coin:coin", "no such")
    assert scene.play("p1-e4:coin p1-e3").has("coin@e5 coin@e4 n1@e3")


def test_an_attack_takes_empty_hands_and_sends_all_home_without_their_coins():
    scene = Scene("n1@e5 coin@e5 e1@e6 e2@e6 coin@e6")
    assert scene.refuses("p1-e6:coin", "into a fight")
    assert scene.play("p1-e6").has("n1@e6 e1@m7 e2@m7 coin@e6 coin@e5")


# Tiles that move a pirate on.


@pytest.mark.parametrize(
    ("tile", "ends"),
    [
        ("arrow:0", "e4"),
        ("arrow:1", "f5"),
        ("slant:2", "d6"),
        ("arrow2:1", "d5 f5"),
        ("slant2:0", "f4 d6"),
        ("arrow3:0", "d4 f5 e6"),
        ("arrow3:1", "f4 e6 d5"),
        ("arrow4:0", "e4 f5 e6 d5"),
        ("slant4:3", "d4 f4 d6 f6"),
        ("horse", "d3 f3 c4 g4 c6 g6 d7 f7"),
        ("ice", "f6"),
        ("crocodile", "d4"),
        ("balloon", "g1"),
        ("cannon:0", "e1"),
        ("cannon:3", "a5"),
        ("empty", "e5"),
        ("carramba", "e5"),
    ],
)
def test_where_a_tile_leads(tile, ends):
    scene = Scene("n1@d4 e5=?", turns=True).play(f"p1-e5 tile:{tile}")
    if " " in ends:
        assert scene.offers() == set(ends.split()) and scene.game.turn == 0
        assert scene.refuses("k9", "marked")
        scene.play(ends[:2])
    assert scene.has(f"n1@{ends[:2]}") and scene.game.turn == 1


def test_a_chain_is_one_turn_and_turns_tiles_on_its_way():
    scene = Scene("n1@e4 e5=arrow:1 f5=ice g5=? g6=ice e1@g7", turns=True)
    assert scene.play("p1-e5 tile:arrow:2").has("n1@g7 e1@m7") and scene.game.turn == 1
    steps = [event.cell for event in scene.events if event.name == "step"]
    assert steps == [scene.cell(name) for name in ("e5", "f5", "g5", "g6", "g7")]


def test_a_horse_jumps_onto_its_ship_but_not_into_open_sea():
    assert Scene("n1@e4 f3=horse").play("p1-f3").offers() == {
        "g1",
        "d2",
        "h2",
        "d4",
        "h4",
        "e5",
        "g5",
    }


def test_ice_repeats_a_jump_and_a_flight():
    assert Scene("n1@d4 e5=horse f7=ice").play("p1-e5 f7").has("n1@g9")
    assert Scene("n1@d5 d4=horse e2=ice").play("p1-d4 e2").has("n1@f1")
    assert Scene("n1@d4 e5=plane k9=ice").play("p1-e5 k9 c11").has("n1@c11")


def test_a_coin_sinks_in_the_sea_but_rides_a_cannon_or_a_balloon_home():
    scene = Scene("n1@d3 coin@d3 d2=arrow:0").play("p1-d2:coin")
    assert scene.has("n1@d1") and (scene.game.lost, scene.game.loot) == (1, [])
    for tile in ("cannon:0", "balloon"):
        scene = Scene(f"n1@g9 coin@g9 g8={tile}", teams="on").play("p1-g8:coin")
        assert scene.has("n1@g1") and scene.game.scores()[0] == 1


def test_a_coin_cannot_be_carried_into_a_chain_that_ends_face_down():
    assert Scene("n1@e4 coin@e4 e5=ice e6=?").refuses("p1-e5:coin", "carried")


@pytest.mark.parametrize(
    ("layout", "tile"),
    [
        ("", "cannibal"),
        ("f7=arrow:3", "arrow:1"),
        ("f7=crocodile", "arrow:1"),
        ("", "cannon:1"),
        ("f7=fortress e1@f7", "arrow:1"),
        ("f7=cannibal", "arrow:1"),
    ],
)
def test_a_chain_with_no_way_out_kills_and_once_known_is_not_offered(layout, tile):
    scene = Scene(f"n1@e6 n2@e6 e7=? {layout}").play(f"p1-e7 tile:{tile}")
    assert scene.has("n1@") and scene.refuses("p2-e7", "deadly")


def test_a_fork_leaves_out_what_kills_and_cannot_be_circled_for_ever():
    assert Scene("n1@e4 e5=arrow2:1 f5=cannibal").play("p1-e5").has("n1@d5")
    scene = Scene("n1@e4 e5=arrow4:0 f5=arrow4:0").play("p1-e5 f5 e5")
    assert scene.offers() == {"e4", "d5", "e6"}


def test_the_plane_flies_once_now_or_later_unless_an_enemy_takes_it():
    scene = Scene("n1@e4 coin@e4 e5=plane k9=?").play("p1-e5:coin")
    assert len(scene.offers()) == 117 and scene.refuses("k9", "carry")
    assert scene.play("g1").game.scores()[0] == 1 and scene.tile("e5") == "wreck"
    scene = Scene("n1@e4 e5=plane e1@e5").play("p1-e5 e5")
    assert scene.has("n1@e5 e1@m7") and scene.tile("e5") == "plane"
    assert scene.play("p1-k11").has("n1@k11") and scene.tile("e5") == "wreck"


# Tiles to stand on.


@pytest.mark.parametrize("coins", range(1, 6))
def test_a_chest_gives_its_coins_once(coins):
    scene = Scene("n1@e4 e5=?").play(f"p1-e5 tile:chest{coins} p1-e4 p1-e5")
    assert scene.game.lying(scene.cell("e5")) == [t.COIN] * coins


def test_the_galleons_treasure_is_one_load_worth_three():
    assert Scene("g2=?").play("p1-g2 tile:galleon p1-g1:galleon").game.scores()[0] == 3


def test_a_barrel_costs_that_pirate_the_next_turn():
    scene = Scene("n1@e4 e5=barrel").play("p1-e5")
    assert scene.refuses("p1-e6", "cannot move") and scene.play("p2-g2 p1-e6").has("n1@e6")


def test_a_trap_holds_a_pirate_until_a_friend_steps_in():
    scene = Scene("n1@e4 n2@e3 e5=trap").play("p1-e5 p2-e4")
    assert scene.refuses("p1-e6", "friend")
    assert scene.play("p2-e5 p1-e6 p2-e4").has("n1@e6 n2@e4")
    assert Scene("n1@e4 e5=trap e1@e5").play("p1-e5").refuses("p1-e6", "friend")


@pytest.mark.parametrize("stations", range(2, 6))
def test_a_maze_is_walked_a_station_a_move(stations):
    scene = Scene(f"n1@e4 coin@e4 e5=maze{stations}").play("p1-e5:coin")
    for station in range(2, stations + 1):
        assert scene.refuses("p1-e6", "maze")
        assert scene.play("p1-e5:coin").has(f"n1@e5/{station} coin@e5/{station}")
    assert scene.refuses("p1-e5", "marked") and scene.play("p1-e6:coin").has("coin@e6")


def test_in_a_maze_one_attacks_only_from_the_station_behind():
    scene = Scene("n1@e4 e5=maze3 e1@e5/2 e2@e5/3").play("p1-e5")
    assert scene.has("e1@e5/2") and scene.play("p1-e5").has("e1@m7 e2@e5/3")


@pytest.mark.parametrize("tile", ["fortress", "native"])
def test_a_fortress_takes_friends_but_neither_enemies_nor_gold(tile):
    scene = Scene(f"n1@e4 coin@e4 e5={tile} n2@e5 f4={tile} e1@f4")
    assert scene.refuses("p1-f4", "is safe") and scene.refuses("p1-e5:coin", "carry")
    assert scene.play("p1-e5").has("n1@e5 n2@e5")


def test_the_native_revives_one_a_turn_up_to_three_fighters():
    scene = Scene("n1@e5 e5=native")
    scene.game.spots[1:3] = [0, 0]
    assert scene.play("p1-e5").has("n2@e5 n3@") and scene.play("p1-e5").has("n3@e5")
    scene = Scene("n1@e5 e5=native ben@k9")
    scene.game.spots[1] = 0
    assert scene.refuses("p1-e5", "marked")


def test_the_jungle_has_no_fights_and_no_loads():
    scene = Scene("n1@e4 coin@e4 e5=jungle e1@e5")
    assert scene.refuses("p1-e5:coin", "carry") and scene.play("p1-e5").has("n1@e5 e1@e5")


@pytest.mark.parametrize(("tile", "bottles"), [("rum", 1), ("rum2", 2), ("rum3", 3)])
def test_rum_goes_to_the_ship_once(tile, bottles):
    scene = Scene("n1@e4 e5=?").play(f"p1-e5 tile:{tile} p1-e4 p1-e5")
    assert list(scene.game.rum) == [bottles, 0, 0, 0]


@pytest.mark.parametrize("tile", ["trap", "maze5"])
def test_a_bottle_gets_a_pirate_straight_out(tile):
    scene = Scene(f"n1@e3 e4=rum e5={tile}").play("p1-e4 p1-e5 p1-e6")
    assert scene.has("n1@e6") and scene.play("p1-e5").refuses("p1-e6", "friend|maze")


def test_a_lone_cave_keeps_a_pirate_until_another_is_found_and_then_they_change_places():
    scene = Scene("n1@e4 n2@k8 e5=? k9=?").play("p1-e5 tile:cave")
    assert scene.refuses("p1-e4", "cannot move")
    assert scene.play("p2-k9 tile:cave").has("n1@k9 n2@e5")


def test_caves_lead_to_any_other_that_no_enemy_guards():
    caves = "n1@e4 coin@e4 e5=cave k9=cave c9=cave h6=cave e1@h6"
    scene = Scene(caves).play("p1-e5:coin")
    assert scene.offers() == {"k9", "c9"} and scene.play("c9").has("n1@c9 coin@c9")
    assert scene.refuses("p1-c9", "marked")
    assert Scene(caves + " e2@k9 e3@c9").play("p1-e5").has("n1@e5")


def test_the_lighthouse_shows_four_tiles_which_wait_for_a_visitor():
    scene = Scene("n1@e4 e5=? e6=? c3=? c4=? c5=? c6=?", turns=True).play("p1-e5 tile:lighthouse")
    assert scene.refuses("e4", "marked")
    scene.play("e6 tile:chest2 c3 tile:ben c4 tile:ice")
    assert scene.game.turn == 0 and scene.play("c5 tile:trap").game.turn == 1
    assert scene.tile("e6") == "chest2" and not scene.game.loot and scene.has("ben@")
    scene.game.crew = scene.game.turn = 0
    assert scene.play("p1-e6").has("coin@e6") and scene.tile("e5") == "empty"


def test_a_peek_is_for_the_finder_alone_and_the_tile_is_what_he_saw():
    scene = Scene("n1@e4 e5=? e6=?", lighthouse="peek").play("p1-e5 tile:lighthouse e6 tile:plane")
    game, cell = scene.game, scene.cell("e6")
    assert scene.tile("e6") == "hidden" and game.view(0).peeked(cell) == t.PLANE
    assert game.view(1).peeked(cell) == t.HIDDEN and game.view(1).bag[t.PLANE] == 1
    assert [game.veil_event(seat, scene.events[-1]).tile for seat in (0, 1)] == [t.PLANE, t.HIDDEN]
    scene.play("p1-e6")
    assert game.moves() == [game.draw(Rng(1))] == ["tile:plane"]


PEEK = "p1-e5 tile:lighthouse c3 tile:plane c4 tile:ice c5 tile:trap c6 tile:ben"


def test_peeked_tiles_go_back_in_any_order_and_the_others_cannot_tell_which():
    orders, seen = set(), set()
    for picks in itertools.product(["c3", "c4", "c5", "c6"], ["c4", "c5", "c6"], ["c5", "c6"]):
        scene = Scene("n1@e4 e5=? c3=? c4=? c5=? c6=?", turns=True, lighthouse="peek").play(PEEK)
        game = scene.play(" ".join(picks)).game
        assert game.turn == 1
        orders.add(tuple(game.peeked(scene.cell(f"c{row}")) for row in range(3, 7)))
        shown = [game.veil_event(1, event) for event in scene.events]
        seen.add((str(game.view(1)), game.view(1).peeks, *filter(None, shown)))
    assert len(orders) == 24 and len(seen) == 1


def test_only_a_lighthouse_that_peeks_makes_a_match_secret():
    choices = ({}, {"lighthouse": "peek"}, {"lighthouse": "peek", "tiles": "base"})
    assert [Match("jackal", options).game.veiled for options in choices] == [False, True, False]


def test_the_quake_swaps_two_bare_tiles_and_turns_their_arrows():
    scene = Scene("n1@e4 e5=? c3=arrow:0 k9=? coin@h6 e1@h7").play("p1-e5 tile:quake")
    assert len(scene.offers()) == 114 and scene.refuses("h6", "marked")
    assert scene.play("c3 k9").offers() == {"k8", "l9", "k10", "j9"}
    assert scene.play("j9").tile("c3") == "hidden" and scene.game.tiles[scene.cell("k9")] == 3


def test_grass_gives_each_crew_to_the_next_seat_for_a_round_but_not_its_rum():
    scene = Scene("n1@e4 e5=? e1@h7 h7=maze3", turns=True)
    scene.game.rum[1] = 1
    assert scene.play("p1-e5 tile:grass").refuses("p1-h8", "maze")
    for crew, seat in ((1, 2), (2, 3), (3, 0), (0, 1), (1, 1)):
        assert (scene.game.crew, scene.game.turn) == (crew, seat)
        scene.play(scene.game.moves()[-1])


# The islanders.


@pytest.mark.parametrize("who", ["ben", "missionary", "friday"])
def test_an_islander_joins_the_crew_that_finds_him(who):
    scene = Scene("e1@e4 e5=?", turns=True).play(f"ship-f1 p1-e5 tile:{who} ship-f13 ship-a6")
    assert scene.refuses(f"{who}-e6", "cannot move")
    assert scene.play(f"ship-g1 {who}-e6").has(f"{who}@e6")


def test_ben_fights_and_carries_like_any_pirate():
    assert Scene("ben@e4 coin@e4 e1@e6").play("ben-e5:coin ben-e6").has("coin@e5 e1@m7")


def test_the_missionary_neither_fights_nor_carries_and_keeps_the_peace_on_his_tile():
    scene = Scene("missionary@e4 n1@e4 coin@e4 e1@e5", turns=True)
    assert scene.refuses("missionary-e5", "shuns") and scene.refuses("p1-e5", "not fight")
    assert scene.refuses("missionary-e3:coin", "no such")
    assert scene.play("ship-f1").refuses("p1-e4", "is safe")


def test_friday_carries_but_will_not_fight_and_joins_whoever_attacks_him():
    scene = Scene("friday@e4 coin@e4 e1@e6", turns=True).play("friday-e5:coin")
    assert Scene("friday@e5 e1@e6").refuses("friday-e6", "not fight")
    assert scene.play("p1-e5").has("friday@e5 e1@e5") and scene.game.crews[FRIDAY] == 1


def test_friday_minds_neither_traps_nor_mazes_nor_the_cannibal_who_keeps_a_coin_left_there():
    scene = Scene("friday@e4 coin@e4 e5=trap e6=maze5 e7=cannibal")
    scene.play("friday-e5:coin friday-e6:coin friday-e7:coin friday-e8")
    assert scene.has("friday@e8") and (scene.game.lost, scene.game.loot) == (1, [])


@pytest.mark.parametrize(("tile", "left"), [("rum3", 2), ("barrel", 0)])
def test_rum_that_they_find_ends_friday_and_turns_the_missionary_pirate(tile, left):
    scene = Scene(f"friday@e4 e5={tile}").play("friday-e5")
    assert scene.has("friday@") and scene.game.rum[0] == left
    scene = Scene(f"missionary@e4 e5={tile} e1@e6").play("missionary-e5 ship-f1 convert-e6")
    assert scene.has("missionary@ convert@e6 e1@m7") and scene.game.rum[0] == left


def test_a_bottle_can_be_given_to_an_islander_on_the_next_tile_without_using_the_turn():
    scene = Scene("n1@e4 friday@e5 missionary@e7", turns=True)
    assert scene.refuses("p1-e5:rum", "no such")
    scene.game.rum[0] = 2
    assert scene.refuses("p1-e7:rum", "one tile") and scene.refuses("p1-e3:rum", "nobody")
    assert scene.play("p1-e5:rum").has("friday@ n1@e4")
    assert (scene.game.turn, scene.game.rum[0]) == (0, 1)


@pytest.mark.parametrize("tile", ["trap", "maze3"])
def test_a_missionary_who_drinks_to_get_out_turns_pirate(tile):
    scene = Scene(f"n1@k4 k5=rum missionary@e4 e5={tile}").play("p1-k5 missionary-e5 missionary-e6")
    assert scene.has("missionary@ convert@e6") and scene.game.rum[0] == 0


@pytest.mark.parametrize(
    ("move", "left", "rum"), [("keep", "friday@e6", 1), ("p1-e6:rum", "friday@", 0)]
)
def test_a_bottle_can_be_given_on_the_move_that_arrives_beside_an_islander(move, left, rum):
    scene = Scene("n1@e4 friday@e6 coin@e4", turns=True)
    scene.game.rum[0] = 1
    assert scene.play("p1-e5:coin").offers() == {"keep", "p1-e6:rum"}
    assert scene.refuses("p1-e4", "give the bottle") and scene.refuses("e6", "give the bottle")
    assert scene.play(move).has(f"n1@e5 coin@e5 {left}")
    assert (scene.game.turn, scene.game.rum[0]) == (1, rum)


def test_one_who_was_beside_an_islander_already_is_not_asked_again():
    scene = Scene("n1@e5 friday@e6", turns=True)
    scene.game.rum[0] = 1
    assert scene.play("p1-f5").game.turn == 1


@pytest.mark.parametrize("held", ["e5=jungle e1@e5", "e5=maze3 e1@e5/2", "e5=palm e1@e5/2"])
def test_the_missionary_enters_no_tile_with_enemies(held):
    assert Scene(f"missionary@e4 {held}").refuses("missionary-e5", "shuns enemies")
    assert Scene(f"missionary@e3 e4=ice {held}").refuses("missionary-e4", "deadly")


def test_a_match_of_version_1_keeps_its_rules():
    scene = Scene("n1@k4 k5=rum2 missionary@e4 e5=trap e7=jungle e1@e7", version="1")
    scene.play("p1-k5 missionary-e5 missionary-e6 missionary-e7")
    assert scene.has("missionary@e7")
    scene = Scene("n1@e4 e5=rum friday@e6", turns=True, version="1")
    assert scene.play("p1-e5").game.turn == 1
    scene = Scene("n1@e4 e5=? c3=? c4=? c5=? c6=?", turns=True, lighthouse="peek", version="1")
    assert scene.play(PEEK).game.turn == 1


def test_friday_and_the_missionary_leave_together():
    assert Scene("friday@e4 missionary@e5").play("friday-e5").has("friday@ missionary@")


# The wild tiles. North's ship starts on h2.


def test_the_dinghy_is_carried_to_the_shore_and_then_serves_as_a_ship():
    scene = wild("n1@e5 e4=? n2@f3 coin@f3 e1@d2").play("p1-e4 tile:dinghy p1-e3:dinghy")
    assert scene.refuses("ship-h1", "along the coast")
    assert scene.play("p1-e2:dinghy p2-e2:coin").game.scores()[0] == 1
    assert scene.play("dinghy-d2 dinghy-c1").has("n1@c1 n2@c1 e1@")
    assert scene.play("ship-h1").refuses("p3-h2", "by choice")
    assert scene.play("dinghy-d2 p1-e3 p2-d3").refuses("dinghy-e2", "someone aboard")


def test_a_ball_fires_the_cannon_which_clears_its_line():
    scene = wild("n1@e4 e5=? e6=cannon:1 e1@h6 n2@k6/2 k6=maze2 coin@j6 e2@d6")
    scene.play("p1-e5 tile:ball p1-e6:ball")
    assert scene.has("n1@e6 e1@ n2@ e2@d6") and (scene.game.lost, scene.game.loot) == (1, [])


def test_the_barrow_takes_two_things_and_goes_aboard_and_ashore():
    scene = wild("h3=? coin@h3 coin@h3 coin@h3").play("p1-h3 tile:barrow")
    assert scene.refuses("p1-h2:barrow:coin:coin:coin", "no such")
    assert scene.play("p1-h2:barrow:coin:coin").game.scores()[0] == 2
    assert scene.play("ship-g2 p1-g3:barrow").has("barrow@g3 coin@h3")


def test_the_bear_bites_its_finder_then_hunts_after_each_of_his_turns_diagonally_first():
    scene = wild("n1@e4 e5=? e1@h7 f6=? g7=arrow:0 h7=fortress", turns=True).play("p1-e5 tile:bear")
    assert scene.has("n1@h2") and scene.game.beasts[0] == scene.cell("f6")
    assert scene.play("ship-n7 ship-g14 ship-b7").game.beasts[0] == scene.cell("f6")
    scene.turns, scene.game.crew = False, 0
    assert scene.play("ship-g2 ship-h2").has("e1@n7") and scene.tile("f6") == "hidden"
    assert scene.play("ship-g2").game.beasts[0] == scene.cell("h7")


@pytest.mark.parametrize(
    ("prey", "step"),
    [
        ("h6 j8", "h7"),
        ("g6 j8", "i8"),
        ("j10 h10", "i9"),
        ("f8 h10", "h9"),
        ("f7 g6", "g7"),
        ("f6 f8", "g8"),
    ],
)
def test_of_pirates_equally_near_the_bear_takes_the_first_clockwise_from_north(prey, step):
    scene = wild("e1@{} e2@{}".format(*prey.split()))
    scene.game.beasts[0] = scene.cell("h8")
    assert scene.play("ship-g2").game.beasts[0] == scene.cell(step)


def test_who_comes_to_the_bear_is_bitten_and_friday_is_eaten():
    scene = wild("n1@e4 friday@e4")
    scene.game.beasts[0] = scene.cell("e5")
    assert scene.refuses("friday-e5", "deadly") and scene.play("p1-e5").has("n1@h2 friday@")


def test_the_bank_guards_one_pirate_with_a_coin():
    assert wild("n1@e4 e5=bank e1@e5 coin@e5").refuses("p1-e5", "holds one")
    assert wild("n1@e4 e5=bank n2@e5 coin@e5").refuses("p1-e5", "holds one")
    assert wild("n1@e4 e5=bank e1@e5").play("p1-e5").has("e1@n8")
    assert wild("n1@e4 e5=bank coin@e5").play("p1-e5 p1-e4:coin").has("coin@e4")


def test_the_musket_sends_home_the_first_in_its_line_once():
    scene = wild("n1@e4 e5=? e1@h8 e2@j10").play("p1-e5 tile:musket")
    assert len(scene.offers()) == 8 and scene.play("f6").has("e1@n8 e2@j10")
    assert scene.tile("e5") == "empty"


def test_the_helm_turns_a_quarter_after_a_turn_in_which_it_was_used():
    scene = wild("n1@d4 e5=? f5=arrow:3").play("p1-e5 tile:helm:0")
    assert scene.offers() == {"e4", "f5"} and scene.play("f5").has("n1@e4")
    assert scene.game.tiles[scene.cell("e5")] == t.HELM + 1


def test_the_turtle_walks_to_the_shore_and_clockwise_round_it():
    scene = wild("n1@k6 k5=?").play("p1-k5 tile:turtle")
    path = [scene.game.beasts[1]]
    for turn in range(41):
        path.append(scene.play(("ship-g2", "ship-h2")[turn % 2]).game.beasts[1])
    assert path[:5] == [scene.cell(name) for name in ("k4", "k3", "l3", "m4", "m5")]
    assert len(set(path[1:])) == 36 and path[1] == path[37]


def test_a_swimmer_climbs_out_by_the_turtle_if_nobody_is_there():
    scene = wild("n1@e2 n2@e2")
    scene.game.beasts[1::2] = [scene.cell("e3"), 1]
    assert scene.refuses("p1-f3", "swim") and scene.play("p1-e3").refuses("p2-e3", "swim")


def test_the_palm_hides_one_with_empty_hands_who_waits_until_its_foot_is_clear():
    scene = wild("n1@e5 n2@e5 coin@e5 e5=palm e1@e4")
    assert scene.refuses("p1-e5:coin", "empty hands") and scene.play("p1-e5").has("n1@e5/2")
    assert scene.refuses("p2-e5", "not free") and scene.refuses("p1-e5", "not free")
    assert scene.refuses("p1-e6", "climb down")
    scene.game.crew = 1
    scene.game.beasts[0] = scene.cell("e7")
    assert scene.play("p1-e5 ship-g2 ship-h2 ship-g2").has("n1@e5/2 n2@g2 e1@n8")


def test_the_tide_takes_three_bare_shore_tiles_away_from_ships():
    scene = wild("n1@e4 e5=? d3=? coin@e3 e1@f3").play("p1-e5 tile:tide")
    assert len(scene.offers()) == 36 - 12 - 2 and scene.refuses("h3", "marked")
    scene.play("d3 tile:chest4 c4 m5")
    assert [scene.tile(name) for name in ("d3", "c4", "m5")] == ["sea"] * 3
    assert scene.game.lost == 4 and "ship-g2" in scene.offers()


# The end.


def test_a_crew_with_no_move_is_skipped_and_the_game_ends_when_none_has_one():
    scene = Scene("n1@e4 e5=trap", turns=True)
    scene.game.spots[3:6] = [0] * 3
    assert scene.play("ship-f1").game.turn == 2
    scene.game.spots[1:], scene.game.crew = [0] * 15, 0
    assert scene.play("p1-e5").game.turn is None


@pytest.mark.parametrize(("gold", "winners"), [([19, 0], []), ([20, 0], [0]), ([19, 20], [0, 1])])
def test_it_ends_once_the_leader_cannot_be_caught_and_equals_share(gold, winners):
    scene = Scene("n1@g2 coin@g2", players="2")
    scene.game.gold[:] = gold
    assert scene.play("p1-g1:coin").game.winners == winners


def test_it_ends_after_fifty_rounds_with_nothing_opened_scored_or_lost():
    scene = Scene("g2=?", turns=True).play("ship-f1 ship-m6 ship-f13 ship-a6 ship-g1")
    scene.game.crew = 0
    scene.play("p1-g2 tile:empty")
    turns = 0
    while scene.game.turn is not None:
        scene.play(scene.game.moves()[-1])
        turns += 1
    assert turns == 200


def test_a_team_gives_up_together():
    match = Match("jackal", {"players": "4", "teams": "on"})
    match.play("resign")
    assert match.winners == [1, 3]


@pytest.mark.parametrize("seed", range(12))
def test_gold_and_pirates_add_up_and_chains_and_games_end_in_random_play(seed):
    assert jackal.audit(seed).moves > 20
