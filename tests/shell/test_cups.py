"""Cups and the trip's scoreboard."""

import json

import pytest

from seatback import games
from seatback.engine.rng import Rng
from seatback.session.cup import choose_games
from seatback.shell import trip
from seatback_host import Cable
from seatback_host.testing.player import Player

SHORT = ["tic-tac-toe", "segments", "cannonball"]


@pytest.fixture
def short_cup(monkeypatch):
    monkeypatch.setattr(trip, "choose_games", lambda *_: [games.about(game) for game in SHORT])


def named(make, names):
    return Player(make(saves={"settings.json": json.dumps({"names": names}).encode()}))


def open_cup(player):
    player.press("LEFT", "LEFT", "LEFT", "A")
    assert player.sees("Cup: ")


def to_the_result(players):
    def waits(player):
        return player.sees("Next game") or player.sees("Podium")

    while not all(map(waits, players)):
        for player in players:
            if not waits(player):
                player.nudge()


@pytest.mark.parametrize("minutes", [10, 20, 45])
@pytest.mark.parametrize("seed", range(5))
def test_a_cup_is_three_to_five_different_games_that_fit_the_time(minutes, seed):
    chosen = choose_games(games.catalogue(), minutes, Rng(seed))
    assert 3 <= len({about.id for about in chosen}) == len(chosen) <= 5
    assert sum(about.minutes for about in chosen) <= minutes


@pytest.mark.parametrize("people", range(1, 9))
def test_any_number_of_people_get_a_cup_whose_games_all_start(make, people):
    player = Player(make())
    open_cup(player)
    player.press(*["RIGHT"] * (people - 1), "A")
    screen = player.unit.shell.stack.top()
    cup = screen._cup
    assert len(cup.game_ids) >= 3
    while cup:
        trip.cup_plan(player.unit.shell, cup, screen._party).referee()
        cup = cup.following()


def test_a_cup_outlasts_leaving_and_a_power_cut_and_ends_on_the_podium(make, short_cup):
    player = named(make, "Ann,Bob")
    open_cup(player)
    player.press("A")
    for number in (1, 2, 3):
        player.answer(f"Cup game {number} of 3")
        to_the_result([player])
        player.answer("Leave", "B")
        player.unit.power_cycle()
        player.press("A")
        to_the_result([player])
        player.answer("Leave")
    points = player.unit.shell.stack.top()._party.series
    assert player.sees("cup") and sum(points) > 0
    player.answer("Trip scores")
    assert player.sees(f"Ann won {points[0]} of 3") and player.sees(f"Bob won {points[1]} of 3")
    player.press("MENU", "DOWN", "A", "A")
    assert not player.unit.shell.store.scores().standings() and not player.sees("Resume")


@pytest.mark.parametrize("key", ["A", "B"])
def test_either_key_alone_leads_out_of_a_full_scoreboard(make, key):
    player = named(make, "Ann")
    shell = player.unit.shell
    shell.store.scores()["trip"] = {name: [1, 2] for name in ("Ann", "Bob", "Cat", "Dan", "Eve")}
    shell.stack.push(trip.TripScreen(shell))
    player.unit.wait(500)
    assert player.sees("More") and player.sees("Menu: new trip")
    player.press(key, key)
    assert not player.sees("trip") and len(shell.store.scores().standings()) == 5


def test_a_cup_over_the_cable_may_be_moved_on_from_either_side(make, short_cup):
    players = [named(make, "Ann"), named(make, "Bob")]
    Cable(players[0].unit, players[1].unit)
    players[0].wait_for("Friend linked")
    open_cup(players[0])
    players[0].press("A")
    for number, (host, guest) in enumerate([players, players[::-1], players], 1):
        if number > 1:
            host.answer("Next game")
        host.answer(f"Cup game {number} of 3")
        guest.answer(f"Cup game {number} of 3")
        guest.unit.wait(500)
        to_the_result(players)
    for player in players:
        player.answer("Podium")
    assert players[0].unit.text() == players[1].unit.text() and players[0].sees("cup")
