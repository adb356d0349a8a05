"""Each preset through the buttons. The shared tests play `classic` in these three ways."""

import json

import pytest

from seatback import Match
from seatback.engine.rng import Rng
from seatback.games.sea_battle.classic import DOUBT, GIVEN, HIT, LEE, MISS, OPEN
from seatback_host import Cable
from seatback_host.testing.matches import saves_for
from seatback_host.testing.player import Player, finish, invite

CLASSIC = "a1-d1 f1-h1 a3-c3 e3-f3 h3-i3 a5-b5 d5 f5 h5 j5"
VOLLEY = "a1-e1 a3-c3 a5-b5 a7-b7"
WATER = "j1 j2 j3 j4 j5 j6 j7"
PRESETS = ["five-ships", "volley", "mines", "submarine", "grand", "dutchman"]


def saved(player, linked=False):
    name = "sea-battle.link.txt" if linked else "sea-battle.txt"
    return Match.loads((player.unit.folder / "saves" / name).read_bytes())


@pytest.fixture
def seated(make):
    """A player who is to move after these moves, with both sides' secret the same."""

    def seated(options, secret, moves=()):
        match = Match("sea-battle", options, 1)
        for seat in (0, 1):
            match.hide(seat, secret)
        for move in moves:
            match.play(move)
        player = Player(make(saves=saves_for(match)))
        player.unit.wait(500)
        return player

    return seated


def hiding(make, options):
    player = Player(make("sea-battle", options))
    player.start()
    player.wait_for("Ready")
    return player


def own_secret(player):
    player.unit.wait(500)
    play = player.unit.shell.stack.top()
    return saved(player).secret(play.session.people[0])


def rush(players):
    """Play to the end with few shots, by pointing at pieces as a hint points: the extras first."""
    plays = [player.unit.shell.stack.top() for player in players]
    for _ in range(2000):
        if all(player.sees("Next") for player in players):
            return
        for player, play in zip(players, plays, strict=True):
            if play.deciding():
                play.playback.view.hint(sharp_move(play.referee, plays))
            if not player.sees("Next"):
                player.press("A")
                player.unit.wait(750)
    pytest.fail(f"no end came: {[player.unit.text() for player in players]}")


def sharp_move(referee, plays):
    game = referee.game
    navy, owner = game.navy(), 1 - game.turn
    if game.owed == "escape":
        return "escape|" + game.make_secret(game.turn, Rng(referee.length))
    if game.owed:
        return referee.moves()[0]
    fleet = navy.parse(max(play.referee.secret(owner) for play in plays))
    unshot = game.cells(owner, OPEN, LEE, GIVEN)
    cells = [cell for ship in reversed(fleet) for cell in ship if cell in unshot]
    water = [cell for cell in game.cells(owner, OPEN) if cell not in cells]
    cells = cells + water if game.shots[owner] else water
    guns = game.guns(game.turn) if hasattr(game, "guns") else 1
    return " ".join(navy.grid.name(cell) for cell in cells[:guns])


@pytest.mark.parametrize("against", ["hard", "person", "cable"])
@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_match(rules, against, make):
    linked = against == "cable"
    players = [Player(make("sea-battle", {"rules": rules}, "normal" if linked else against))]
    if linked:
        players.append(Player(make()))
        Cable(players[0].unit, players[1].unit)
        invite(*players)
    else:
        players[0].start()
    players[0].unit.wait(100)
    rush(players)
    match = saved(players[0], linked)
    assert match.turn is None and match.dumps() == saved(players[-1], linked).dumps()
    words = players[0].unit.text()
    assert all(str(count) in words for count in match.game.shots + match.scores)


def test_a_dutchman_that_opens_another_escape_than_it_sealed_is_caught_over_the_cable(make):
    players = [Player(make("sea-battle", {"rules": "dutchman", "size": "6x6"})), Player(make())]
    Cable(players[0].unit, players[1].unit)
    invite(*players)
    players[0].unit.wait(200)
    referee = players[1].unit.shell.stack.top().referee
    honest = referee.chain
    referee.chain = lambda seat: (
        honest(seat) if referee.game.turn is not None else honest(seat).split("|")[0]
    )
    while not players[0].sees("Rematch"):
        for player in players:
            player.nudge()
    assert "|" in honest(1 - referee.absent[0])
    assert players[0].sees("cheat") and players[0].sees("changed")


def test_a_handicap_crosses_the_cable_and_passes_the_check(make):
    options = {"rules": "house", "size": "6x6", "fleet": "3,2,2,1", "handicap": "1"}
    players = [Player(make("sea-battle", options)), Player(make())]
    Cable(players[0].unit, players[1].unit)
    invite(*players)
    finish(players)
    assert saved(players[0], True).log[0].startswith("tell:")
    assert not any(player.sees("cheat") for player in players)


def test_a_fleet_that_cannot_fit_is_refused_on_the_set_up_screen(make):
    player = Player(make("sea-battle", {"rules": "house", "size": "6x6"}))
    player.start()
    assert player.sees("will not work") and player.sees("too big")


def test_the_bot_remembers_the_persons_fleet_after_a_match(make):
    player = Player(make("sea-battle", {"rules": "house", "size": "6x6", "fleet": "3,2,2,1"}))
    player.start()
    finish([player])
    memory = json.loads((player.unit.folder / "saves/sea-battle.json").read_text())["memory"]
    match = saved(player)
    fleet = match.game.navy().parse(match.secret(memory["people"][0]))
    assert memory["decks"][0] == sorted(cell for ship in fleet for cell in ship)


def test_a_ship_is_moved_by_hand_and_not_dropped_too_close(make):
    player = hiding(make, {})
    view = player.unit.shell.stack.top().playback.view
    view.fleet = view.navy.parse(CLASSIC)
    player.press("DOWN", "A", "A", "DOWN", "A")
    assert player.sees("may not touch")
    player.press(*["DOWN"] * 5, "B", "A", "B", "A")
    assert own_secret(player) == CLASSIC.replace("a1-d1", "a7-a10")


def test_b_shuffles_the_fleet(make):
    player = hiding(make, {})
    before = player.unit.screen().tobytes()
    player.press("B")
    assert player.unit.screen().tobytes() != before and player.sees("Shuffle")


@pytest.mark.parametrize(("rules", "keys"), [("classic", "A A A B"), ("dutchman", "A A")])
def test_b_asks_before_it_shuffles_what_was_placed_by_hand(make, rules, keys):
    player = hiding(make, {"rules": rules})
    player.press("DOWN", *keys.split())
    before = player.unit.screen().tobytes()
    player.press("B")
    assert player.sees("B again")
    player.press("DOWN", "UP")
    assert player.unit.screen().tobytes() == before
    player.press("B")
    assert player.unit.screen().tobytes() != before and not player.sees("B again")


def test_the_sight_stands_clear_of_the_hit_inside_it(seated):
    screen = seated({}, CLASSIC, ["e3"]).unit.screen()
    cell_and_gap = screen.crop((25, 13, 32, 20))
    assert cell_and_gap.getbbox() == (1, 1, 6, 6) and screen.getpixel((24, 12))


def test_the_screen_wastes_no_shot_on_dotted_water(seated):
    player = seated({}, CLASSIC, ["d5"])
    player.press("RIGHT", "A")
    assert player.sees("No ship") and len(saved(player).log) == 2


def test_a_word_names_the_columns_but_not_the_moves(seated):
    player = seated({"columns": "respublika"}, CLASSIC)
    assert "U5" in player.unit.text()
    player.press("A")
    assert saved(player).log[0] == "e5"


def test_spaceships_change_the_picture(seated):
    sea, space = (seated({"look": look}, CLASSIC, ["a5", "b5"]) for look in ("sea", "space"))
    assert sea.sees("sunk!") and space.sees("boom!")
    assert (
        len({player.unit.screen().crop((0, 0, 63, 63)).tobytes() for player in (sea, space)}) == 2
    )


def test_a_salvo_is_marked_cell_by_cell_and_a_mark_can_be_taken_back(seated):
    player = seated({"rules": "volley"}, VOLLEY)
    player.press("A", "A", *["DOWN", "A"] * 7)
    assert player.sees("Fire") and not saved(player).log
    player.press("B", "RIGHT", "A", "A")
    assert saved(player).log[0] == "e6 e7 e8 e9 e10 e1 f2"


def test_b_takes_back_a_mark_of_an_unfinished_salvo(seated):
    player = seated({"rules": "volley"}, VOLLEY)
    player.press("A", "RIGHT", "A", "RIGHT", "B", *["DOWN", "A"] * 6, "A")
    assert saved(player).log[0] == "e5 f6 f7 f8 f9 f10 f1"


def test_b_shows_the_shots_that_may_have_hit_each_struck_ship_in_turn(seated):
    moves = ["a1" + WATER[2:], WATER, "a3 h1 h2 h3 h4 h5 h6", WATER.replace("j", "i")]
    player = seated({"rules": "volley"}, VOLLEY, moves)
    view = player.unit.shell.stack.top().playback.view
    player.unit.wait(1000)
    marked = set()
    for _ in range(2):
        player.press("B")
        marked.add(tuple(view.tiles(1)[cell] == DOUBT for cell in (0, 20)))
    assert marked == {(True, False), (False, True)}


@pytest.mark.parametrize("seed", range(3))
def test_what_the_screen_works_out_from_salvos_is_true(seated, seed):
    match = Match("sea-battle", {"rules": "volley"}, seed)
    for seat in (0, 1):
        match.hide(seat, VOLLEY)
    moves = []
    for _ in range(10):
        moves.append(match.suggest("normal"))
        match.play(moves[-1])
    view = seated({"rules": "volley"}, VOLLEY, moves).unit.shell.stack.top().playback.view
    while view.clock:
        view.tick(0)
    decks = {cell for ship in view.navy.parse(VOLLEY) for cell in ship}
    tiles = view.tiles(1)
    judged = [cell for cell in match.game.cells(1, DOUBT) if tiles[cell] in (HIT, MISS)]
    assert judged and all((cell in decks) == (tiles[cell] == HIT) for cell in judged)


@pytest.mark.parametrize(
    ("look", "words"), [("sea", "Destroyer sunk!"), ("space", "Transport lost!")]
)
def test_a_ship_is_named_as_it_goes_down(seated, look, words):
    player = seated({"look": look}, CLASSIC, ["a5"])
    player.press("RIGHT", "A")
    player.wait_for(words)


def test_a_wide_sea_is_shot_in_its_far_corner_and_b_shows_ones_own(seated):
    options = {"size": "20x20"}
    player = seated(options, CLASSIC)
    player.press("B")
    assert player.sees("Your fleet")
    player.press("A", *["RIGHT", "DOWN"] * 10, "A")
    assert saved(player).log[0] == "t20"


def test_the_deck_to_give_up_is_picked_from_ones_own_ships(seated):
    player = seated({"rules": "mines"}, CLASSIC + " mine:j10", ["j10"])
    assert player.sees("Show one")
    player.press("LEFT", "A")
    assert saved(player).log[2] == "give:j5"


def test_sonar_says_how_far_off_the_last_submarine_is(seated):
    options = {"size": "6x6", "fleet": "1", "submarine": "on"}
    player = seated(options, "f6 sub:a6", ["f6"])
    assert player.sees("a sub")
    player.unit.press("UP")
    player.unit.press("A")
    player.wait_for("Sub 5 away")


def test_the_dutchman_is_slid_turned_and_drawn_and_survives_a_restart(seated):
    player = seated({"rules": "dutchman"}, "a1 b1 c1 d1 e1", ["c1"])
    player.unit.shell.stack.top().playback.view.hint("escape|a2 b2 c2 d2")
    player.press("DOWN", "DOWN", "A", "UP", "A", "A")
    assert player.sees("keep off")
    player.press("DOWN", "DOWN", "A", "B", "A")  # upright, from a1 to a4
    player.press("UP", "A", "DOWN", "RIGHT", "A", "B", "A")  # its first deck goes to b5
    player.unit.power_cycle()
    assert saved(player).chain(1) == "a1 b1 c1 d1 e1|a2 a3 a4 b5"
    player.wait_for("shot")
