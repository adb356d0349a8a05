"""What the panel says of tiles, pieces and news, and the tunes that go with it.

A *caption* is a title, a colon, and words that fit on two lines under it. One about a piece
has no title until `about` names the piece, as suits whoever is looking.
"""

from seatback.games.jackal import tiles
from seatback.games.jackal.island import (
    BEAR,
    BEN,
    BOAT,
    DINGHY,
    FRIDAY,
    MISSIONARY,
    SHIP,
    TRAPPED,
    TURTLE,
)
from seatback.games.jackal.picture import THE_BEAR
from seatback.games.jackal.places import CELL, STATION, THING, distance
from seatback.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.jackal.island import Island, Load
    from seatback.games.jackal.rules import Rules

    Shut = tuple[str, int]  # why a way cannot be taken, and the cell that bars it

_PIECES = {BEN: "Ben", MISSIONARY: "Missionary", FRIDAY: "Friday", SHIP: "Ship", DINGHY: "Dinghy"}
_DEATH = "330:150 262:150 196:300"
NEWS = {
    "revived": ("Your crew: gets a dead pirate back", "523:70 784:70 1047:140"),
    "won over": ("Friday: is caught, swaps sides", "784:60 1047:100"),
    "beaten": (": is hit, sent to his ship", "700:30 350:50 200:80"),
    "bitten": (": is bitten, runs home", "120:60 90:120"),
    "dead": (": dies with no way out", _DEATH),
    "eaten": (": is eaten by the bear", _DEATH),
    "lost": ("Oh no!: the load is lost", "500:50 350:50 200:90"),
    "splash": (": falls in the sea", "900:20 500:30 300:60"),
    "scored": (": brings gold aboard!", "1047:50 1319:50 1568:50 2093:140"),
    "trapped": (": is trapped, needs help", "400:40 200:120"),
    "freed": (": frees a friend", "523:60 784:100"),
    "asleep": (": sleeps for a turn", "262:120 220:200"),
    "met": ("Friday: leaves with missionary", tunes.PLACE),
    "gone": ("Friday: drinks, and walks off", tunes.PLACE),
    "converted": ("Missionary: drinks, now a pirate", "523:60 784:100"),
    "wandering": (": is lost in the cave", tunes.PLACE),
    "skipped": ("Your crew: is stuck, can't move", tunes.PLACE),
    "boom": ("Boom!: the cannon fires", "180:40 120:50 60:160"),
    "missed": ("Bang!: nobody is hit", "240:50"),
}
_VERDICTS = {
    "gone": "All the gold is gone",
    "idle": "No gold won for too long",
}
TASK_ENDS = {
    "done": "Safe!: the ship sails away",
    "too few": "Oh no!: too few got away",
    "sunk": "Oh no!: the gold has sunk",
    "left": "Oh no!: gold is left behind",
    "": "Oh no!: nobody can move",
}
# What is asked, by the tile that asks it.
QUESTIONS = {
    tiles.LIGHTHOUSE: "Lighthouse: pick a tile to look at",
    tiles.QUAKE: "Quake: pick two to swap",
    tiles.MUSKET: "Musket: shoot which way?",
    tiles.TIDE: "Tide: pick a tile to sink",
    tiles.HELM: "Turn it: point its top where?",
}
# What is said of the answer.
ANSWERS = {
    tiles.QUAKE: "Quake: this tile is swapped",
    tiles.MUSKET: "Musket: fires this way",
    tiles.HELM: "Quake: the arrow is turned",
    tiles.LIGHTHOUSE: "Lighthouse: shines on this tile",
    tiles.TIDE: "Tide: comes for this tile",
    tiles.HIDDEN: "Lighthouse: this tile is put back",
}
# The steps that are seen most, and so are read at a glance.
PLAIN = (": takes a step", ": carries gold!")
# What ice, a horse, a crocodile, a balloon and a cave do to a piece.
_SENT = (
    ": slides on the ice",
    ": leaps on the horse",
    ": runs from a crocodile",
    ": flies home by balloon",
    ": takes a cave tunnel",
)
# What a person is told on first meeting a thing, by its title, where its caption is not enough.
# Each is true whoever found the thing, and names it. It fits in three lines of the panel, so that
# whose turn it is stays in sight.
NOTES = {
    "Arrow": "An arrow can push you to sea!",
    "Barrel": "A barrel makes its finder nap.",
    "Bear": "The bear chases who is nearest.",
    "Cannibal": "Keep off! A cannibal eats you.",
    "Cannon": "A cannon fires you out to sea.",
    "Cave": "A cave is a tunnel to another.",
    "Chest": "Chest: take its gold to your ship.",
    "Crown": "Carry the crown to your ship.",
    "Fort": "In a fort, nobody is attacked.",
    "Friday": "Friday joins his finder.",
    "Healer": "If one dies, go to the healer.",
    "Ice": "Nobody can stop on ice.",
    "Lemonade": "Who finds lemonade keeps it.",
    "Lighthouse": "Lighthouse finders see 4 tiles.",
    "Maze": "A maze is slow to get out of.",
    "Missionary": "Missionary: no fights on his tile.",
    "Rum": "Who finds rum keeps it.",
    "Smoke": "Smoke: move a rival crew once!",
    "Trap": "In a trap? A friend can help.",
    "Turtle": "A turtle walks the shore.",
}


def of_tile(tile: int, family: bool) -> str:
    words = tiles.caption(tile)
    bottles = tiles.RUM <= tile < tiles.LIGHTHOUSE
    return words.replace("Rum", "Lemonade") if family and bottles else words


def title(caption: str) -> str:
    return caption.partition(": ")[0]


def about(caption: str, piece: int, ours: bool) -> str:
    if caption[0] == ":":
        caption = ("Your Ben" if piece == BEN else _PIECES.get(piece, "Your man")) + caption
    return caption if ours else caption.replace("Your", "Their")


def of_news(game: "Island", after: "Island", what: str, cell: int, moving: bool) -> str:
    """News with its cause, or "" for a swimmer's stroke. `moving`: it befell the mover."""
    tile = game.tiles[cell]
    if what == "lost" and after.lost > game.lost:
        return "Oh no!: the gold is lost"
    if what == "scored" and sum(after.gold) > sum(game.gold) + 2:
        return ": wins 3 for the crown!"
    if what == "beaten" and game.asker == tiles.MUSKET:
        return ": is shot, sent home"
    if what == "splash":
        if game.asker == tiles.TIDE:
            return "Tide: this tile sinks"
        if game.afloat(game.spots[after.walker]):
            return ""
    if what == "freed" and tile == tiles.CAVE:
        return "Found!: the lost man comes out"
    if what == "dead":
        if tile >= tiles.SEA and game.to_save():
            return ": drowns"
        if not moving:
            shot = tile < tiles.SEA
            return ": is killed by the cannon" if shot else ": is drowned by an enemy"
        if cell in game.ships:
            return ": dies on an enemy ship"
        if tile == tiles.CANNIBAL:
            return ": is eaten by a cannibal"
    return NEWS[what][0]


def _things(game: "Island", cell: int) -> list[int]:
    return [find >> THING for find in game.loot if find & CELL == cell]


def of_cell(game: "Island", cell: int, side: int, family: bool) -> str:
    """What matters most on a cell, to that side."""
    if cell in game.ships[:BOAT]:
        ours = game.ships.index(cell) % game.sides() == side
        return "Your ship: bring gold here" if ours else "Their ship: keep off it!"
    if cell == game.beasts[BEAR]:
        return tiles.caption(tiles.BEAR)
    tile, things = game.peeked(cell), _things(game, cell)
    coins = things.count(tiles.COIN)
    if tile in tiles.BARE and coins > 1:
        return f"{coins} coins: carry one at a time"
    if tile in tiles.BARE and things:
        tile = things[0]
    return of_tile(tiles.TURTLE if cell == game.beasts[TURTLE] else tile, family)


def of_piece(game: "Island", piece: int) -> str:
    """Who he is, and how he stands."""
    spot = game.place(piece)
    tile, moves = game.tiles[spot & CELL], game.ahead(spot)
    if piece >= SHIP:
        state = "sails along the shore"
    elif spot in game.ships:
        state = "ready to go ashore"
    elif tile >= tiles.SEA:
        state = "swim to your ship"
    elif game.waits[piece] == TRAPPED:
        state = "in a trap"
    elif moves:
        return f"In a maze: {moves + 1} moves to get out"
    elif spot >= STATION and tile == tiles.PALM:
        state = "up the palm"
    elif piece != MISSIONARY and any(map(tiles.worth, game.lying(spot))):
        state = "has gold to carry"
    elif tile in tiles.BARE:
        state = "ready to go"
    else:
        state = "at the " + title(tiles.caption(tile)).lower()
        state = "free to go" if state == "at the maze" else state
    return _PIECES.get(piece, "Pirate") + ": " + state


def of_stuck(game: "Island", piece: int) -> str:
    """Why a piece has no move, and what frees it."""
    spot = game.place(piece)
    if piece >= SHIP:
        if spot not in game.spots:
            return _PIECES[piece] + ": needs a man aboard"
    elif game.waits[piece] == TRAPPED:
        return "Trapped: send a friend here"
    elif game.waits[piece]:
        return "Asleep: wakes up next turn"
    elif spot >= STATION and game.tiles[spot & CELL] == tiles.CAVE:
        return "To free him: find one more cave"
    return "Blocked: wait for a way to open"


def _barriers(game: "Rules", piece: int, legs: list[int], load: "Load") -> "list[Shut]":
    """What stands in the way of chains that start with these legs, and cannot be taken."""
    found = {}
    for leg in legs:
        reason = game.barred(piece, leg & CELL, load)
        if reason:
            found[reason] = leg & CELL
        else:
            legs += [on for on in game.onward(piece, leg, load) or () if on not in legs]
    return sorted(found.items()) or [("that way is a loop", legs[0] & CELL)]


def of_fork(game: "Rules", piece: int, load: "Load") -> "list[Shut]":
    """Why the fork that the move has come to offers no choice, if it does not."""
    leg = game.trail[-1]
    tile = game.tiles[leg & CELL]
    legs = game.onward(piece, leg, load) if tile < tiles.CANNON or tile == tiles.HORSE else None
    shut = [on for on in legs or () if not game.ends(piece, on, load)]
    if not (legs and shut) or len(legs) - len(shut) > 1:
        return []
    return [("No choice: " + words, cell) for words, cell in _barriers(game, piece, shut, load)]


def of_leaving(game: "Rules", piece: int, cell: int, load: "Load") -> str:
    """Why one who stands on gold cannot take it to a cell, if he sets off without it; or ""."""
    spot = game.place(piece)
    gold = any(map(tiles.worth, game.lying(spot))) and piece != MISSIONARY
    if load or not gold or cell == spot & CELL:
        return ""
    leg, coin = game.leg(piece, cell), (tiles.COIN,)
    if game.ends(piece, leg, coin):
        return ""
    return "Gold stays: " + _barriers(game, piece, [leg], coin)[0][0]


def of_peace(game: "Island", piece: int, cell: int) -> str:
    """Why a piece that comes onto an enemy's cell does not fight him; or ""."""
    tile = game.tiles[cell]
    if piece >= SHIP or tile == tiles.CAVE or cell == game.spots[piece] & CELL:
        return ""
    for spot in game.spots:
        if spot & CELL == cell and game.foes(spot):
            if tile == tiles.JUNGLE:
                return "No fight: never in the jungle"
            if spot != cell and piece != FRIDAY and not game.foes(cell):
                where = "up the palm" if tile == tiles.PALM else "deeper in"
                return "No fight: he is " + where
    return ""


def of_move(game: "Rules", piece: int, cell: int, load: "Load") -> str:
    """What a move does, if it is more than a step onto a tile; or ""."""
    tile = game.tiles[cell]
    gold = any(map(tiles.worth, load))
    if piece >= SHIP:
        return "Sail: and drown an enemy" if game.foes(cell) else "Sail: along the shore"
    if tiles.RUM in load:
        return "Give: him a bottle" if cell else "Keep: or give a bottle?"
    if gold and game.afloat(cell):
        return "Sea: gold sinks here"
    peace = of_peace(game, piece, cell)
    if peace:
        return peace
    attack = game.foes(cell) and tile != tiles.JUNGLE
    if game.choices and attack:
        return "Attack!: send him home"
    if game.choices:
        plain = tile == tiles.HIDDEN or (tile in tiles.BARE and not game.at(cell))
        return "This way?: or choose another" if plain else ""
    if cell == game.spots[piece] & CELL:
        if tile == tiles.NATIVE:
            return "Heal: bring a pirate back"
        if game.foes(game.next_station(game.spots[piece])):
            return "Attack!: send him home"
        return "Climb: up or down" if tile == tiles.PALM else "Maze: walk on to the exit"
    if game.stuck(piece):
        return "Get out: it takes a bottle"
    leaving = of_leaving(game, piece, cell, load)
    if attack:
        return "Attack!: but the gold stays" if leaving else "Attack!: send him home"
    if game.to_save() and cell in game.ships and not gold:
        return "Go aboard: and stay there"
    if gold and cell in game.ships:
        return "Score!: take the gold aboard"
    bear = game.beasts[BEAR]
    if bear and distance(cell, bear) == 1 and tile in tiles.BARE:
        return "Careful!: the bear is close"
    if gold and tile in tiles.BARE:
        return "Carry: the gold this way"
    return leaving


def of_step(game: "Island", step: "Event", chained: bool) -> str:
    """What a piece is about to do. In a chain, that names the tile which sends it on."""
    came, cell = step.came, step.cell
    tile = game.tiles[came]
    if step.piece == THE_BEAR:
        return "Bear: goes for the nearest"
    if step.piece >= SHIP:
        return "Your ship: sails along the shore"
    if tile == tiles.PLANE:
        return ": keeps the plane" if cell == came else ": flies the plane"
    if chained:
        if tile < tiles.CANNON:
            return ": follows the arrow"
        if tile < tiles.ICE:
            return ": flies out of a cannon"
        if tile == tiles.ICE and distance(came, cell) > 1:
            return ": skids on ice, flies again"
        return _SENT[tile - tiles.ICE]
    if cell == came:
        if tile == tiles.NATIVE:
            return ": asks the healer"
        if tile == tiles.PALM:
            return ": climbs up or down"
        return ": goes on in the maze"
    if game.stuck(step.piece):
        return "Bottle: frees him from " + title(tiles.caption(tile)).lower()
    if step.load:
        return PLAIN[1] if any(map(tiles.worth, step.load)) else ": carries his find"
    if cell in game.ships:
        return ": climbs aboard"
    if game.foes(cell) and game.tiles[cell] != tiles.JUNGLE:
        return ": attacks!"
    if game.afloat(came):
        return ": swims along"
    return ": goes ashore" if came in game.ships else PLAIN[0]


def of_arrival(game: "Island", after: "Island", step: "Event", chained: bool) -> str:
    """How a move ends, if it ends with this step and no news will tell; or ""."""
    cell, piece = step.cell, step.piece
    tile = game.tiles[cell]
    if piece >= SHIP:
        saved = len(game.at(cell)) > len(game.foes(cell))
        return "Your ship: picks up a swimmer" if saved else ""
    if after.spots[piece] & CELL != cell or cell == step.came:
        return ""
    if cell in after.ships:
        if cell not in game.ships:
            return ": launches the dinghy"
        return ": lands on his ship" if chained else ""
    if cell == game.spots[piece] & CELL:
        return ": ends where he began"
    if game.foes(cell) and tile != tiles.JUNGLE:
        return ": attacks!" if chained else ""
    lasting = tiles.BARREL <= tile < tiles.CHEST or tiles.BANK <= tile <= tiles.NATIVE
    caption = of_escape(after, step) or of_peace(game, piece, cell)
    return caption or (tiles.caption(tile) if lasting else "")


def of_escape(game: "Island", step: "Event") -> str:
    """Why the tile that a piece has stopped on does not do what its caption says; or ""."""
    cell, piece = step.cell, step.piece
    if piece >= SHIP or game.spots[piece] & CELL != cell:
        return ""
    tile = game.tiles[cell]
    if piece == FRIDAY and (game.ahead(cell) or tile in (tiles.TRAP, tiles.CANNIBAL)):
        return "Friday: is too quick for it"
    if tile == tiles.TRAP and not game.waits[piece]:
        return ": is safe with a friend"
    if tile == tiles.CAVE != game.tiles[step.came] and game.spots[piece] < STATION:
        return "Cave: an enemy blocks it"
    return ""


def plight(game: "Island", side: int) -> str:
    """Whether all of a side's people are "dead", or the living are all "stuck"; or ""."""
    state = "dead"
    for piece, spot in enumerate(game.spots):
        if spot and game.crews[piece] % game.sides() == side:
            lost = spot >= STATION and game.tiles[spot & CELL] == tiles.CAVE
            if not lost and game.waits[piece] != TRAPPED:
                return ""
            state = "stuck"
    return state


def of_end(game: "Rules", side: int) -> str:
    """Why the match is over, in a line across the screen that speaks to a side."""
    verdict = game.verdict()
    if not verdict:
        return "The match was given up" if game.can_act() else "Nobody can move"
    second, first = sorted(game.gold)[-2:]
    loser = side if game.gold[side] < first else list(game.gold).index(second)
    state = plight(game, loser) if second < first or game.gold[side] < first else ""
    if state:
        return f"{'Your' if loser == side else 'Their'} crew was all {state}"
    return _VERDICTS.get(verdict) or f"{first - second} ahead, only {game.gold_left()} left"


def tune_of(tile: int) -> str:
    if tile == tiles.QUAKE:
        return "70:90 90:90 60:200"
    if tile == tiles.GALLEON:
        return "1047:60 1319:60 1760:160"
    return "1319:50 1760:90" if tiles.CHEST <= tile < tiles.GALLEON else tunes.PLACE
