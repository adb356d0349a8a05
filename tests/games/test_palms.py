import pytest

from seatback import IllegalMove, Match
from seatback.games.palms import hand
from seatback.games.palms.race import COUNTDOWN_MS
from seatback.ui.cursor import DIRECTIONS
from seatback_host import Cable
from seatback_host.sim.handheld import STEP_MS, outgoing
from seatback_host.testing.matches import saves_for
from seatback_host.testing.player import Player, invite


def played(*moves, **options):
    match = Match("palms", options, 1)
    for move in moves:
        match.play(move)
    return match


def test_the_caller_crosses_for_as_long_as_the_hunt_took_and_then_they_swap():
    match = played()
    turns = []
    for move in ("call:7", "found:2000", "crosses:9", "call:7", "found:1000", "crosses:4"):
        turns.append(match.turn)
        match.play(move)
    assert (turns, match.turn, match.scores) == ([0, 1, 0, 1, 0, 1], 0, [9, 4])


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["call:0"], "from 1 to 20"),
        (["call:21"], "from 1 to 20"),
        (["found:5"], "like call:7"),
        (["call:7", "crosses:5"], "like found:7"),
        (["call:7", "found:20001"], "stops at"),
        (["call:7", "found:1000", "crosses:22"], "room for 21"),
        (["call:7", "found:20000", "crosses:121"], "room for 120"),
        (["call:7", "found:0", "crosses:0"] * 2 + ["call:7"], "not called yet"),
    ],
)
def test_what_cannot_be_is_refused(moves, why):
    match = played(*moves[:-1])
    with pytest.raises(IllegalMove, match=why):
        match.play(moves[-1])


@pytest.mark.parametrize("spots", ["012345678", "0123456788", "012345678!", "0123456789a"])
def test_a_hand_has_one_spot_for_each_number(spots):
    with pytest.raises(ValueError, match="10 different spots"):
        Match.loads(f"game: palms\ntop: 10\n\nhand:{spots}")


def test_each_player_has_a_hand_of_their_own():
    hands = played(top="30").game.hands
    assert hands[0] != hands[1] and [len(set(spots)) for spots in hands] == [30, 30]


@pytest.mark.parametrize(("crosses", "winners"), [(59, []), (60, [0])])
def test_the_first_to_fill_the_sheet_wins(crosses, winners):
    match = played("call:1", "found:9000", f"crosses:{crosses}", cells="60")
    assert (match.winners, match.turn is None) == (winners, bool(winners))


@pytest.mark.parametrize(("last", "winners"), [(0, [0]), (1, []), (2, [1])])
def test_when_the_numbers_run_out_more_crosses_wins(last, winners):
    match = played(top="10")
    for call, crosses in enumerate([1] + [0] * 18 + [last]):
        for move in (f"call:{call // 2 + 1}", "found:500", f"crosses:{crosses}"):
            match.play(move)
    assert (match.turn, match.winners) == (None, winners)


def test_a_head_start_is_a_third_of_the_sheet():
    assert played(helped="1").scores == [0, 40]


@pytest.mark.parametrize("top", ["10", "30"])
def test_the_d_pad_reaches_every_number(top):
    for seed in range(20):
        spots = Match("palms", {"top": top}, seed).game.hands[0]
        reached = [hand.start(spots)]
        for at in reached:
            reached += {hand.step(spots, at, *way) for way in DIRECTIONS.values()} - set(reached)
        assert len(reached) == int(top)


def bot_values(level, *moves, **options):
    match = played(*moves, **options)
    values = []
    for seed in range(60):
        match.private = str(seed)
        values.append(int(match.suggest(level).partition(":")[2]))
    return values


def test_each_level_hunts_and_crosses_faster_than_the_one_below_but_no_faster_than_a_person():
    levels = ("easy", "normal", "hard")
    hunts = [bot_values(level, "call:7") for level in levels]
    crosses = [bot_values(level, "call:7", "found:10000") for level in levels]
    assert sum(hunts[0]) > 1.4 * sum(hunts[1]) > 2 * sum(hunts[2])
    assert max(crosses[0]) < min(crosses[1]) and sum(crosses[1]) < sum(crosses[2])
    assert min(hunts[2]) > 400 and max(crosses[2]) < 80


def test_a_bot_hunts_longer_among_more_numbers():
    few, many = (sum(bot_values("normal", "call:7", top=top)) for top in ("10", "30"))
    assert many > 1.5 * few


# Through the buttons.


def view(handheld):
    return handheld.shell.stack.top().playback.view


def log(handheld):
    name = "palms.link.txt" if handheld.wire else "palms.txt"
    return Match.loads((handheld.folder / "saves" / name).read_bytes()).log[2:]


def value(move):
    return int(move.partition(":")[2])


def resumed(make, *moves, against="easy", **options):
    handheld = make(saves=saves_for(played(*moves, **options), against=against))
    handheld.wait(50)
    return handheld


def tap_b(handheld, times, every_ms=200):
    for _ in range(times):
        handheld.press("B")
        handheld.wait(every_ms - 60)


def test_a_hunt_is_timed_from_the_countdown_and_ends_only_on_the_right_number(make):
    handheld = resumed(make, "call:7")
    assert "Find 7" not in handheld.text()
    handheld.wait(COUNTDOWN_MS + 1000)
    view(handheld).cursor = 2
    handheld.press("A")
    handheld.press("DOWN")
    assert "Not 3!" in handheld.text() and log(handheld) == ["call:7"]
    handheld.wait(940)
    view(handheld).cursor = 6
    handheld.press("A")
    assert 2000 <= value(log(handheld)[1]) <= 2150


def test_the_pause_menu_hides_the_hand_and_stops_the_clock(make):
    handheld = resumed(make, "call:7")
    handheld.wait(COUNTDOWN_MS + 500)
    handheld.press("MENU")
    handheld.wait(5000)
    assert "7" not in handheld.text()
    handheld.press("B")
    assert view(handheld).race.ms < 700


def test_a_hunt_stops_after_twenty_seconds(make):
    handheld = resumed(make, "call:7")
    handheld.wait(COUNTDOWN_MS + 20_100)
    assert log(handheld)[1] == "found:20000"


def test_a_cursor_that_only_rests_on_the_number_is_too_late(make):
    handheld = resumed(make, "call:7")
    view(handheld).cursor = 6
    handheld.wait(COUNTDOWN_MS + 20_100)
    assert "Too late!" in handheld.text()


def test_only_presses_between_the_countdown_and_the_find_are_crosses(make):
    handheld = resumed(make, "call:7", "found:2000")
    tap_b(handheld, 25)
    assert log(handheld)[2] == "crosses:10"


def test_a_round_ends_by_saying_why_the_run_stopped_how_far_it_went_and_who_is_ahead(make):
    player = Player(resumed(make, "call:7", "found:2000"))
    player.unit.wait(COUNTDOWN_MS + 100)
    tap_b(player.unit, 5)
    player.wait_for("Bot found it. Stop!")
    player.wait_for("You ran 5 steps")
    assert player.sees("You 115 to go Bot 120 to go") and player.sees("You are ahead")


def test_on_one_handheld_b_crosses_while_the_d_pad_hunts(make):
    handheld = resumed(make, against="person")
    handheld.press("A")
    assert {"P2 finds", "P1 runs"} <= set(handheld.text())
    handheld.wait(COUNTDOWN_MS + 100)
    visited = set()
    for _ in range(6):
        handheld.press("DOWN")
        visited.add(view(handheld).cursor)
        tap_b(handheld, 1)
    view(handheld).cursor = value(log(handheld)[0]) - 1
    handheld.press("A")
    tap_b(handheld, 5)
    assert len(visited) > 2 and log(handheld)[2] == "crosses:6"


def test_a_full_sheet_ends_the_hunt(make):
    handheld = resumed(make, against="person", cells="60")
    handheld.press("A")
    handheld.wait(COUNTDOWN_MS + 100)
    tap_b(handheld, 70, 100)
    handheld.wait(600)
    assert value(log(handheld)[1]) < 6200 and log(handheld)[2] == "crosses:60"


class SlowCable(Cable):
    """It holds every byte back for `delay_ms`."""

    delay_ms = 0
    on_the_way = ()

    def carry(self):
        sent = [
            (other, line, outgoing(end.chip, line))
            for line in (0, 1)
            for end, other in (self.ends, self.ends[::-1])
        ]
        self.on_the_way = [*self.on_the_way, sent]
        if len(self.on_the_way) > self.delay_ms // STEP_MS:
            for end, line, data in self.on_the_way.pop(0):
                if data:
                    end.chip.hear(line, data)


def linked(make, delay_ms, **options):
    """The caller's handheld and the hunter's, just after the first call."""
    players = [Player(make("palms", options)), Player(make())]
    cable = SlowCable(players[0].unit, players[1].unit)
    invite(*players)
    players[0].unit.wait(1000)
    cable.delay_ms = delay_ms
    caller, hunter = sorted((player.unit for player in players), key=lambda u: not view(u).mine)
    caller.press("A")
    return caller, hunter


@pytest.mark.parametrize("delay_ms", [0, 150, 700])
def test_a_slow_cable_changes_neither_the_hunt_nor_the_crosses(make, delay_ms):
    """The hunter takes three seconds from seeing the hand. The caller taps five times a second."""
    caller, hunter = linked(make, delay_ms)
    seen_ms = most = 0
    for ms in range(0, 15_000, STEP_MS):
        (caller.hold if ms % 200 < 50 else caller.release)("B")
        if any(words.startswith("Find") for words in hunter.text()):
            seen_ms += STEP_MS
            view(hunter).cursor = view(hunter).game.called - 1
        (hunter.hold if seen_ms == 3000 else hunter.release)("A")
        most = max(most, view(caller).race.crosses if view(caller).race else 0)
        caller.wait(STEP_MS)
        if view(hunter).recap:
            break
    assert log(caller) == log(hunter)
    assert abs(value(log(caller)[1]) - 3000) <= 30 and log(caller)[2] == "crosses:15"
    assert most >= 15 + 2 * delay_ms // 200  # those that came too late were rubbed out


def test_the_hunter_sees_the_crosses_as_they_are_made_even_with_the_clock_stopped(make):
    caller, hunter = linked(make, 0)
    caller.wait(COUNTDOWN_MS + 100)
    assert Player(hunter).aim()
    before = hunter.screen().tobytes()
    tap_b(caller, 10)
    caller.wait(400)
    assert view(hunter).race.crosses == 10 and hunter.screen().tobytes() != before
    assert len(log(hunter)) == 1


def test_a_full_sheet_ends_the_hunt_over_the_cable(make):
    caller, hunter = linked(make, 50, cells="60")
    caller.wait(COUNTDOWN_MS + 100)
    tap_b(caller, 60, 100)
    caller.wait(1500)
    assert log(hunter)[2] == "crosses:60"


def test_a_caller_who_paused_still_gets_all_of_the_hunters_time(make):
    caller, hunter = linked(make, 0)
    caller.wait(COUNTDOWN_MS)
    caller.press("MENU")
    view(hunter).cursor = view(hunter).game.called - 1
    caller.wait(2000)
    hunter.press("A")
    caller.wait(500)
    caller.press("B")
    assert "Found! Last steps!" in caller.text()
    tap_b(caller, 15)
    assert log(hunter)[2] == "crosses:10"


def test_hard_calls_a_number_far_from_where_the_cursor_starts():
    for seed in range(10):
        match = Match("palms", seed=seed)
        spots = match.game.hands[1]
        from_x, from_y = hand.SPOTS[spots[hand.start(spots)]]
        ways = [abs(x - from_x) + abs(y - from_y) for x, y in (hand.SPOTS[at] for at in spots)]
        called = int(match.suggest("hard").partition(":")[2])
        assert ways[called - 1] > sum(ways) / len(ways)
