"""The hot loops of the `hard` bot: counting the ways that ships could lie on each cell."""

from seatback.engine.fast import micropython, ptr8, ptr32


@micropython.viper
def add_ship(density: ptr32, weights: ptr8, side: int, length: int, count: int) -> int:
    """Add `count` ships of one length to the density map, and return how many places they have.

    A place is worth the product of its cells' weights, so a weight of 0 rules it out.
    """
    places = 0
    step = 1
    stride = side
    for _ in range(2):  # across, then down
        for line in range(side):
            bow = line * stride
            for _offset in range(side - length + 1):
                stop = bow + length * step
                worth = count
                cell = bow
                while cell < stop and worth != 0:
                    worth *= int(weights[cell])
                    cell += step
                if worth != 0:
                    places += 1
                    cell = bow
                    while cell < stop:
                        density[cell] += worth
                        cell += step
                bow += step
        step = side
        stride = 1
    return places
