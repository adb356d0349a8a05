"""What the bots understand. Their strength is measured by `make bench`."""

import json

import pytest

from seatback import Match
from seatback.engine.game import LEVELS
from seatback.engine.grid import CORNERS
from seatback.engine.rng import Rng
from seatback.engine.thought import conclude
from seatback.games.sea_battle import bot, crowd, density
from seatback.games.sea_battle.classic import MISS, OPEN
from seatback.games.sea_battle.harbour import scatter

CLASSIC = "a1-d1 f1-h1 a3-c3 e3-f3 h3-i3 a5-b5 d5 f5 h5 j5"
COAST = "a1-d1 f1-h1 j1-j3 a3-a4 a6-a7 j5-j6 a10 c10 e10 j10"
GRAND = "5,4,4,3,3,3,2,2,2,2,1,1,1,1,1"


def start(options, secret, moves=(), seed=1):
    match = Match("sea-battle", options, seed)
    for seat in (0, 1):
        match.hide(seat, secret)
    for move in moves:
        match.play(move)
    return match


@pytest.mark.parametrize(
    "options",
    [
        {"size": "6x6", "fleet": "1", "handicap": "0"},
        {"size": "7x7", "turn": "one"},
        {"size": "6x6", "fleet": "6,6,6,6,6,6", "ships": "touch"},
        {"size": "20x20", "fleet": GRAND, "mines": "5", "sweepers": "2", "submarine": "on"},
        {
            "size": "6x6",
            "fleet": "2",
            "mines": "5",
            "sweepers": "2",
            "submarine": "on",
            "touching": "on",
            "ships": "touch",
            "handicap": "1",
        },
        {"rules": "volley", "size": "6x6", "handicap": "1"},
        {"rules": "volley", "size": "12x12", "fleet": "6,6,2,1", "ships": "touch"},
        {"rules": "dutchman", "size": "6x6", "decks": "8", "escapes": "any", "handicap": "0"},
        {"rules": "dutchman", "size": "20x20", "decks": "5", "escapes": "0"},
    ],
    ids=str,
)
def test_bots_finish_at_the_least_and_greatest_of_every_option(options):
    match = Match("sea-battle", options, 2)
    while match.turn is not None:
        match.play(match.suggest(LEVELS[len(match.log) // 2 % 3]))
    assert Match.loads(match.dumps()).game == match.game


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_finishes_a_row_of_hits(level):
    assert start({}, CLASSIC, ["b1", "c1"]).suggest(level) in ("a1", "d1")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_fires_at_what_a_mine_gave_away(level):
    match = start({"rules": "mines"}, CLASSIC + " mine:j10", ["j10", "give:h5"])
    assert match.suggest(level) == "h5"


def test_hard_gives_up_a_deck_that_would_be_found_anyway():
    match = start({"rules": "mines"}, CLASSIC + " mine:j10", ["a10", "e3", "a10", "j10"])
    assert match.suggest("hard") == "give:f3"


def test_hard_reasons_from_the_counts_of_a_volley():
    """Only a1 and e1 are close enough to be two hits on the long ship, so the rest lies between."""
    moves = ["a1 e1 j3 h6 f8 j9 c10", "j1 j2 j3 j4 j5 j6 j7"]
    match = start({"rules": "volley"}, "a1-e1 a3-c3 a5-b5 a7-b7", moves)
    assert {"b1", "c1", "d1"} < set(match.suggest("hard").split())


def test_hard_saves_its_escapes_for_the_last_decks():
    match = start({"rules": "dutchman"}, "a1 b1 c1 d1 e1", ["a1"])
    assert match.suggest("hard") == "stay" and match.suggest("normal").startswith("escape|")
    match.play("stay")
    match.play("b1")
    assert match.suggest("hard").startswith("escape|")


def test_hard_mostly_flees_to_the_far_half_of_the_sea():
    game = start({"rules": "dutchman"}, "a1 b1 c1 d1 e1", ["c1", "stay", "b1", "stay", "a1"]).view(
        1
    )
    escapes = [conclude(bot.think(game, "hard", Rng(seed), {})) for seed in range(50)]
    bows = [game.navy().parse(move.partition("|")[2])[0][0] for move in escapes]
    assert sum(sum(divmod(bow, 12)) > 10 for bow in bows) > 40


def surveyed(afloat, wounds=()):
    navy = Match("sea-battle").game.navy()
    known = {*wounds, *(cell for wound in wounds for cell in navy.grid.around(wound, CORNERS))}
    weights = bytearray(cell not in known for cell in range(100))
    return conclude(crowd.survey(navy, weights, bytes([16] * 6), afloat, list(wounds)))


def test_the_survey_of_one_ship_follows_the_number_of_its_places():
    navy = Match("sea-battle").game.navy()
    alone = conclude(density.survey(10, bytearray([1] * 100), bytes([16] * 6), [4], ()))
    for chances in (alone, surveyed([4])[1]):
        for cell in range(100):
            assert 2 * chances[cell] == chances[0] * len(navy.through(cell, 4)) > 0


def test_among_other_ships_a_boat_is_likelier_in_a_corner_than_in_the_middle():
    boats, ships, guesses = surveyed([1] * 10)
    assert boats[0] > boats[4] > boats[44] and not any(ships) and not guesses


@pytest.mark.parametrize(
    ("wounds", "places"),
    [
        ([0], [(0, 1, 2), (0, 10, 20)]),
        ([1, 2], [(0, 1, 2), (1, 2, 3)]),
        ([0, 3], [(0, 10, 20)]),  # across, it would touch the other
    ],
)
def test_the_last_ship_is_wherever_it_explains_the_first_hit(wounds, places):
    _, ships, guesses = surveyed([3], wounds)
    assert not any(ships)
    assert sorted(place for place, _ in guesses) == places
    assert crowd.CERTAIN - len(guesses) <= sum(chance for _, chance in guesses) <= crowd.CERTAIN


def test_hard_may_probe_past_a_hit_but_a_hint_stays_beside_it():
    grid = Match("sea-battle").game.navy().grid
    probes = 0
    for name in ("a1", "b1", "g1", "a3", "b3", "e3", "h3", "b5"):
        match = start({}, CLASSIC, [name])
        beside = [grid.name(cell) for cell in grid.around(grid.cell(name))]
        assert match.suggest("hard", {"people": [0]}) in beside
        probes += match.suggest("hard") not in beside
    assert probes


def taught(secrets):
    game = Match("sea-battle").game
    memory = {}
    for secret in secrets:
        bot.learn(game, {1: secret}, [1], memory)
    return json.loads(json.dumps(memory))


def first_shots(memory):
    match = Match("sea-battle", seed=3)
    shots = []
    while len(shots) < 12:
        match.game.turn = 0
        shots.append(match.game.navy().grid.cell(match.suggest("hard", memory)))
        match.game.seas[1][shots[-1]] = MISS
    return shots


def test_hard_learns_to_search_the_edge_but_not_for_a_hint():
    game = Match("sea-battle").game
    navy = game.navy()
    memory = taught(navy.spell(scatter(navy, Rng(seed), 0)) for seed in range(10))
    ashore = [
        sum(navy.ashore((cell,)) > 0 for cell in first_shots(known)) for known in ({}, memory)
    ]
    assert ashore[0] < ashore[1] == 12
    assert first_shots(memory | {"people": [0]}) == first_shots({})


def test_hard_remembers_a_fleet_that_is_used_again_and_again():
    navy = Match("sea-battle").game.navy()
    decks = [cell for ship in navy.parse(CLASSIC) for cell in ship]
    assert all(cell in decks for cell in first_shots(taught([CLASSIC] * 3))[:3])
    assert not taught([CLASSIC] * 2)["haunts"]


def test_hard_hides_on_the_edge_from_a_stranger_and_varies_after():
    game = Match("sea-battle").view(1)
    navy = game.navy()

    def ashore(memory):
        secrets = [conclude(bot.hide(game, "hard", Rng(seed), memory)) for seed in range(20)]
        return sum(navy.ashore(ship) > 0 for secret in secrets for ship in navy.parse(secret))

    assert ashore({}) > 140 > 120 > ashore(taught([COAST]))


def test_hard_hides_on_the_edge_of_a_wide_sea_too():
    game = Match("sea-battle", {"size": "20x20"}).view(1)
    navy = game.navy()
    secrets = [conclude(bot.hide(game, "hard", Rng(seed), {})) for seed in range(20)]
    assert sum(navy.ashore(ship) > 0 for secret in secrets for ship in navy.parse(secret)) > 150


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_only_easy_fires_into_water_that_is_known_to_be_empty(level):
    match = Match("sea-battle", {}, 1)
    while match.turn is not None:
        move = match.suggest(level)
        assert match.game.seas[1 - match.turn][match.game.navy().grid.cell(move)] == OPEN
        match.play(move)
