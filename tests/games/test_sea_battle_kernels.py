"""Each of Sea Battle's kernels beside a plain twin, which works with sets of cells."""

import math
import random
from array import array

import pytest

from seatback.games.sea_battle import crowd, density, tactics


def places(side, length):
    """The (x, y) of each deck, by the number of each place that lies within the sea."""
    found = {}
    for y in range(side):
        for x in range(side):
            if x + length <= side:
                found[y * side + x] = [(x + deck, y) for deck in range(length)]
            if y + length <= side:
                found[(side + y) * side + x] = [(x, y + deck) for deck in range(length)]
    return found


def berth(side, ship):
    near = {(x + dx, y + dy) for x, y in ship for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    return {(x, y) for x, y in near if 0 <= x < side and 0 <= y < side}


class Sea:
    """A random sea, and one length of ship. Some ships are boats, and some span the sea."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.side = rng.choice([6, 6, 7, 10, 20])
        self.size = self.side**2
        self.length = seed % 6 + 1
        self.weights = bytearray(rng.choices([0, 1, 2], [seed % 4, 6, 1], k=self.size))
        self.habits = bytearray(rng.choices(range(1, 65), k=6))
        self.habits[4] = self.habits[5]  # as `habits.study` leaves them
        self.places = places(self.side, self.length)
        self.odds = array("i", [0] * 2 * self.size)
        for place in self.places:
            self.odds[place] = rng.choice([0, 1, rng.randrange(4000)])

    def cell(self, point):
        return point[1] * self.side + point[0]

    def liking(self, ship):
        ends = sum(bool({0, self.side - 1} & set(end)) for end in (ship[0], ship[-1]))
        return self.habits[ends + (3 if len(ship) == 1 else 0)]

    def factors(self, ship):
        return [self.weights[self.cell(deck)] for deck in ship]

    def cover(self, shares):
        """For each cell, the sum of the shares of the (cells, share) pairs that hold it."""
        sums = [0] * self.size
        for points, share in shares:
            for point in points:
                sums[self.cell(point)] += share
        return sums

    def crowd(self, berths):
        lefts = [([(x, y) for x, y in at if (x - 1, y) not in at], share) for at, share in berths]
        tops = [([(x, y) for x, y in at if (x, y - 1) not in at], share) for at, share in berths]
        return self.cover(berths) + self.cover(lefts) + self.cover(tops)


@pytest.fixture(params=range(24))
def sea(request):
    return Sea(request.param)


def test_add_ship_adds_the_worth_of_every_place_to_its_cells(sea):
    sea.weights[:4] = bytes([24] * 4)  # a row of hits, whose worth is capped
    ships = sea.rng.randint(1, 5)

    def worth(ship):
        product = sea.liking(ship) * ships
        for factor in sea.factors(ship):
            product *= factor if product < 2**18 else bool(factor)
        return product

    worths = [(ship, worth(ship)) for ship in sea.places.values()]
    chances = array("i", [7] * sea.size)
    total = density.add_ship(chances, sea.weights, sea.habits, sea.side, sea.length, ships)
    assert list(chances) == [7 + added for added in sea.cover(worths)]
    assert total == sum(value for _, value in worths)


def test_weigh_gives_each_place_the_product_of_its_weights(sea):
    wanted = [0] * 2 * sea.size
    for place, ship in sea.places.items():
        wanted[place] = sea.liking(ship) * math.prod(sea.factors(ship))
    odds = array("i", [-1] * len(wanted))
    assert crowd.weigh(odds, sea.weights, sea.habits, sea.side, sea.length) == sum(wanted)
    assert list(odds) == wanted


def test_jostle_discounts_a_place_once_for_each_berth_that_it_meets(sea):
    others = sea.rng.sample(list(places(sea.side, 3).values()), 12)
    berths = [(berth(sea.side, ship), sea.rng.randrange(-500, 6000)) for ship in others]
    wanted = [0] * 2 * sea.size
    for place, ship in sea.places.items():
        met = sum(share for cells, share in berths if cells & set(ship))
        whole, part = divmod(min(max(2 * 64 * met // 4096, 0), 511), 64)
        wanted[place] = math.floor(64 * sea.odds[place] * (1 - part / 128) / 2**whole)
    total = crowd.jostle(sea.odds, array("i", sea.crowd(berths)), sea.side, sea.length)
    assert list(sea.odds) == wanted and total == sum(wanted)


@pytest.mark.parametrize("scale", [20_000, -9000])
def test_add_berths_marks_each_berth_and_its_left_and_top_edges(sea, scale):
    berths = [
        (berth(sea.side, ship), sea.odds[place] * scale // 2**14)
        for place, ship in sea.places.items()
    ]
    maps = array("i", [7] * 3 * sea.size)
    crowd.add_berths(maps, sea.odds, sea.side, sea.length, scale)
    assert list(maps) == [7 + added for added in sea.crowd(berths)]


def test_add_decks_adds_each_place_to_its_cells(sea):
    shares = [(ship, sea.odds[place] * 900 // 2**14) for place, ship in sea.places.items()]
    chances = array("i", [7] * sea.size)
    crowd.add_decks(chances, sea.odds, sea.side, sea.length, 900)
    assert list(chances) == [7 + added for added in sea.cover(shares)]


def test_appraise_weighs_each_cell_and_its_four_neighbours(sea):
    boats, ships = (
        array("i", [weight * sea.rng.randrange(2000) for weight in sea.weights]) for _ in range(2)
    )
    points = [(x, y) for y in range(sea.side) for x in range(sea.side)]

    def worth(x, y):
        here = sea.cell((x, y))
        sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        near = [sea.cell(point) for point in sides if 0 <= min(point) <= max(point) < sea.side]
        clearing = -29 + 5 * sum(sea.weights[cell] > 0 for cell in near)
        share = 4096 * boats[here] // (boats[here] + ships[here] + 1)
        beside = sum(boats[cell] for cell in near)
        return 168 * boats[here] + 22 * ships[here] - 33 * beside + clearing * share

    worths = array("i", [7] * sea.size)
    tactics.appraise(worths, boats, ships, sea.weights, sea.side, 22)
    assert list(worths) == [worth(*point) for point in points]
