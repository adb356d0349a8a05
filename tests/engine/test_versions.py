"""A game changes a rule and a default, and matches that were begun before keep the old ones."""

import pytest

from seatback import Match, games
from seatback.session.events import Agreed, Refused, Send
from seatback.session.invitations import Invitations
from seatback.session.party import CABLE, PERSON, Party
from seatback.session.plan import Plan
from seatback_host.testing.player import Player

OLD = "game: tic-tac-toe\nversion: 1\n\nb2\na1\n"


@pytest.fixture
def update(monkeypatch):
    """Version 2 has a new option, and whoever opens in the centre loses."""
    read, rules = games.read, games.load("tic-tac-toe", "rules").Rules
    play = rules.play

    def read_new(*names):
        option = b"\n[option pace]\nlabel: Pace\nfast: Fast\nslow: Slow\nbefore 2: slow\n\n[help]"
        return read(*names).replace(b"version: 1\n", b"version: 2\n").replace(b"\n[help]", option)

    def play_new(game, move):
        opening = len(game.moves()) == 9
        events = play(game, move)
        if opening and move == "b2" and not game.older_than(2):
            game.finish([1])
        return events

    def update():
        monkeypatch.setattr(games, "read", read_new)
        monkeypatch.setattr(rules, "play", play_new)

    return update


def test_a_new_match_has_the_new_rule_and_default(update):
    update()
    match = Match("tic-tac-toe")
    match.play("b2")
    assert (match.winners, match.options["pace"]) == ([1], "fast")
    assert match.about.option("pace").values == ["fast", "slow"]
    assert Match.loads(match.dumps()).winners == [1]


@pytest.mark.parametrize("text", [OLD, OLD.replace("version: 1\n", "")])
def test_an_old_record_keeps_its_rules_through_copies_undo_and_writing(update, text):
    update()
    match = Match.loads(Match.loads(text).copy().dumps())
    match.undo()
    match.undo()
    match.play("b2")
    assert (match.turn, match.options["pace"], match.about.version) == (1, "slow", 1)
    assert match.view(1).older_than(2)


@pytest.mark.parametrize("version", [0, 2, "1"])
def test_a_version_that_the_game_has_not_had_is_refused(version):
    with pytest.raises(ValueError, match="is unknown; the newest here is 1"):
        Match("tic-tac-toe", version=version)


def test_an_offer_from_an_older_handheld_is_played_by_its_rules(update):
    offer = Plan(games.about("tic-tac-toe"), {}, Party([PERSON, CABLE]))
    offer.id = "abcd"
    text = offer.text()
    update()
    referee = Plan.parse(text).referee()
    assert referee.game.older_than(2) and referee.options["pace"] == "slow"


@pytest.mark.parametrize("accepts", [True, False])
def test_an_offer_to_an_older_handheld_is_made_again_by_the_version_before(accepts):
    events = []
    invitations = Invitations(lambda game_id, match_id: False, events.append)
    offer = Plan(games.about("sea-battle").as_of(2), {}, Party([PERSON, CABLE]))
    offer.id = "abcd"
    invitations.propose(offer)
    invitations.receive(["no", "abcd", "version"])
    assert [event.message.split()[3] for event in events if type(event) is Send] == ["2", "1"]
    assert Refused not in map(type, events)
    invitations.receive(("at sea-battle abcd 0 0 open" if accepts else "no abcd version").split())
    assert type(events[-1]) is (Agreed if accepts else Refused)
    assert offer.referee().game.older_than(2)


def test_an_old_save_is_played_on_by_its_rules_and_the_rematch_by_the_new(make, update):
    player = Player(make("tic-tac-toe", against="person"))
    player.start()
    player.press("A")
    player.unit.wait(1000)
    update()
    player.unit.power_cycle()
    player.unit.wait(1000)
    referee = player.unit.shell.match.session.referee
    assert (referee.length, referee.game.turn, referee.about.version) == (1, 1, 1)
    while not player.sees("Rematch"):
        player.nudge()
    player.answer("Rematch", "A")
    assert player.unit.shell.match.session.referee.about.version == 2
