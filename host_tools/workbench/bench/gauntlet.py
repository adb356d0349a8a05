"""Whether a trick beats `hard`, a small child beats `easy`, and each level beats the one below.

A game adds to this in `workbench/bench/games/<its folder>.py`, with any of these names:

    TRICKS      a dict of its own players by name, written as those of `workbench.players.tricks`
    child       its own model of a small child, where a capture does not show in `scores` at once
    BOARDS      a list of the options to run the tricks on, if those of `BOARD_OPTIONS` will not do
    lost_seats  in a small solved game: given the options, the seats that cannot force a win
"""

import importlib
import importlib.util
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from seatback import Match, games
from seatback.engine.rng import Rng
from workbench.bench import Cell, Figure, named
from workbench.bench.budgets import row_name
from workbench.players import tricks
from workbench.players.tricks import Trick, play_out
from workbench.unix import runner, shipping

BOARD_OPTIONS = (
    "size",
    "scenario",
    "island",
    "army",
    "spots",
    "dots",
    "tanks",
    "ships",
    "rules",
    "length",
)
LUCKY = ("beer-race", "bones", "fruits", "jackal", "skirmish")  # dice or cards decide much
SHARED: dict[str, Trick] = {
    "first": tricks.first,
    "last": tricks.last,
    "idle": tricks.idle,
    "random": tricks.at_random,
}
MATCHES = 100
DECISIONS = 100  # for each match asked for: long matches are fewer, so that no game takes hours
SCREENING = 5  # a trick that wins none of a fifth of the matches is tried no further
CLOSE = 3  # one that ends within so many points of its limit gets `SCREENING` times the matches


class Tally(NamedTuple):
    wins: int
    draws: int
    played: int

    @property
    def won(self) -> float:
        return 100 * self.wins / self.played

    @property
    def points(self) -> float:
        return 100 * (self.wins + self.draws / 2) / self.played


def _matches(
    game_id: str,
    options: dict[str, str],
    ours: "Trick | str",
    theirs: str,
    seats: list[int],
    seeds: range,
) -> None:
    wins = draws = played = decisions = 0
    for seed in seeds:
        match = Match(game_id, options, seed)
        seat = seats[seed % len(seats)]
        players = [ours if other == seat else theirs for other in range(match.game.players)]
        decisions += play_out(match, players, Rng(f"gauntlet/{seed}"))
        alone = len(match.winners) <= match.game.team_size()
        wins += seat in match.winners and alone
        draws += not match.winners or (seat in match.winners and not alone)
        played += 1
        if decisions > DECISIONS * len(seeds) and played % len(seats) == 0:
            break
    print(wins, draws, played)


def contest(
    game_id: str,
    options: dict[str, str],
    ours: Trick | str,
    theirs: str,
    seeds: range,
    seats: Sequence[int] = (),
) -> Tally:
    """How a trick or a level fares against a level, taking each of `seats`, or of all, in turn."""
    seats = list(seats or range(int(games.about(game_id).settle(options)["players"])))
    script = shipping.source(_matches, *([] if isinstance(ours, str) else [ours]))
    player = repr(ours) if isinstance(ours, str) else ours.__name__
    script += f"_matches({game_id!r}, {options!r}, {player}, {theirs!r}, {seats}, {seeds})"
    return Tally(*map(int, runner.run(script, timeout=3600).split()))


def _own(game_id: str) -> dict[str, Any]:
    module = "workbench.bench.games." + game_id.replace("-", "_")
    return vars(importlib.import_module(module)) if importlib.util.find_spec(module) else {}


def boards(game_id: str) -> list[dict[str, str]]:
    """The defaults, and then each other board size or scenario."""
    about = games.about(game_id)
    defaults = about.settle({})
    others = [
        {option.name: value}
        for option in about.options
        if option.name in BOARD_OPTIONS and option.applies(defaults)
        for value in option.values
        if value != option.default
    ]
    found: list[dict[str, str]] = _own(game_id).get("BOARDS", [{}, *others])
    return found


def _can_rest(game_id: str, options: dict[str, str]) -> bool:
    match, rng = Match(game_id, options, 0), Rng(0)
    while match.turn is not None and match.length < 40:
        if any(move.split("/")[-1] in tricks.RESTS for move in match.moves()):
            return True
        match.play(tricks.at_random(match, rng))
    return False


def _cell(game_id: str, column: str, text: str) -> Cell:
    return Cell("gauntlet", row_name(game_id, {}), column, text, budgeted=False)


def _try(
    game_id: str, options: dict[str, str], trick: Trick, seats: list[int], count: int, most: int
) -> Tally:
    """A trick against `hard`, for longer while it is in doubt whether it wins more than `most`."""
    few = max(count // SCREENING // 2 * 2, 2)

    def more(seeds: range) -> Tally:
        added = contest(game_id, options, trick, "hard", seeds, seats)
        return Tally(*map(sum, zip(tally, added, strict=True)))

    tally = contest(game_id, options, trick, "hard", range(few), seats)
    if tally.wins and count > few:
        tally = more(range(few, count))
        if abs(tally.won - most) < CLOSE:
            tally = more(range(count, count * SCREENING))
    return tally


def _against_hard(
    game_id: str, chosen: list[dict[str, str]], count: int, only: Sequence[str]
) -> Iterator[Figure]:
    own, needed = _own(game_id), games.about(game_id).choices(b"bots")
    players = SHARED | own.get("TRICKS", {})
    if players["idle"] is tricks.idle and not _can_rest(game_id, needed):
        del players["idle"]
    worst: tuple[Figure, str] | None = None
    for board in chosen:
        options = needed | board
        lost = (
            own["lost_seats"](games.about(game_id).settle(options)) if "lost_seats" in own else []
        )
        most = 0 if lost else 25 if game_id in LUCKY else 5
        for name in [name for name in players if name in only or not only]:
            tally = _try(game_id, options, players[name], lost, count, most)
            label = f"{name} beats hard{' from a lost seat' if lost else ''}, {tally.played} games"
            figure = Figure(label + named(board), tally.won, "%", most)
            if not worst or (figure.missed, figure.value) > (worst[0].missed, worst[0].value):
                worst = figure, f": {name}{named(board)}" if tally.wins else ""
            yield figure
    if worst:
        figure, who = worst
        cell = _cell(game_id, "best trick", f"{figure.value:.0f}% ({figure.most}){who}")
        yield Figure("the best trick" + who, figure.value, "%", figure.most, cell=cell)


def _ladder(
    game_id: str, board: dict[str, str], count: int, only: Sequence[str]
) -> Iterator[Figure]:
    options = games.about(game_id).choices(b"bots") | {"players": "2"} | board
    step = 55 if game_id in LUCKY else 65
    rungs = (
        ("child", _own(game_id).get("child", tricks.child), "easy", 35, 65),
        ("normal", "normal", "easy", step, None),
        ("hard", "hard", "normal", step, None),
    )
    for name, ours, theirs, least, most in rungs:
        if name in only or not only:
            tally = contest(game_id, options, ours, theirs, range(2 * count))
            column = f"{name} against {theirs}"
            target = f"{least} to {most}" if most else least
            cell = _cell(game_id, column, f"{tally.points:.0f}% ({target})")
            label = f"{column}, {tally.played} games{named(board)}"
            yield Figure(label, tally.points, "%", most, least, cell)


def figures(
    game_id: str,
    count: int = MATCHES,
    only: Sequence[str] = (),
    board: dict[str, str] | None = None,
) -> Iterator[Figure]:
    """`only` names the players to try, and `board` the one set of options to try them on."""
    about = games.about(game_id)
    if about.players[-1] < 2 or "never" in about.choices(b"bots"):
        return
    known = [*SHARED, *_own(game_id).get("TRICKS", {}), "child", "normal", "hard"]
    for name in set(only) - set(known):
        raise ValueError(f"{game_id} has no player {name!r}; it has {', '.join(known)}")
    yield from _against_hard(game_id, [board] if board else boards(game_id), count, only)
    if 2 in about.players:
        yield from _ladder(game_id, board or {}, count, only)
