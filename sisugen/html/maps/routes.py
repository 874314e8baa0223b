"""Winding lines between places, which keep clear of other places and of each other."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import hypot

from sisugen.html.maps.geometry import Box, Noise, Point, between
from sisugen.html.maps.grid import STEP, Grid

# What it costs to step on each of these, in steps over open ground.
_BOX, _OTHER_ROUTE, _BESIDE_ROUTE, _BESIDE_BOX = 2000.0, 300.0, 2.5, 1.5
_WALL, _OTHER_ROOM = 3.0, 8.0
_CLEAR = 2.0  # kept round each box, since a route is later smoothed and bent


class Router:
    def __init__(self, frame: Box, boxes: Iterable[Box], seed: str) -> None:
        self.grid = grid = Grid(frame, 1.0)
        rough = Noise(26, seed, "routes")
        grid.values = [1.5 + 0.5 * rough(*grid.point(index)) for index in range(len(grid.values))]
        for box in boxes:
            for index in grid.within(box.grown(_CLEAR + STEP)):
                grid.values[index] += _BESIDE_BOX
            for index in grid.within(box.grown(_CLEAR)):
                grid.values[index] += _BOX
        self._inner = set(grid.within(frame.grown(-0.1)))
        columns = grid.columns
        self._steps = [
            (row * columns + column, hypot(row, column))
            for row in (-1, 0, 1)
            for column in (-1, 0, 1)
            if row or column
        ]
        self._taken: set[int] = set()
        self.crossings = 0

    def add_walls(self, rooms: Iterable[Box]) -> None:
        """Routes then go straight through walls, and away from their corners."""
        grid = self.grid
        for room in rooms:
            for index in set(grid.within(room)) - set(grid.within(room.grown(-STEP))):
                grid.values[index] += _WALL
            for corner in room.corners:
                for index in grid.within(Box.around(corner, 5 * STEP, 5 * STEP)):
                    grid.values[index] += _WALL

    def route(
        self, start: Point, end: Point, own: Sequence[Box], rooms: Sequence[Box] = ()
    ) -> list[Point]:
        """The cheapest line, smoothed.

        It may run through the `own` boxes at its ends, and keeps out of `rooms` if it can.
        """
        grid = self.grid
        free = {index for box in own for index in grid.within(box.grown(_CLEAR))}
        shunned = {index for room in rooms for index in grid.within(room)}
        steps = self._search(grid.index(start), grid.index(end), free, shunned)
        outside = [index for index in steps if index not in free]
        self.crossings += any(index in self._taken for index in outside)
        self._take(steps, free)
        line = [grid.point(index) for index in steps]
        for _ in range(2):
            middle = zip(line, line[1:], line[2:], strict=False)
            line = [line[0], *(between(b, between(a, c)) for a, b, c in middle), line[-1]]
        return line

    def _take(self, steps: list[int], free: set[int]) -> None:
        grid = self.grid
        # Filling one corner of each diagonal step stops another route from slipping across it.
        corners = [a - a % grid.columns + b % grid.columns for a, b in pairwise(steps)]
        taken = {*steps, *corners} - free - self._taken
        for index in taken:
            grid.values[index] += _OTHER_ROUTE
        for index in {index + step for index in taken for step, _ in self._steps} & self._inner:
            grid.values[index] += _BESIDE_ROUTE
        self._taken |= taken

    def _search(self, start: int, end: int, free: set[int], shunned: set[int]) -> list[int]:
        columns, costs, inner = self.grid.columns, self.grid.values, self._inner
        end_row, end_column = divmod(end, columns)
        best, came_from, done = {start: 0.0}, {start: start}, set()
        queue = [(0.0, start)]
        while (here := heappop(queue)[1]) != end:
            if here in done:
                continue
            done.add(here)
            for step, length in self._steps:
                there = here + step
                if there in done or (there not in inner and there != end):
                    continue
                cost = best[here] + length * (1.5 if there in free else costs[there])
                cost += _OTHER_ROOM * (there in shunned)
                if cost < best.get(there, cost + 1):
                    best[there], came_from[there] = cost, here
                    row, column = divmod(there, columns)
                    ahead = 1.5 * hypot(row - end_row, column - end_column)
                    heappush(queue, (round(cost + ahead, 6), there))
        steps = [end]
        while steps[-1] != start:
            steps.append(came_from[steps[-1]])
        return steps[::-1]
