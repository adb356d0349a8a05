"""Why a hint is worth taking."""

from seatback.games.jackal import tiles
from seatback.games.jackal.island import FRIDAY, MISSIONARY, SHIP, TRAPPED
from seatback.games.jackal.places import CELL, THING, distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.jackal.rules import Rules

_ANSWERS = {
    tiles.LIGHTHOUSE: "Gold near your ship would be quick to fetch.",
    tiles.HIDDEN: "Put gold near your ship, and the rest far away.",
    tiles.QUAKE: "Swap a bad tile near you for a good one.",
    tiles.HELM: "Point it the way that suits you.",
    tiles.MUSKET: "No shot is better than this one.",
    tiles.TIDE: "This tile is far from your ship.",
}


def why(game: "Rules", move: str) -> str:
    piece, cell, load = game.read(move)
    if game.turn != game.crew % game.players:
        return "It is their crew, so make a poor move."
    if game.asker in _ANSWERS:
        return _ANSWERS[game.asker]
    if tiles.RUM in load:
        if not cell:
            return "Save the bottle for a trap."
        friday = game.guest(cell) == FRIDAY
        return "With a bottle, Friday leaves." if friday else "With a bottle, he turns pirate."
    if piece >= SHIP:
        if cell in game.spots:
            return "This runs an enemy down." if game.foes(cell) else "This picks up your swimmer."
        return "Gold or new tiles are nearer from there."
    if any(map(tiles.worth, load)):
        return (
            "This scores the gold!"
            if cell in game.ships
            else "This is a good way home with the gold."
        )
    return _why_walk(game, game.spots[piece] & CELL, cell)


def _why_walk(game: "Rules", here: int, cell: int) -> str:
    tile = game.tiles[cell]
    gold = [find & CELL for find in game.loot if tiles.worth(find >> THING)]
    if cell == here:
        return (
            "This brings a pirate back."
            if tile == tiles.NATIVE
            else "He must get through here first."
        )
    if game.foes(cell) and tile != tiles.JUNGLE:
        return "Send him home, and take his gold!" if cell in gold else "This sends an enemy home."
    if any(game.waits[friend] == TRAPPED for friend in game.at(cell)):
        return "This frees your friend from the trap."
    if cell in gold:
        return "There is gold here to carry."
    if tile == tiles.HIDDEN:
        return "This tile may hide gold."
    if game.tiles[here] >= tiles.SEA and here not in game.ships:
        return "He must swim back to a ship."
    if tile <= tiles.CAVE:
        return "This tile takes him on, in the same move."
    if _threatened(game, here) and not _threatened(game, cell):
        return "This keeps him out of an enemy's reach."
    if any(distance(cell, heap) < distance(here, heap) for heap in gold):
        return "This is a step nearer to the gold."
    return "This is a step towards his next find."


def _threatened(game: "Rules", cell: int) -> bool:
    near = [spot for spot in game.spots[:MISSIONARY] if spot and distance(spot, cell) == 1]
    return any(map(game.foes, near))
