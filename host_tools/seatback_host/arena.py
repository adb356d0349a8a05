"""Bots against bots."""

import math
from typing import Any

from tqdm import tqdm

from seatback import Match, games
from seatback.engine.game import LEVELS


def wilson(wins: float, games_played: int) -> tuple[float, float]:
    """The 95% interval of a share of wins."""
    z_squared = 1.96**2
    middle = (wins + z_squared / 2) / (games_played + z_squared)
    spread = math.sqrt(z_squared * (wins * (1 - wins / games_played) + z_squared / 4))
    spread /= games_played + z_squared
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


def tournament(
    game_id: str, options: dict[str, str], bots: list[str] | None, count: int, seed: int
) -> dict[str, Any]:
    """Play `count` matches, each bot moving on a seat for each. A shared win is split."""
    about = games.about(game_id)
    if count < 1:
        raise ValueError(f"--games must be at least 1, not {count}")
    if bots and "players" not in options and len(bots) in about.players:
        options = options | {"players": str(len(bots))}
    options = about.settle(options)
    seats = int(options["players"])
    bots = bots or ["hard"] + ["normal"] * (seats - 1)
    for bot in bots:
        if bot not in LEVELS:
            raise ValueError(f"there is no bot {bot!r}; the levels are {', '.join(LEVELS)}")
    if len(bots) != seats:
        raise ValueError(f"{about.id} has {seats} seats here, but --bots names {len(bots)}")
    Match(about.id, options, seed)  # options that cannot be played are refused before the bar
    wins, scores, draws, moves = [0.0] * seats, [0] * seats, 0, 0
    for number in tqdm(range(count), unit="game", leave=False, disable=None):
        match = Match(about.id, options, seed * 1_000_003 + number)
        while match.turn is not None:
            match.play(match.suggest(bots[(match.turn + number) % seats]))
        for seat, score in enumerate(match.scores):
            scores[(seat + number) % seats] += score
        for seat in match.winners:
            wins[(seat + number) % seats] += 1 / len(match.winners)
        draws += not match.winners
        moves += len(match.log)
    rows = [
        {
            "bot": bot,
            "wins": round(won, 2),
            "share": round(won / count, 4),
            "interval": [round(end, 4) for end in wilson(won, count)],
            "mean_score": round(score / count, 2),
        }
        for bot, won, score in zip(bots, wins, scores, strict=True)
    ]
    played = {"game": about.id, "options": options, "games": count, "seed": seed}
    return played | {"bots": rows, "draws": draws, "mean_moves": round(moves / count, 1)}


def table(result: dict[str, Any]) -> str:
    options = " ".join(f"{name}={value}" for name, value in result["options"].items())
    lines = [
        f"{result['game']} {options}: {result['games']} games, {result['draws']} with no winner",
        f"{'bot':<8}{'wins':>8}{'share':>8}   {'95% interval':<16}{'mean score':>10}",
    ]
    for row in result["bots"]:
        interval = "{:.1%} to {:.1%}".format(*row["interval"])
        lines.append(
            f"{row['bot']:<8}{row['wins']:>8g}{row['share']:>8.1%}   {interval:<16}{row['mean_score']:>10}"
        )
    return "\n".join(lines)
