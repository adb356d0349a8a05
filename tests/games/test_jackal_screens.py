"""Jackal through the buttons, and its bots."""

import inspect
import re
import statistics
from itertools import groupby

import pytest

from seatback import Match, games
from seatback.engine.referee import Referee
from seatback.engine.rng import Rng
from seatback.engine.thought import conclude
from seatback.games.jackal import bot, captions, ways
from seatback.games.jackal import tiles as t
from seatback.games.jackal.places import STATION
from seatback.games.jackal.view import Screen
from seatback.shell.shell import MOST_MOVES
from seatback.ui.canvas import FOOT
from seatback.ui.message import Message
from seatback.ui.sheet import width, wrap
from seatback.ui.view import Table
from seatback_host import Cable
from seatback_host.sim.reading import ReadingCanvas
from seatback_host.testing.matches import saves_for
from seatback_host.testing.player import Player, finish, invite
from workbench.bench.budgets import stack_limit
from workbench.emulator.rig import Rig, seatback_uf2
from workbench.makers import jackal_tiles
from workbench.players.jackal import Scene, long_match, split_four, steer, steered_match


class Stage:
    """The screen of a `Scene`, without the shell."""

    def __init__(self, layout="", **options):
        self.scene = Scene(layout, **options)
        table = Table(["You", "P2", "P3", "P4"], [0], {}, Rng(0), you=0)
        self.view = Screen(table, self.scene.game.view(0))
        self.view.mine = True
        self.view.begin()

    def press(self, keys):
        for key in keys.split():
            self.view.press(key)
        return self.view.tick(30)

    def look(self):
        canvas = ReadingCanvas()
        self.view.draw(canvas)
        assert not canvas.spoilt()
        return canvas

    def words(self):
        return [words.text for words in self.look().words]

    def caption(self):
        return " ".join(words.text for words in self.look().words if 23 <= words.y < FOOT)

    def film(self, moves):
        """Each picture of a show, and its caption."""
        view, game, film = self.view, self.scene.game, []
        view.mine, view.showing = False, True
        for move in moves.split():
            events = game.play(move)
            view.game = game.view(0)
            for event in events:
                film += [(bytes(self.look().pixels), self.caption()) for _ in view.show(event)]
        return film

    def story(self, moves):
        """The captions of a show in order, each with the milliseconds for which it stays."""
        view, game, story = self.view, self.scene.game, []
        view.mine, view.showing = False, True
        aimed = self.caption()
        for move in moves.split():
            events = game.play(move)
            view.game = game.view(0)
            for event in events:
                story += [(self.caption(), ms) for ms in view.show(event)]
        runs = groupby(story, lambda picture: picture[0])
        return [(words, sum(ms for _, ms in run)) for words, run in runs if words != aimed]


def test_the_sheets_are_what_the_script_makes_and_every_tile_has_its_own_picture():
    assert all(games.read("jackal", name) == data for name, data in jackal_tiles.make().items())
    stage = Stage("n1@e5")
    pictures = set()
    kinds = [tile for tile in range(t.HIDDEN + 2) if tile == t.unturned(tile)]
    for tile in kinds:
        stage.view.game.tiles[stage.scene.cell("g7")] = tile
        pictures.add(bytes(stage.look().pixels))
    assert len(pictures) == len(kinds) == 56


@pytest.mark.parametrize("family", [True, False])
def test_the_panel_says_what_every_tile_under_the_cursor_does(family):
    lines = {}
    for tile in range(t.COIN):
        stage = Stage("n1@e5")
        stage.view.table.family = family
        stage.view.game.tiles[stage.scene.cell("g5")] = tile
        stage.press("A RIGHT RIGHT")
        lines[t.name(tile)] = stage.caption()
    assert lines["ice"] == "Ice: he repeats his step"
    assert lines["rum2"].startswith(("Lemonade" if family else "Rum") + ": 2 bottles")
    assert len(set(lines.values())) == len(lines) - 5  # only arrows share their words


def test_no_caption_is_cut_short_or_too_long_for_the_panel():
    source = "".join(path.read_text("utf-8") for path in jackal_tiles.FOLDER.glob("*.py"))
    said = set(re.findall(r'[^"]"((?:[A-Z][^"{}\n]*)?: [a-z\d][^"{}\n]+)"', source))
    said -= set(captions.NOTES.values())  # tips have a box of their own
    barred = re.findall(r'return "([^"]+)"', inspect.getsource(ways.Ways.barred))
    said |= {"No choice: " + words for words in [*barred, *ways.NO_LOADS.values()]}
    scene = Scene("n1@e5")
    for tile in range(t.COIN):
        scene.game.tiles[scene.cell("e5")] = tile
        said |= {captions.of_piece(scene.game, 0), captions.of_tile(tile, True)}
    said = {captions.about(caption, 0, ours) for caption in said for ours in (True, False)}
    assert len(said) > 130 and "Pirate: at the carramba" in said
    parts = [caption.split(": ") for caption in said]
    assert not [(title, words) for title, words in parts if len(wrap(words, 62)) > 2]
    assert not [title for title, _ in parts if width(title + ":") > 62]


def test_a_tip_names_its_tile_and_leaves_the_turn_in_sight():
    for tile in range(t.DEEP):
        caption = captions.of_tile(tile, True)
        title = captions.title(caption)
        words = captions.NOTES.get(title, caption)
        tip = Message(words, Screen.message_x)
        assert title.lower() in words.lower() and tip.x and len(tip.lines) <= 3


def test_the_tiles_that_a_piece_can_go_to_are_fenced_and_another_says_why_not():
    stage = Stage("n1@e5 d4=cannibal")
    stage.press("A")
    canvas = stage.look()
    assert [canvas.pixel(x, 13) for x in (19, 31, 43)] == [0, 1, 1]  # above d4, e4 and f4
    assert canvas.pixel(19, 25)  # below d4
    with pytest.raises(ValueError, match="deadly"):
        stage.press("UP LEFT A")


def test_a_is_offered_only_where_the_piece_can_go():
    stage = Stage("n1@e5")
    stage.press("A")
    assert stage.caption() == "Where to? use the d-pad" and "Go" not in stage.words()
    stage.press("RIGHT")
    assert "Go" in stage.words()
    stage.press("RIGHT")
    assert stage.caption() == "Meadow: nothing here" and "Go" not in stage.words()


def test_a_ship_is_told_to_sail_and_not_that_gold_sinks():
    stage = Stage()
    stage.press("RIGHT A RIGHT")
    assert stage.caption() == "Sail: along the shore" and stage.press("A") == "ship-h1"


def test_going_from_piece_to_piece_asks_nothing_of_the_rules():
    stage = Stage("n1@e5 n2@h8 coin@h8")
    stage.view.game.refusal = None
    pictures = set()
    for _ in range(4):
        stage.press("RIGHT")
        pictures.add(bytes(stage.look().pixels))
    assert len(pictures) == 4


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        ("cave", "To free him: find one more cave"),
        ("trap", "Trapped: send a friend here"),
        ("barrel", "Asleep: wakes up next turn"),
    ],
)
def test_a_piece_that_cannot_move_can_be_reached_and_says_why(tile, words):
    stage = Stage("n1@e4 e5=?")
    stage.view.game = stage.scene.play(f"p1-e5 tile:{tile}").game.view(0)
    stage.view.begin()
    assert "Pick" in stage.words()
    assert (
        not stage.press("DOWN DOWN A") and stage.caption() == words and "Pick" not in stage.words()
    )
    stage.view.hint("p2-g2")
    assert stage.press("A") == "p2-g2"


@pytest.mark.parametrize("hurried", [False, True])
def test_a_tip_goes_with_its_tile_and_is_kept_back_in_a_hurry(hurried):
    stage, told = Stage("n1@e4 e5=?"), []
    view = stage.view
    view.table.tell = told.append
    view.table.explain = lambda name, words: told.append(name) or 2000
    for event in stage.scene.play("p1-e5 tile:cave").events:
        for ms in view.show(event):
            view.tick(ms // 8 if hurried else ms)
    assert told == ([] if hurried else ["Cave", ""]) and not view.clock


def test_the_last_idle_turns_are_counted_down():
    stage, told = Stage(players="2", island="cove"), []
    stage.view.table.tell = told.append
    for stage.view.game.idle in (28, 30, 38, 39):
        stage.view.begin()
    assert [words.split("\n")[0] for words in told] == [f"Turns left: {n}" for n in (5, 1, 1)]


def test_a_newcomer_is_told_both_ways_in_which_a_match_ends():
    stage, told = Stage(players="2", island="cove"), []
    stage.view.table.explain = lambda name, words: told.append(words)
    stage.view.game.gold[0] = 1
    for stage.view.game.idle in (0, 12):
        stage.view.begin()
    assert "cannot be caught" in told[0] and "within 14 turns" in told[1]


def test_all_the_news_that_the_rules_can_tell_has_its_words():
    source = "".join(path.read_text("utf-8") for path in jackal_tiles.FOLDER.glob("*.py"))
    told = re.findall(r'(?:\.tell\(|\.kill\(.*|news: str = )"([a-z ]+)"', source)
    assert set(told) == set(captions.NEWS)


def test_b_shows_the_whole_island_until_a_piece_is_picked():
    def picture(layout, keys):
        stage = Stage("n1@e5 " + layout)
        stage.press(keys)
        return bytes(stage.look().pixels)

    far = ("", "k10=?", "e1@k10", "s1@k10", "n2@k10", "coin@k10")
    for keys, different in (("", 1), ("B", len(far)), ("B A", 1), ("B B", 1)):
        assert len({picture(layout, keys) for layout in far}) == different


def test_a_carrier_is_shown_where_his_ship_lies_when_it_is_out_of_sight():
    def picture(ship):
        stage = Stage("n1@g7 coin@g7 n2@e5 n3@e5")
        stage.view.game.ships[0] = stage.scene.cell(ship)
        stage.press("A")
        return bytes(stage.look().pixels)

    assert len({picture("c1"), picture("g1"), picture("k1")}) == 3


@pytest.mark.parametrize(
    ("gold", "lost", "words"),
    [([20, 3], 0, "18 ahead, only 16 left"), ([3, 3], 33, "All the gold is gone")],
)
def test_the_ending_counts_the_coins_and_says_why_it_is_over(gold, lost, words):
    stage = Stage("n1@g2 coin@g2", players="2")
    stage.scene.game.gold[:], stage.scene.game.lost = gold, lost
    stage.film("p1-g1:coin")
    counting = {bytes(stage.look().pixels) for _ in stage.view.ending()}
    assert len(counting) == gold[0] + 2 and {"You win!", words} <= set(stage.words())


def test_a_coin_goes_along_unless_b_drops_it_or_it_cannot():
    layout = "n1@e5 coin@e5 e4=?"
    assert Stage(layout).press("A DOWN A") == "p1-e6:coin"
    assert Stage(layout).press("A UP A") == "p1-e4"
    stage = Stage(layout)
    stage.press("A DOWN")
    assert "Drop" in stage.words() and stage.press("B A") == "p1-e6"


def test_a_fork_asks_its_question_and_each_key_picks_its_own_way():
    def fork():
        stage = Stage("n1@e4")
        stage.scene.game.tiles[stage.scene.cell("e5")] = t.FOUR_ARROWS
        stage.view.game = stage.scene.play("p1-e5").game.view(0)
        stage.view.begin()
        return stage

    assert fork().caption() == "Arrows: pick a way" and fork().press("A") != "e4"
    for key, cell in (("UP", "e4"), ("DOWN", "e6"), ("LEFT", "d5"), ("RIGHT", "f5")):
        assert fork().press(f"{key} A") == fork().press(f"UP {key} {key} A") == cell


def test_a_chain_is_shown_a_step_at_a_time_with_each_tile_named():
    film = Stage("n1@e4 e5=arrow:1 f5=ice g5=arrow:2 g6=? e1@k9").film("p1-e5 tile:trap")
    lines = [caption for _, caption in film]
    assert [line for at, line in enumerate(lines) if line not in lines[at - 1 : at]][1:] == [
        "Your man: follows the arrow",
        "Your man: slides on the ice",
        "Your man: follows the arrow",
        "Trap: wait for a friend",
        "Your man: is trapped, needs help",
    ]
    assert len({picture for picture, _ in film}) >= 4 * 3


@pytest.mark.parametrize(
    ("layout", "moves", "words"),
    [
        ("n1@e4 e1@e5", "p1-e5", "Their man: is hit, sent to his ship"),
        ("n1@e4 e1@e6", "p1-e5 p1-e5", "Your man: is hit, sent to his ship"),
        ("n1@e4 e5=?", "p1-e5 tile:cannibal", "Your man: is eaten by a cannibal"),
        ("n1@e4 e5=? k9=cave", "p1-e5 tile:cave", "Your man: takes a cave tunnel"),
        ("n1@e4 e1@k9 k9=plane", "p1-e5 p1-c9", "Their man: flies the plane"),
        ("e1@f1", "ship-f1", "Their man: is drowned by an enemy"),
    ],
)
def test_news_says_whose_pirate_it_is_and_what_befell_him(layout, moves, words):
    assert words in [caption for _, caption in Stage(layout).film(moves)]


@pytest.mark.parametrize(
    ("layout", "moves", "told"),
    [
        (
            "n1@f4 f5=arrow:1 g5=cannon:0 coin@f4",
            "p1-f5:coin",
            "follows the arrow|flies out of a cannon|lands on his ship|brings gold aboard!",
        ),
        (
            "n1@e4 e5=cannon:0 coin@e4",
            "p1-e5:coin",
            "flies out of a cannon|falls in the sea|Oh no! the gold is lost",
        ),
        (
            "n1@e4 coin@e4 e5=arrow4 d5=? f5=jungle e6=?",
            "p1-e5:coin",
            "No choice: can't carry into jungle|No choice: can't carry onto a ?"
            "|follows the arrow|ends where he began",
        ),
        (
            "n1@d5 e5=? e6=cannibal",
            "p1-e5 tile:arrow2:0",
            "Arrows: he picks one way|No choice: that way is deadly|follows the arrow",
        ),
        (
            "n1@e4 coin@e4 e1@e5 coin@e5",
            "p1-e5",
            "Gold stays: can't carry into a fight|Their man: is hit, sent to his ship",
        ),
        ("n1@g2 galleon@g2", "p1-g1:galleon", "wins 3 for the crown!"),
        (
            "n1@e4 e5=lighthouse c8=? d8=?",
            "p1-e5 c8 tile:barrel",
            "Lighthouse: look at 4 tiles|Lighthouse: shines on this tile|Uncovered: Barrel",
        ),
        ("n1@e4 e5=crocodile", "p1-e5", "runs from a crocodile|ends where he began"),
        ("n1@e4 e5=balloon", "p1-e5", "flies home by balloon|lands on his ship"),
        ("n1@e4 e5=ice e6=maze3", "p1-e5", "slides on the ice|Maze: 3 moves to get out"),
        ("n1@e5 e5=maze3", "p1-e6", "uses up a bottle|Bottle: frees him from maze"),
        ("n1@e4 e5=cave", "p1-e5", "is lost in the cave|To free him: find one more cave"),
        (
            "n1@e4 e5=? k9=cave e1@k9",
            "p1-e5 tile:cave",
            "Cave: leads to another|Cave: an enemy blocks it",
        ),
        ("n1@f1", "ship-f1", "Your ship: picks up a swimmer"),
        ("n1@e4 e1@e1", "p1-e5 p1-d1", "Their man: swims along"),
        (
            "friday@e4 e5=?",
            "friday-e5 tile:trap",
            "Trap: wait for a friend|Friday: is too quick for it",
        ),
    ],
)
def test_a_move_is_told_from_cause_to_result_slowly_enough_to_read(layout, moves, told):
    stage = Stage(layout)
    stage.scene.game.rum[0] = "maze3" in layout
    story = stage.story(moves)
    assert "|".join(words.removeprefix("Your man: ") for words, _ in story) == told
    assert min(ms for _, ms in story) >= 1500


def test_a_step_that_has_been_read_goes_by_sooner():
    story = Stage("n1@e4 e5=ice e6=arrow:2 e7=ice").story("p1-e5")
    assert story[0][0] == story[2][0] and story[0][1] >= 1500 > story[2][1]


def test_a_shut_way_is_explained_only_to_one_who_had_no_choice():
    several = Stage("n1@e4 coin@e4 e5=arrow4 d5=?").story("p1-e5:coin")
    theirs = Stage("n1@e3 e1@k9 coin@k9 k8=?").story("p1-e4 p1-k8")
    assert theirs[-1][0] == "Their man: takes a step"
    assert not [words for words, *_ in several + theirs if "can't" in words]


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        ("maze3", "No fight: he is deeper in"),
        ("palm", "No fight: he is up the palm"),
        ("jungle", "No fight: never in the jungle"),
    ],
)
def test_a_step_onto_an_enemy_that_is_no_attack_says_why_before_and_after(tile, words):
    stage = Stage(f"n1@e3 e1@e2 e2={tile}")
    for game in (stage.scene.game, stage.view.game) if tile != "jungle" else ():
        game.spots[game.spots.index(stage.scene.cell("e2"))] += STATION
    stage.press("A UP")
    assert stage.caption() == words
    stage.press("B")
    assert dict(stage.story("p1-e2"))[words] >= 1500


def test_the_turn_after_a_bottle_is_kept_is_told_as_a_new_move():
    story = Stage("n1@e4 e5=rum friday@e6 e1@k9").story("p1-e5 keep p1-k8")
    assert story[-1][0] == "Their man: takes a step"


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("n1@e2", "Sea: a pirate has to swim"),
        ("n1@e3 coin@e3 e2=?", "Gold stays: can't carry onto a ?"),
        ("n1@e3 coin@e3 e2=native", "Gold stays: can't carry into a fort"),
        ("n1@e3 coin@e3 e1@e2", "Attack! but the gold stays"),
    ],
)
def test_the_panel_speaks_of_gold_only_to_one_who_has_some(layout, words):
    stage = Stage(layout)
    stage.press("A UP")
    assert stage.caption() == words


def test_the_bottles_stand_clear_of_the_race():
    stage = Stage()
    stage.view.game.rum[:] = 3, 0, 0, 2
    canvas = stage.look()
    assert "3" in stage.words()
    stage.view.game.rum[3] = 0
    assert stage.look().pixels != canvas.pixels
    assert not any(canvas.pixel(x, 20) for x in range(66, 128))


def test_the_ending_names_a_crew_that_could_not_play():
    stage = Stage("n1@e4 e5=?", players="2")
    game = stage.scene.game
    for piece in (1, 2, 6, 7, 8):
        game.spots[piece] = 0
    game.gold[1] = 30
    assert stage.film("p1-e5 tile:cannibal")[-1][1] == "Your crew: has nobody left"
    list(stage.view.ending())
    assert "Your crew was all dead" in stage.words()
    assert stage.view.what_decided() == "30 to 0 in gold. Your crew was all dead."


def test_a_whole_match_takes_few_presses_a_turn(make):
    turns = steered_match(make("jackal", against="easy"))
    assert len(turns) > 25 and statistics.median(turns) <= 4
    assert sum(count <= 6 for count in turns) > 0.75 * len(turns)


@pytest.mark.parametrize(
    ("layout", "before", "move"),
    [
        ("n1@e4 e5=plane", "p1-e5", "k9"),
        ("n1@e4 e5=horse", "p1-e5", "g6"),
        ("n1@e4 e5=lighthouse c8=? d8=?", "p1-e5", "d8"),
        ("n1@e4 e5=quake k9=cannon:0", "p1-e5 k9 f6", "e6"),
        ("n1@e4 e5=musket", "p1-e5", "d6"),
        ("n1@e4 e5=tide", "p1-e5", "c11"),
        ("n1@e4 e5=palm", "p1-e5", "p1-e5"),
        ("n1@e4 e5=rum friday@e6", "p1-e5", "p1-e6:rum"),
        ("n1@e4 e5=rum friday@e6", "p1-e5", "keep"),
        ("n1@e4 e5=rum friday@e6", "p1-e5 keep", "p1-e6:rum"),
        ("n1@e4 e5=lighthouse c8=? d8=?", "p1-e5 c8 tile:ice d8 tile:trap", "d8"),
        ("n1@e4 barrow@e4 coin@e4 ball@e4", "", "p1-e5:barrow:ball"),
        ("n1@e3 dinghy@e3", "p1-e2:dinghy", "dinghy-f1"),
    ],
)
def test_the_rarer_moves_can_be_made_by_the_keys(layout, before, move, make):
    options = {"island": "full", "tiles": "wild", "players": "4", "lighthouse": "peek"}
    player = Player(make(saves=saves_for(Match("jackal", options, 1))))
    play = player.unit.shell.stack.top()
    play.referee.game.restore(Scene(layout, **options).play(before).game.state())
    play.start_over()
    player.unit.wait(500)
    assert steer(player, move)[0] == move


def test_four_seats_are_split_between_two_handhelds_and_a_bot(make):
    saves = split_four({"island": "pocket", "teams": "on", "tiles": "base"})
    players = [Player(make(saves=saves)), Player(make())]
    Cable(players[0].unit, players[1].unit)
    invite(*players)
    finish(players)
    ours, theirs = (
        Match.loads((player.unit.folder / "saves/jackal.link.txt").read_bytes())
        for player in players
    )
    assert ours.turn is None and ours.dumps() == theirs.dumps() and ours.game.players == 4
    assert players[0].moves > 1.5 * players[1].moves > 0
    assert all(player.sees("Team") or player.sees("Your team") for player in players)


def test_a_match_of_2000_moves_resumes_and_undoes_from_a_checkpoint(make, monkeypatch):
    match, length = long_match()
    saves = saves_for(match, length)
    replayed, apply = [], Referee.apply
    monkeypatch.setattr(Referee, "apply", lambda *args: replayed.append(apply(*args)))
    player = Player(make(saves=saves))
    play = player.unit.shell.stack.top()
    assert play.referee.length == length >= 2000 and len(replayed) <= MOST_MOVES + 8
    replayed.clear()
    player.unit.wait(100)
    player.pause()
    player.press("DOWN", "DOWN", "A")
    assert length - 8 <= play.referee.length < length and len(replayed) <= 2 * MOST_MOVES + 8


# The bots.


def choice(layout, before="", level="hard", **options):
    return conclude(
        bot.think(Scene(layout, **options).play(before).game.view(0), level, Rng(3), {})
    )


def test_a_bot_explores_the_nearest_face_down_tile():
    assert choice("n1@e5 d6=? k11=?") == "p1-d6"


@pytest.mark.parametrize(
    ("layout", "move"),
    [
        ("f3=maze5 g3=trap", "p1-h3:coin"),
        ("f5=balloon", "p1-f5:coin"),
        ("g5=cannon:0", "p1-g5:coin"),
        ("g3=maze2 f3=ice e2=arrow:1 f2=slant:0", "p1-f3:coin"),
    ],
)
def test_a_bot_carries_gold_home_by_the_shortest_way(layout, move):
    assert choice("n1@g4 coin@g4 " + layout) == move


def test_a_bot_opens_a_way_for_gold_that_has_none():
    wall = " ".join(f"{column}3=?" for column in "bcdefghijkl")
    move = choice(f"n1@g4 n2@g4 n3@g4 coin@g4 f4=arrow:1 {wall}")
    assert move in ("p1-f3", "p1-g3", "p1-h3")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_that_is_behind_turns_a_tile_before_its_turns_run_out(level):
    game = Scene("n1@g5 coin@g5 g6=?").game
    game.gold[1], game.idle = 1, 196
    assert conclude(bot.think(game.view(0), level, Rng(3), {})) == "p1-g6"


def test_a_whim_shuns_a_known_trap_the_sea_and_a_move_that_changes_nothing():
    game = Scene("n1@g5 n2@g5 n3@g5 g4=trap f5=crocodile h5=cannon:1").game
    moves = {conclude(bot.think(game.view(0), "easy", Rng(seed), {})) for seed in range(40)}
    assert len(moves) > 3 and not moves & {"p1-g4", "p1-f5", "p1-h5"}


def test_a_swimmer_goes_the_long_way_round_if_an_enemy_ship_bars_the_short_one():
    assert choice("n1@m9 n2@m9 n3@m9", players="2", island="full") == "p1-m10"


def test_hard_keeps_a_coin_out_of_an_enemys_reach():
    assert choice("n1@g4 coin@g4 g3=trap e1@e3") == "p1-h3:coin"
    assert choice("n1@g4 coin@g4 g3=trap e1@i3") == "p1-f3:coin"


def test_a_bot_attacks_a_carrier_rather_than_an_idler_or_a_new_tile():
    assert choice("n1@g7 e1@f8 coin@f8 e2@f6 g6=?") == "p1-f8"


def test_a_bot_walks_over_to_free_a_friend():
    assert choice("n1@e8 e9=trap n2@g11", "p1-e9") == "p2-f10"


def test_a_bot_brings_back_the_dead_and_picks_up_a_swimmer():
    assert choice("n1@e5 e5=native n2@e4 d4=? k11=?", "p2-d4 tile:cannibal") == "p1-e5"
    assert choice("n1@f1 k11=?") in ("ship-f1", "p1-g1")


@pytest.mark.chip
def test_a_tile_asks_for_cells_in_the_middle_of_a_move_with_stack_to_spare():
    matches = (Match("jackal", {}, seed) for seed in range(2000))
    match = next(each for each in matches if not each.play("p1-e2") and "lighthouse" in each.log[1])
    match.undo()
    with Rig() as rig:
        pico = rig.add(seatback_uf2(saves_for(match)))
        pico.wait(2200)
        pico.forget_stack()
        player = Player(pico)
        player.press("A", "A")
        player.wait_for("OK", 5000)
        limit, per_call = stack_limit()
        assert pico.totals["lowestStack"] - limit >= 5 * per_call
