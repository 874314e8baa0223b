"""A value at each point of a fine grid over the map: for routes, coasts and cave walls."""

from collections.abc import Iterator
from math import ceil, hypot

from sisugen.html.maps.geometry import Box, Line, Point, between

STEP = 2.5


class Grid:
    def __init__(self, frame: Box, value: float) -> None:
        self.frame = frame
        self.columns, self.rows = round(frame.width / STEP) + 1, round(frame.height / STEP) + 1
        self._across, self._down = frame.width / (self.columns - 1), frame.height / (self.rows - 1)
        self.values = [value] * (self.columns * self.rows)

    def point(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return self.frame.left + column * self._across, self.frame.top + row * self._down

    def index(self, point: Point) -> int:
        column = min(max(round((point[0] - self.frame.left) / self._across), 0), self.columns - 1)
        row = min(max(round((point[1] - self.frame.top) / self._down), 0), self.rows - 1)
        return row * self.columns + column

    def at(self, point: Point) -> float:
        return self.values[self.index(point)]

    def within(self, box: Box) -> Iterator[int]:
        left, top = self.frame[:2]
        first = max(ceil((box.left - left) / self._across), 0)
        last = min(int((box.right - left) // self._across), self.columns - 1)
        rows = range(
            max(ceil((box.top - top) / self._down), 0),
            min(int((box.bottom - top) // self._down), self.rows - 1) + 1,
        )
        for row in rows:
            yield from range(row * self.columns + first, row * self.columns + last + 1)

    def add_disc(self, centre: Point, radius: float, reach: float, sign: int = 1) -> None:
        """Where values are depths inside a shape, add a disc to it, or with sign -1 cut one out.

        Depths stay true as far as `reach` outside the disc.
        """
        values, size = self.values, 2 * (radius + reach)
        for index in self.within(Box.around(centre, size, size)):
            x, y = self.point(index)
            depth = radius - hypot(x - centre[0], y - centre[1])
            if depth > values[index] * sign:
                values[index] = depth * sign

    def outlines(self, level: float) -> list[Line]:
        """Closed lines round all that is above `level`, by marching squares.

        The grid's border counts as below, so that lines close along it.
        """
        columns, values = self.columns, self.values
        inside = [value > level for value in values]
        inside[:columns] = inside[-columns:] = [False] * columns
        inside[::columns] = inside[columns - 1 :: columns] = [False] * self.rows
        following: dict[tuple[int, int], tuple[int, int]] = {}
        for a in range(len(values) - columns - 1):
            b, c, d = a + 1, a + columns + 1, a + columns
            if inside[a] == inside[b] == inside[c] == inside[d]:
                continue
            cut = [(p, q) for p, q in ((a, b), (b, c), (c, d), (d, a)) if inside[p] != inside[q]]
            for turn, (p, q) in enumerate(cut):
                if inside[p]:
                    following[p, q] = cut[turn - 1][::-1]
        lines: list[Line] = []
        while following:
            edge, line = next(iter(following)), []
            while edge in following:
                high, low = values[edge[0]], values[edge[1]]
                share = (high - level) / (high - low) if low <= level else 1
                line.append(between(self.point(edge[0]), self.point(edge[1]), share))
                edge = following.pop(edge)
            lines += [line] if len(line) > 5 else []
        return lines
