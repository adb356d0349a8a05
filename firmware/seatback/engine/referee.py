"""Runs a game: checks each move, and plays chance and the answers whose secret it holds.

The referee keeps no log. It tells its watchers of each move, and they keep one: `Match` in a
list, the handheld in a file.
"""

from binascii import crc32

from seatback import games
from seatback.engine.game import ANSWER, CHANCE, DECISION, LEVELS, Game, IllegalMove
from seatback.engine.rng import Rng
from seatback.engine.text import quote, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from seatback.engine.game import Memory, Thought

UNKNOWN = "?"  # stands for a secret that someone else holds
_KINDS = ("a decision", "an answer", "chance")


def extend_digest(digest: int, move: str) -> int:
    """The CRC-32 of a log, a line for each move, given that of all but its last."""
    return crc32(move.encode() + b"\n", digest)


class Referee:
    def __init__(self, game_id: str, options: dict[str, str], seed: int) -> None:
        self.about = games.about(game_id)
        self.options = self.about.settle(options)
        self.seed = seed  # drives chance alone
        self.private = str(seed)  # drives bots and generated secrets; a handheld sets its own
        self.game: Game = games.load(self.about.id, "rules").Rules(self.options)
        self.secrets: dict[int, str] = {}
        self.absent: list[int] = []  # seats whose moves, of every kind, come from elsewhere
        self.length = 0  # moves so far
        self.draws = 0  # chance moves so far
        self.digest = 0
        self.watchers: list[Callable[[int, int, str], None]] = []  # given seat, kind and move

    def hide(self, seat: int, secret: str) -> None:
        """Set a seat's secret, or raise IllegalMove."""
        if seat not in self.game.sealed:
            raise IllegalMove(f"seat {seat} has no secret in {self.about.id}")
        secret = tidy(secret)
        self.secrets[seat] = secret if secret == UNKNOWN else self.game.read_secret(seat, secret)

    def secret(self, seat: int) -> str:
        """A seat's secret, generated if it was given none; "" if it has none or we lack it."""
        if seat not in self.game.sealed or (seat in self.absent and seat not in self.secrets):
            return ""
        if seat not in self.secrets:
            self.secrets[seat] = self.game.make_secret(seat, Rng(f"{self.private}/secret/{seat}"))
        return "" if self.secrets[seat] == UNKNOWN else self.secrets[seat]

    def view(self, seat: int) -> Game:
        """The position as a seat knows it, with its own secret."""
        if not 0 <= seat < self.game.players:
            raise ValueError(f"there is no seat {seat}; seats are 0 to {self.game.players - 1}")
        return self.game.view(seat, self.secret(seat))

    def moves(self) -> list[str]:
        """The legal moves of the seat to move, `resign` apart."""
        game = self.game
        if game.turn is None:
            return []
        secret = self.secret(game.turn)
        if secret and game.step == DECISION:
            return [move for move in game.moves() if not game.forbids(move, secret)]
        return game.moves()

    def due(self) -> str:
        """The answer or chance that must come next, or "" if the move is not ours to know."""
        game = self.game
        if game.turn is None or game.step == DECISION:
            return ""
        if game.step == CHANCE:
            return game.draw(Rng(f"{self.seed}/{self.draws}"))
        secret = self.secret(game.turn)
        return secret and game.answer(secret)

    def apply(self, move: str, worked_out: bool = False) -> None:
        """Make one tidy move of any kind, and nothing after it. Any legal draw is taken.

        An answer is held against the secret, unless it was just `worked_out` from it.
        """
        game = self.game
        seat = game.turn
        if seat is None:
            raise IllegalMove("the game is over")
        kind = game.kind(move)
        if move != "resign":
            if kind != game.step:
                raise IllegalMove(f"{_KINDS[game.step]} is due, not {quote(move)}")
            secret = self.secret(seat)
            if secret and kind == ANSWER and not worked_out and move != game.answer(secret):
                raise IllegalMove(f"the true answer is {game.answer(secret)}, not {quote(move)}")
            if secret and kind == DECISION and game.forbids(move, secret):
                raise IllegalMove(game.forbids(move, secret))
        game.advance(move)
        self.length += 1
        self.draws += kind == CHANCE
        self.digest = extend_digest(self.digest, move)
        for watcher in self.watchers:
            watcher(seat, kind, move)

    def follow(self) -> None:
        """Play all the answers and chance that are due from our own seats."""
        while self.game.turn not in self.absent:
            move = self.due()
            if not move:
                return
            self.apply(move, True)

    def play(self, move: str) -> None:
        """Make a move and all that follows from it, or raise IllegalMove and change nothing."""
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {type(move).__name__}")
        self.apply(tidy(move))
        self.follow()

    def think(self, level: str, memory: "Memory") -> "Thought":
        """Start the bot on the decision that is due. It gets only what that seat knows."""
        seat = self.game.turn
        if level not in LEVELS:
            raise ValueError(f"there is no bot {quote(level)}; the levels are {', '.join(LEVELS)}")
        if seat is None or self.game.step != DECISION:
            raise ValueError("the game is over" if seat is None else "an answer is due")
        rng = Rng(f"{self.private}/bot/{self.length}")
        thought: Thought = games.load(self.about.id, "bot").think(
            self.view(seat), level, rng, memory
        )
        return thought

    def checkpoint(self) -> "list[Any]":
        """All that the moves so far have led to, as data fit for JSON."""
        return [self.length, self.draws, self.digest, self.game.state()]

    def restore(self, checkpoint: "list[Any]") -> None:
        self.length, self.draws, self.digest, state = checkpoint
        self.game.restore(state)
