"""Which cell of the map each place takes, so that joined places are near and ways do not cross."""

from collections import deque
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from math import atan2, cos, dist, sin, tau

from sisugen.games.rng import SeededRandom
from sisugen.html.maps.geometry import Point, crosses, side

Link = tuple[int, int]
# What each fault costs, in cells of a way's length.
_CROSSING, _THROUGH_A_PLACE, _BARE_STRIP, _BARE_PAIR, _INLAND = 20.0, 7.0, 4.0, 1.5, 4.0
_REACH = 2.3  # how many cells a place may move at a time
_SMALL = 14  # with more places, there is time for fewer tries


def arrangements(
    count: int,
    links: Sequence[Link],
    cells: Sequence[Point],
    seed: str,
    compact: bool,
    coastal: Collection[int],
) -> list[list[int]]:
    """Some good choices of a cell for each place, the best first. Cells are one unit apart.

    Places are spread over the map, unless `compact` asks for joined ones to share a side.
    The `coastal` ones keep to its edge, where the sea can reach them.
    """
    hops = _hops(count, links)
    search = _Search(count, links, cells, compact, coastal)
    found = []
    for attempt in range(12 if count <= _SMALL else 4):
        sketch = _sketch(hops, SeededRandom(seed, attempt))
        found.append(search.improve(_snap(sketch, cells)))
    return [chosen for _, chosen in sorted(found)]


def _hops(count: int, links: Sequence[Link]) -> list[list[int]]:
    """The fewest ways between each two places. Those with none count as rather far apart."""
    near: list[list[int]] = [[] for _ in range(count)]
    for a, b in links:
        near[a].append(b)
        near[b].append(a)
    table = []
    for start in range(count):
        hops, queue = {start: 0}, deque([start])
        while queue:
            here = queue.popleft()
            for there in near[here]:
                if there not in hops:
                    hops[there] = hops[here] + 1
                    queue.append(there)
        table.append([hops.get(place, 1 + round(count**0.5)) for place in range(count)])
    return table


def _sketch(hops: list[list[int]], rng: SeededRandom) -> list[Point]:
    """Free positions whose distances are near to the hops, with the long side lying across."""
    count = len(hops)
    xs, ys = ([rng.below(1000) / 1000 for _ in hops] for _ in "xy")
    pairs = rng.shuffled(combinations(range(count), 2))
    longest, rounds = max(map(max, hops)) or 1, 12
    for turn in range(rounds):
        pull = longest**2 * (0.1 / longest**2) ** (turn / (rounds - 1))
        for a, b in pairs:
            dx, dy, wanted = xs[a] - xs[b], ys[a] - ys[b], hops[a][b]
            length = (dx * dx + dy * dy) ** 0.5 or 1e-6
            move = min(1, pull / wanted**2) * (length - wanted) / length / 2
            xs[a], ys[a] = xs[a] - dx * move, ys[a] - dy * move
            xs[b], ys[b] = xs[b] + dx * move, ys[b] + dy * move
    points = [(x - sum(xs) / count, y - sum(ys) / count) for x, y in zip(xs, ys, strict=True)]

    def area(angle: float) -> tuple[float, bool]:
        turned = _turned(points, angle)
        width, height = (max(axis) - min(axis) for axis in zip(*turned, strict=True))
        return round(width * height, 3), width < height

    x, y = points[0]
    towards_first = atan2(y, x)
    best = _turned(points, min((towards_first + tau * n / 48 for n in range(24)), key=area))
    return [(-x, y) for x, y in best] if best[0][0] > 0 else best


def _turned(points: Sequence[Point], angle: float) -> list[Point]:
    c, s = cos(angle), sin(angle)
    return [(round(x * c + y * s, 6), round(y * c - x * s, 6)) for x, y in points]


def _snap(points: Sequence[Point], cells: Sequence[Point]) -> list[int]:
    """Halve the cells and the places alike, again and again, so that their order is kept."""
    chosen = [0] * len(points)

    def share(places: list[int], free: list[int]) -> None:
        if len(free) == 1 or not places:
            for place in places:
                chosen[place] = free[0]
            return
        lines = [sorted({cells[cell][axis] for cell in free}) for axis in (0, 1)]
        axis = int(len(lines[1]) > len(lines[0]))
        middle = lines[axis][len(lines[axis]) // 2]
        before = [cell for cell in free if cells[cell][axis] < middle]
        places = sorted(places, key=lambda place: points[place][axis])
        taken = round(len(places) * len(before) / len(free))
        share(places[:taken], before)
        share(places[taken:], [cell for cell in free if cell not in before])

    share(list(range(len(points))), list(range(len(cells))))
    return chosen


class _Search:
    """Moves and swaps places for as long as that lowers the cost."""

    def __init__(
        self,
        count: int,
        links: Sequence[Link],
        cells: Sequence[Point],
        compact: bool,
        coastal: Collection[int],
    ) -> None:
        self.links, self.cells, self.compact, self.coastal = links, cells, compact, coastal
        self.near_enough = 1.0 if compact else 1.5
        self.links_of = [[link for link in links if place in link] for place in range(count)]
        self.near = [
            [other for other, there in enumerate(cells) if 0 < dist(here, there) < _REACH]
            for here in cells
        ]
        # A corner that is kept for the title or the compass is as bare as an empty cell.
        columns, rows = (int(max(axis)) + 1 for axis in zip(*cells, strict=True))
        self.whole = {(float(x), float(y)) for x in range(columns) for y in range(rows)}
        self.inland = [0 < x < columns - 1 and 0 < y < rows - 1 for x, y in cells]
        self.passed, self.cross = cache(self._passed), cache(self._cross)
        self.bareness, self.length = cache(self._bareness), cache(self._length)
        self.at: list[int] = []

    def _passed(self, start: int, end: int) -> list[int]:
        """The cells that a straight way between two others runs through."""
        a, b = self.cells[start], self.cells[end]
        length = dist(a, b)
        return [
            cell
            for cell, point in enumerate(self.cells)
            if abs(side(a, b, point)) < 0.4 * length
            and max(dist(a, point), dist(b, point)) < length
        ]

    def _cross(self, *ends: int) -> bool:
        return crosses(*(self.cells[cell] for cell in ends))

    def _length(self, start: int, end: int) -> float:
        """What it costs beyond that of a short way."""
        length = max(dist(self.cells[start], self.cells[end]), self.near_enough)
        return float(length**1.5 - self.near_enough**1.5)

    def cost(self, links: Sequence[Link], limit: float = float("inf")) -> float:
        """The cost of these links. Counting stops once it is over `limit`."""
        at = self.at
        total = sum(self.length(at[a], at[b]) for a, b in links)
        if len(at) <= _SMALL:
            total += self._through_rooms() if self.compact else self.bareness(frozenset(at))
            total += _INLAND * sum(self.inland[at[place]] for place in self.coastal)
        for a, b in links:
            if total >= limit:
                break
            total += _THROUGH_A_PLACE * len(self.passed(at[a], at[b]))
            for c, d in self.links:
                if self.cross(at[a], at[b], at[c], at[d]):
                    total += _CROSSING / 2 if (c, d) in links else _CROSSING
        return total

    def _bareness(self, at: frozenset[int]) -> float:
        """Empty rows and columns, and empty cells side by side, make a map look lopsided."""
        taken = [self.cells[cell] for cell in at]
        strips = sum(len(set(axis)) for axis in zip(*taken, strict=True))
        empty = self.whole.difference(taken)
        pairs = sum(((x + 1, y) in empty) + ((x, y + 1) in empty) for x, y in empty)
        return _BARE_PAIR * pairs - _BARE_STRIP * strips

    def _through_rooms(self) -> float:
        """Rooms that do not share a wall need an empty cell beside both, as a passage."""
        cells, cost = [self.cells[cell] for cell in self.at], 0.0
        empty = set(self.cells) - set(cells)
        for a, b in ((cells[start], cells[end]) for start, end in self.links):
            if dist(a, b) > 1 and not any(dist(a, cell) == dist(b, cell) == 1 for cell in empty):
                cost += _CROSSING
        return cost

    def improve(self, start: list[int]) -> tuple[float, list[int]]:
        self.at = start
        for _ in range(6):
            if not sum(map(self._move, range(len(start)))):
                break
        return round(self.cost(self.links) + self._gaps() * (self.near_enough - 1), 6), self.at

    def _gaps(self) -> float:
        """How far the empty cells are from any place. A map is best filled evenly."""
        taken = [self.cells[cell] for cell in self.at]
        return sum(min(dist(cell, place) for place in taken) ** 2 for cell in self.cells)

    def _move(self, place: int) -> bool:
        at, own = self.at, self.links_of[place]
        if len(at) > _SMALL and not any(self.length(at[a], at[b]) for a, b in own):
            return False
        for cell in self.near[at[place]]:
            other = at.index(cell) if cell in at else place
            links = list(dict.fromkeys([*own, *self.links_of[other]]))
            before, was = self.cost(links) - 1e-6, at[place]
            at[other] = was
            at[place] = cell
            if self.cost(links, before) < before:
                return True
            at[other] = cell
            at[place] = was
        return False
