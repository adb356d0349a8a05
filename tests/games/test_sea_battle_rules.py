"""The rules of every preset, and the lies that the check at the end must catch."""

import copy

import pytest

from seatback import IllegalMove, Match
from seatback.engine.rng import Rng
from seatback.engine.thought import conclude
from seatback.games.sea_battle.classic import CLEAR, DOUBT, FLAGGED, GIVEN, LEE, MISS, OPEN, SUNK
from seatback.session.audit import audit

CLASSIC = "a1-d1 f1-h1 a3-c3 e3-f3 h3-i3 a5-b5 d5 f5 h5 j5"
FIVE = "a1-e1 a2-d2 a3-c3 a4-c4 a5-b5"
VOLLEY = "a1-e1 a3-c3 a5-b5 a7-b7"
MINED = CLASSIC + " mine:j10"
SUBBED = CLASSIC + " sub:e5"
SWEPT = CLASSIC + " mine:j10 sweeper:h10"
DUTCH = "a1 b2 c2 d3 d4"
WATER = "j1 j2 j3 j4 j5 j6 j7"
SWEEPERS = {"rules": "house", "mines": "1", "sweepers": "1"}


def start(options, secret, other=None, moves=(), version=None):
    options = {"rules": options} if isinstance(options, str) else options
    match = Match("sea-battle", options, 1, version=version)
    match.hide(0, secret)
    match.hide(1, other or secret)
    for move in moves:
        match.play(move)
    return match


def known(match, owner, name):
    return match.game.seas[owner][match.game.navy().grid.cell(name)]


def decks(match, owner):
    navy = match.game.navy()
    ships = navy.parse(match.secret(owner))[: len(navy.lengths)]
    return [navy.grid.name(cell) for ship in ships for cell in ship]


def verdict(match, log, opened):
    return conclude(audit(match, log, opened, {}))


@pytest.mark.parametrize(
    ("rules", "side", "lengths", "extras"),
    [
        ("classic", 10, "4332221111", ()),
        ("five-ships", 10, "54332", ()),
        ("volley", 10, "5322", ()),
        ("mines", 10, "4332221111", ("mine",)),
        ("submarine", 10, "4332221111", ("sub",)),
        ("grand", 16, "544333222211111", ("mine", "mine", "mine", "sweeper")),
        ("dutchman", 12, "5", ()),
    ],
)
def test_a_preset_has_its_sea_and_fleet(rules, side, lengths, extras):
    navy = Match("sea-battle", {"rules": rules}).game.navy()
    assert (navy.side, "".join(map(str, navy.lengths)), navy.extras) == (side, lengths, extras)


@pytest.mark.parametrize(
    ("rules", "secret", "reason"),
    [
        ("classic", CLASSIC.replace("j5", "j4"), "touch"),
        ("classic", CLASSIC.replace("j5", "i5"), "touch"),
        ("classic", CLASSIC.replace("a5-b5", "a5-b6"), "not straight"),
        ("classic", CLASSIC.replace(" j5", ""), "lengths"),
        ("classic", MINED, "no place"),
        ("five-ships", FIVE.replace("a5-b5", "a4-a5"), "overlap"),
        ("volley", VOLLEY.replace("a7-b7", "c6-d6"), "touch"),
        ("mines", CLASSIC, "lacks a mine"),
        ("mines", CLASSIC + " mine:j6", "touch"),
        ("submarine", CLASSIC + " sub:d5", "overlap"),
        ("dutchman", "a1 b2 c2 d3 d5", "join"),
        ("dutchman", "a1 b2 c2 d3", "5 different"),
        ("dutchman", "a1 b2 c2 d3 d3", "5 different"),
        ("dutchman", "", "5 different"),
    ],
)
def test_an_unlawful_fleet_is_refused(rules, secret, reason):
    with pytest.raises(IllegalMove, match=reason):
        start(rules, secret)


def test_mines_may_touch_if_that_is_agreed():
    match = start({"rules": "mines", "touching": "on"}, CLASSIC + " mine:j6", moves=["j6"])
    assert match.log[1] == "mine" and known(match, 1, "j5") == OPEN


def test_a_hit_or_a_sinking_earns_another_shot_and_a_miss_does_not():
    match = start("classic", CLASSIC, moves=["a5", "b5"])
    assert match.turn == 0
    match.play("j10")
    assert (match.turn, match.log) == (1, ["a5", "hit", "b5", "sunk", "j10", "miss"])


def test_water_round_a_wreck_is_dotted_and_may_still_be_shot_once():
    match = start("classic", CLASSIC, moves=["d5"])
    assert [known(match, 1, name) for name in ("d5", "c4", "e5", "d7")] == [
        SUNK,
        CLEAR,
        CLEAR,
        OPEN,
    ]
    match.play("e5")
    match.play("j10")
    with pytest.raises(IllegalMove, match="already shot"):
        match.play("e5")


def test_five_ships_has_one_shot_a_turn_and_names_the_length_sunk():
    match = start("five-ships", FIVE, moves=["a5", "j1", "b5"])
    assert match.log == ["a5", "hit", "j1", "miss", "b5", "sunk:2"]
    assert match.turn == 1 and known(match, 1, "c5") == OPEN


@pytest.mark.parametrize(("options", "secret"), [("classic", CLASSIC), (SWEEPERS, SWEPT)])
def test_sinking_every_ship_wins_with_mines_or_without(options, secret):
    match = start(options, secret)
    for name in decks(match, 1):
        match.play(name)
    assert (match.turn, match.winners, match.scores) == (None, [0], [10, 0])


def test_a_salvo_is_answered_by_counts_and_the_turn_passes():
    match = start("volley", VOLLEY, moves=["a1 c1 a3 j1 j2 j3 j4"])
    assert (match.log[1], match.turn) == ("hits:2,1,0,0", 1)
    assert known(match, 1, "a1") == known(match, 1, "j1") == DOUBT
    match.play(WATER)
    assert known(match, 0, "j1") == MISS


@pytest.mark.parametrize("salvo", [WATER[:-3], WATER + " j8", WATER[:-2] + "j1"])
def test_a_salvo_is_a_different_cell_for_each_gun(salvo):
    with pytest.raises(IllegalMove, match="7 different"):
        start("volley", VOLLEY, moves=[salvo])


@pytest.mark.parametrize(
    ("salvo", "guns"),
    [("a1 b1 c1 d1 e1 j1 j3", 4), ("a3 b3 c3 j1 j3 j5 j7", 5), ("a5 b5 j1 j3 j5 j7 j9", 6)],
)
def test_a_sunk_ship_takes_its_guns_with_it(salvo, guns):
    match = start("volley", VOLLEY, moves=[salvo])
    assert {len(move.split()) for move in match.moves()} == {guns}


def test_the_order_of_equal_ships_does_not_tell_where_they_lie():
    match = start("volley", VOLLEY, moves=["a7" + WATER[2:], WATER, "a5 b7 i1 i2 i3 i4 i5"])
    assert match.log[1::4] == ["hits:0,0,1,0", "hits:0,0,1,1"]
    assert match.game.logs[1][2:] == [(1, 2), (2,)]


def test_a_wreck_is_marked_only_once_the_log_proves_its_place():
    match = start("volley", VOLLEY, moves=["a5 b5 j1 j3 j5 j7 j9"])
    assert [known(match, 1, name) for name in ("a5", "c6", "j1")] == [SUNK, CLEAR, MISS]
    match = start("volley", VOLLEY, moves=["a5 b5 j1 j2 j5 j7 j9"])
    assert [known(match, 1, name) for name in ("a5", "c6", "j1")] == [DOUBT, OPEN, DOUBT]


def test_a_mine_costs_a_deck_that_stays_afloat_and_the_turn():
    match = start("mines", MINED, moves=["j10"])
    assert match.turn == 0 and sorted(match.moves()) == sorted("give:" + n for n in decks(match, 0))
    match.play("give:d5")
    assert (match.turn, known(match, 0, "d5"), match.scores) == (1, GIVEN, [0, 0])
    match.play("d5")
    assert match.log == ["j10", "mine", "give:d5", "d5", "sunk"]


@pytest.mark.parametrize("move", ["give:j9", "give:j10", "give:h10", "give:a1", "b1"])
def test_only_an_unhit_deck_pays_for_a_mine(move):
    match = start(SWEEPERS, SWEPT, moves=["a10", "a1", "a10", "j10"])
    with pytest.raises(IllegalMove):
        match.play(move)


def test_a_sweeper_costs_a_live_mine_if_there_is_one():
    match = start(SWEEPERS, SWEPT, moves=["h10"])
    assert match.moves() == ["give:j10"]
    match.play("give:j10")
    assert (match.turn, known(match, 0, "j10")) == (1, FLAGGED)
    match = start(SWEEPERS, SWEPT, moves=["a10", "j10", "give:a1", "h10"])
    assert (match.log[-1], match.turn) == ("sweeper", 1)


def test_the_submarine_fires_back_and_that_earns_nothing():
    match = start("submarine", SUBBED, CLASSIC + " sub:e1", ["j10", "e5"])
    assert (match.log[2:], match.turn) == (["e5", "sub", "miss"], 1)
    match = start(
        "submarine", SUBBED, "a1-d1 f1-h1 a3-c3 e3-f3 h3-i3 a5-b5 d7 f7 h7 j7 sub:d5", ["d5"]
    )
    assert (match.log, match.turn, match.scores) == (["d5", "sub", "sunk"], 0, [1, 1])


def test_two_submarines_on_one_cell_sink_each_other_and_stop():
    assert start("submarine", SUBBED, moves=["e5"]).log == ["e5", "sub", "sub"]


def test_water_round_a_wreck_is_not_proved_empty_while_the_submarine_lives():
    match = start("submarine", SUBBED, moves=["d5"])
    assert known(match, 1, "c5") == LEE
    match.play("e5")
    assert known(match, 1, "c5") == CLEAR


def test_the_submarine_must_be_sunk_and_if_both_fleets_go_down_it_is_a_draw():
    match = start("submarine", SUBBED)
    for name in [*decks(match, 1), "j10", *decks(match, 0)]:
        match.play(name)
    assert match.turn == 1
    match.play("e5")
    assert (match.turn, match.winners) == (None, [])


def alone(options="submarine", version=None):
    """Seat 0 has sunk everything but the submarine, which is at e5."""
    match = start(options, SUBBED, version=version)
    for name in decks(match, 1):
        match.play(name)
    return match


def test_sonar_narrows_the_fog_to_where_the_last_submarine_can_be():
    match = alone()
    for name in ("h7", "j10", "b8"):
        match.play(name)
    assert match.log[-5::2] == ["miss:3", "miss", "miss:3"]
    names = [match.game.navy().grid.name(cell) for cell in match.game.cells(1, OPEN, LEE)]
    assert names == ["e5", "e6", "e7", "e8", "e9", "e10"]


def test_sonar_is_silent_while_a_ship_is_afloat():
    assert start("submarine", SUBBED, moves=["h7"]).log == ["h7", "miss"]


@pytest.mark.parametrize(("submarine", "version"), [("silent", None), ("on", 1)])
def test_there_is_no_sonar_if_that_is_agreed_or_the_match_is_older(submarine, version):
    match = alone({"submarine": submarine}, version)
    match.play("h7")
    assert match.log[-1] == "miss" and len(match.game.cells(1, OPEN, LEE)) == 79
    assert Match.loads(match.dumps()).game == match.game


@pytest.mark.parametrize("answer", ["miss", "miss:0", "miss:8", "miss:03", "miss:x", "hit"])
def test_an_echo_that_no_submarine_could_give_is_refused(answer):
    game = alone().game
    game.play("h7")
    assert game.moves() == [f"miss:{away}" for away in range(1, 8)] + ["sub"]
    with pytest.raises(IllegalMove, match="could answer"):
        game.play(answer)


def test_a_false_echo_is_caught():
    match = alone()
    assert verdict(match, [*match.log, "h7", "miss:3"], {1: SUBBED}) == ""
    assert "truth: miss:3" in verdict(match, [*match.log, "h7", "miss:4"], {1: SUBBED})


def test_the_dutchman_escapes_a_deck_shorter_and_the_shooter_goes_on():
    match = start("dutchman", DUTCH, moves=["b2"])
    assert (match.turn, match.moves()) == (1, ["escape", "stay"])
    for wrong in ("h1 h2 h3 h4 h5", "a1 b2 c3 d4", "h1 h2 h3 h5"):
        with pytest.raises(IllegalMove):
            match.play("escape|" + wrong)
    match.play("escape|h1 i2 h3 h4")
    assert (match.turn, match.log[2], match.log[3][:5]) == (0, "escape", "seal:")
    assert "h1" not in " ".join(match.log) + repr(match.view(0))
    match.play("c2")
    assert match.log[-1] == "miss"


@pytest.mark.parametrize(("escapes", "count"), [("2", 2), ("any", 4), ("0", 0)])
def test_the_dutchman_has_only_so_many_escapes(escapes, count):
    match = start({"rules": "dutchman", "escapes": escapes}, DUTCH)
    while match.turn is not None:
        afloat = [name for name in match.secret(1).split() if name in match.moves()]
        match.play("escape" if match.turn else afloat[0])
    assert (match.log.count("escape"), match.log[-1], match.winners) == (count, "sunk", [0])


@pytest.mark.parametrize(
    ("escapes", "version", "turn"), [("2", None, 0), ("7", None, 0), ("any", None, 1), ("2", 1, 1)]
)
def test_the_last_deck_escapes_only_by_the_sources_rule_or_in_an_older_match(
    escapes, version, turn
):
    moves = ["a1", "stay", "b2", "stay", "c2", "stay", "d3"]
    options = {"rules": "dutchman", "escapes": escapes}
    assert start(options, DUTCH, moves=moves, version=version).turn == turn


def test_a_dutchman_with_no_room_must_stay():
    match = start({"rules": "dutchman", "size": "6x6"}, "a1 b1 c1 d1 e1")
    match.game.seas[1][5:] = bytes([MISS]) * 31
    match.play("c1")
    assert (match.turn, match.log) == (0, ["c1", "hit"])


def test_undo_takes_back_an_escape():
    match = start("dutchman", DUTCH, moves=["b2", "escape|h1 i2 h3 h4"])
    match.undo()
    match.play("escape|k1 k2 k3 k4")
    assert match.chain(1) == DUTCH + "|k1 k2 k3 k4"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_handicap_shows_three_decks_before_the_first_shot(seat):
    match = start({"handicap": str(seat)}, CLASSIC)
    told = match.log[0][5:].split(",")
    assert len(told) == 3 and set(told) < set(decks(match, 1 - seat))
    assert (match.turn, len(match.game.cells(1 - seat, GIVEN))) == (0, 3)
    assert not match.game.cells(seat, GIVEN)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"size": "6x6"}, "too big for a sea of 6x6"),
        ({"rules": "grand", "size": "8x8"}, "too big"),
        ({"size": "7x7", "mines": "5"}, "too big"),
        ({"size": "21x21"}, "6 to 20"),
        ({"size": "8x9"}, "square"),
        ({"fleet": "7"}, "1 to 6"),
        ({"fleet": ",".join("1" * 16)}, "1 to 15"),
        ({"mines": "6"}, "0 to 5"),
        ({"ships": "maybe"}, "apart or touch"),
        ({"columns": "republic"}, "ten different"),
        ({"columns": "battleship"}, "ten different"),
        ({"rules": "volley", "mines": "1"}, "no mines"),
        ({"rules": "volley", "fleet": "2,2,2,2,2"}, "4 ships"),
    ],
)
def test_what_cannot_be_played_is_refused_at_once(options, reason):
    with pytest.raises(ValueError, match=reason):
        Match("sea-battle", options)


@pytest.mark.parametrize(
    "options",
    [
        {"size": "7x7"},
        {"size": "6x6", "fleet": "6,6,6,6,6,6", "ships": "touch"},
        {"size": "11x11", "rules": "grand"},
    ],
    ids=str,
)
def test_a_fleet_that_only_just_fits_is_still_dealt_lawfully_and_variously(options):
    game = Match("sea-battle", options).game
    secrets = {game.make_secret(0, Rng(seed)) for seed in range(10)}
    assert len(secrets) > 1 and all(game.read_secret(0, secret) == secret for secret in secrets)


@pytest.mark.parametrize(
    ("options", "played", "opened", "moves", "lie"),
    [
        ("volley", VOLLEY, VOLLEY.replace("a7-b7", "j1-j2"), [WATER], "truth: hits:0,0,2,0"),
        ("mines", MINED, CLASSIC + " mine:a10", ["j10"], "said mine"),
        ("mines", MINED, MINED.replace("d5", "d7"), ["a10", "j10", "give:d5"], "forbids GIVE:D5"),
        (SWEEPERS, SWEPT, SWEPT.replace("j10", "j8"), ["a10", "h10", "give:j10"], "forbids"),
        ("submarine", SUBBED, SUBBED.replace("e5", "e7"), ["e5"], "said sub"),
        ("dutchman", DUTCH, DUTCH + "|k1 k2 k3 k4", ["b2", "escape|h1 h2 h3 h4"], "changed"),
        ("dutchman", DUTCH, DUTCH + "|h1 h2 h3 h9", ["b2", "escape|h1 h2 h3 h4"], "breaks"),
        ("dutchman", DUTCH, DUTCH, ["b2", "escape|h1 h2 h3 h4"], "changed"),
        ({"handicap": "0"}, CLASSIC, CLASSIC.replace("5", "9"), [], "said tell:"),
    ],
)
def test_a_lie_is_caught_and_the_truth_is_not(options, played, opened, moves, lie):
    match = start(options, played, moves=moves)
    assert verdict(match, match.log, {1: match.chain(1)}) == ""
    assert lie in verdict(match, match.log, {1: opened})


def test_a_lie_about_a_dying_shot_is_caught():
    match = start("submarine", SUBBED, CLASSIC + " sub:e1", ["j10", "e5"])
    opened = CLASSIC.replace("d5 f5", "e5 f7") + " sub:e1"
    assert "truth: sunk" in verdict(match, match.log, {1: opened})


def test_a_dutchman_that_moves_without_saying_so_is_caught():
    match = start("dutchman", DUTCH, moves=["b2", "stay"])
    assert "truth: hit" in verdict(match, [*match.log, "c2", "miss"], {1: DUTCH})


@pytest.mark.parametrize(
    ("rules", "shot", "answer"),
    [
        ("classic", "a1", "mine"),
        ("classic", "a1", "sunk:1"),
        ("five-ships", "a1", "sunk:2"),
        ("volley", WATER, "hits:0,4,0,0"),
        ("volley", WATER, "hits:5,3,0,0"),
        ("volley", WATER, "hit"),
        ("dutchman", "a1", "sunk"),
    ],
)
def test_an_answer_that_no_fleet_could_give_is_refused_at_once(rules, shot, answer):
    with pytest.raises(ValueError, match="line 6"):
        Match.loads(f"game: sea-battle\nrules: {rules}\nsecret 1: ?\n\n{shot}\n{answer}")


@pytest.mark.parametrize("rules", ["classic", "mines", "volley", "dutchman"])
def test_a_deep_copy_of_a_match_plays_on_by_itself(rules):
    match = Match("sea-battle", {"rules": rules}, 1)
    match.play(match.suggest("easy"))
    before = match.dumps()
    twin = copy.deepcopy(match)
    move = twin.suggest("easy")
    twin.play(move)
    assert match.dumps() == before and match.game != twin.game
    match.play(move)
    assert match.dumps() == twin.dumps() and match.game == twin.game
