"""Maps with walls: a building's floor plan, caves, and a station among the stars."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import cos, dist, pi, sin

from sisugen.games.rng import SeededRandom
from sisugen.html.maps.geometry import (
    Box,
    Line,
    Noise,
    Point,
    between,
    crosses,
    ellipse,
    hatching,
    rounded,
    side,
    spaced,
    with_normals,
)
from sisugen.html.maps.grid import Grid
from sisugen.html.maps.layout import Layout
from sisugen.html.maps.pen import Pen
from sisugen.html.maps.scenery import Scenery, pick

_DOOR = 6.0
_IN_OPEN_SPACE = ("planet", "spaceship")


def _open_ways(layout: Layout) -> list[Line]:
    return [way.line for way in layout.ways if not way.link.secret]


def _footsteps(pen: Pen, lines: Sequence[Line]) -> None:
    steps = [
        [(x + dx * off - dy * 0.3, y + dy * off + dx * 0.3), (x + dx * off, y + dy * off)]
        for line in lines
        for n, ((x, y), (dx, dy)) in enumerate(with_normals(spaced(line, 1.7)[:-1]))
        for off in [0.6 if n % 2 else -0.6]
    ]
    pen.draw(steps, "", "ink", 0.75, smooth=True)


def draw_building(pen: Pen, layout: Layout, everything: Layout) -> None:
    """Each cell is a room, with a door wherever an open way passes through a wall."""
    points = [point for way in everything.ways for point in way.line]
    passages = [cell for cell in everything.spare_cells if any(map(cell.holds, points))]
    rooms = [*(site.cell for site in everything.sites), *passages]
    walls: dict[tuple[Point, ...], int] = {}  # each with the number of rooms that it bounds
    for room in rooms:
        corners = [(round(x, 2), round(y, 2)) for x, y in room.corners]
        for ends in pairwise([*corners, corners[0]]):
            walls[tuple(sorted(ends))] = walls.get(tuple(sorted(ends)), 0) + 1
    pen.draw([layout.frame.corners], "tint")
    pen.draw([room.corners for room in rooms], "paper")
    _floors(pen, sorted(rooms), layout)
    ways = _open_ways(layout)
    pen.draw(ways, "", "paper", 4, smooth=True)
    scenery = Scenery(layout, walls)
    for room in rooms:
        scenery.reserve(Box(room.left, room.bottom - 1, room.right, room.bottom + 1))

    def inside(at: Point) -> bool:
        return any(room.holds(at) for room in rooms)

    furniture = "plant plant crate bench - - - - -"
    scenery.scatter(10, lambda at, roll: pick(furniture, roll) if inside(at) else "")
    grounds = "broadleaf broadleaf bush flower tuft -"
    scenery.scatter(6, lambda at, roll: "" if inside(at) else pick(grounds, roll))
    scenery.draw(pen)
    corridors = _corridors(layout, everything)
    pen.draw(corridors, "", "blue", _DOOR + 0.6, smooth=True, extra='stroke-linecap="butt"')
    pen.draw(corridors, "", "paper", _DOOR - 1.2, smooth=True)
    _footsteps(pen, ways)
    inner: list[Line] = []
    swings, windows = [], []
    for (a, b), sides in walls.items():
        doors = _doors(a, b, ways) if sides > 1 else []
        posts = [a, *(point for door in doors for point in door), b]
        inner += zip(posts[::2], posts[1::2], strict=True)
        swings += [line for door in doors for line in _swing(*door)]
        if sides == 1:
            windows += [(between(a, b, at), between(a, b, at + 0.16)) for at in (0.2, 0.64)]
    square = 'stroke-linecap="square"'
    pen.draw(swings, "", "blue", 0.3, smooth=True)
    pen.draw(inner, "", "blue", 1.2, extra="" if pen.style.doodle else square)
    pen.draw([wall for wall, sides in walls.items() if sides == 1], "", "blue", 2.2, extra=square)
    pen.draw(windows, "", "paper", 1.3, extra='stroke-linecap="butt"')
    pen.draw(windows, "", "blue", 0.25)


def _corridors(layout: Layout, everything: Layout) -> list[Line]:
    """Where an open way must cross a third place's room. It is walled off there."""
    found: list[Line] = []
    for way in (way for way in layout.ways if not way.link.secret):
        others = [site.cell for site in everything.sites if site.number not in way.link[:2]]
        marked = [(any(cell.holds(at) for cell in others), at) for at in spaced(way.line, 0.8)]
        runs = groupby(marked, key=lambda mark: mark[0])
        found += ([at for _, at in run] for inside, run in runs if inside)
    return [line for line in found if len(line) > 3]


def _floors(pen: Pen, rooms: Sequence[Box], layout: Layout) -> None:
    """Boards or tiles in each room, and a round carpet under each place."""
    rng = SeededRandom(layout.seed, "floors")
    patterns = ((0.0,), (pi / 2,), (pi / 4, -pi / 4), (0.0, pi / 2))
    lines = [
        line
        for room in rooms
        for angles in [rng.pick(patterns)]
        for angle in angles
        for line in hatching(room.corners, 2.6 * len(angles), angle)
    ]
    pen.draw(lines, "", "rule", 0.2, smooth=True)
    carpets = [rounded(site.box.grown(1.5).corners, True) for site in layout.sites]
    pen.draw(carpets, "paper", smooth=True)


def _doors(a: Point, b: Point, ways: Sequence[Line]) -> list[tuple[Point, Point]]:
    length = dist(a, b)
    passes = sorted(
        abs(side(p, q, a)) / (abs(side(p, q, a)) + abs(side(p, q, b))) * length
        for line in ways
        for p, q in pairwise(line)
        if crosses(a, b, p, q)
    )
    gaps: list[list[float]] = []
    for at in passes:
        start, end = max(at - _DOOR / 2, 0), min(at + _DOOR / 2, length)
        if gaps and start < gaps[-1][1]:
            gaps[-1][1] = end
        else:
            gaps.append([start, end])
    return [(between(a, b, start / length), between(a, b, end / length)) for start, end in gaps]


def _swing(hinge: Point, latch: Point) -> Iterator[Line]:
    """An open door, and the arc that it swings through."""
    dx, dy = (latch[0] - hinge[0]) * 0.7, (latch[1] - hinge[1]) * 0.7
    edge = hinge[0] - dy, hinge[1] + dx
    yield [hinge, edge]
    yield [edge, (edge[0] + dx * 1.2, edge[1] + dy * 1.2), latch]


def draw_caves(pen: Pen, layout: Layout, everything: Layout) -> None:
    """Chambers and passages, with the rock round them hatched."""
    hollow, rough = Grid(layout.page, -9), Noise(13, layout.seed, "rock")
    for site in layout.sites:
        x, y = site.box.centre
        for shift in (-1, 1):
            across = shift * max(site.box.width - site.box.height + 4, 0) / 2
            hollow.add_disc((x + across, y + 1), site.box.height / 2 + 1.5, 7)
    for point in (point for line in _open_ways(layout) for point in spaced(line, 2)):
        hollow.add_disc(point, 2.8, 7)
    for index, depth in enumerate(hollow.values):
        hollow.values[index] = depth + 0.9 * rough(*hollow.point(index))
    rng, strokes = SeededRandom(layout.seed, "hatching"), []
    for x, y in (point for line in hollow.outlines(-1.9) for point in spaced(line, 3.1)):
        angle = rng.below(314) / 100
        dx, dy = cos(angle), sin(angle)
        for off in (-0.9, 0, 0.9):
            middle = x - dy * off, y + dx * off
            strokes.append([(middle[0] + dx * end, middle[1] + dy * end) for end in (-1.7, 1.7)])
    pen.draw([layout.frame.corners], "tint")
    pen.draw(strokes, "", "blue", 0.25, smooth=True)
    walls = hollow.outlines(0)
    pen.draw(walls, "paper", "ink", 0.8, extra='fill-rule="evenodd"')
    scenery = Scenery(layout, walls)
    scenery.scatter(8, lambda at, roll: pick("rock speck - -", roll) if hollow.at(at) < -7 else "")
    scenery.scatter(5, lambda at, roll: pick("mushroom rock -", roll) if hollow.at(at) > 1 else "")
    scenery.draw(pen)
    _footsteps(pen, _open_ways(layout))


def draw_space(pen: Pen, layout: Layout, everything: Layout) -> None:
    """Rooms are pods joined by tubes. Planets and ships are joined by dashed courses."""
    pods = {s.number: s.box.grown(2) for s in layout.sites if s.kind not in _IN_OPEN_SPACE}
    ways = [way for way in layout.ways if not way.link.secret]
    tubes = [way.line for way in ways if {way.link.start, way.link.end} <= pods.keys()]
    frame = layout.frame
    pen.draw([frame.corners], "tint")
    orbits = [
        ellipse(frame.centre, frame.width * share, frame.height * share, 16)
        for share in (0.16, 0.33, 0.49)
    ]
    pen.draw(orbits, "", "rule", 0.3, closed=True, smooth=True)
    scenery = Scenery(layout)
    for box in pods.values():
        scenery.reserve(box.grown(1))
    scenery.scatter(20, lambda _, roll: "planet", limit=1)
    scenery.scatter(9, lambda _, roll: pick("moon moon comet", roll), limit=4)
    scenery.scatter(7, lambda _, roll: pick("star speck speck -", roll))
    scenery.draw(pen)
    courses = [way.line for way in ways if way.line not in tubes]
    pen.draw(courses, "", "ink", 0.7, smooth=True, extra='stroke-dasharray="2.2 1.6"')
    pen.draw(tubes, "", "ink", 4.6, smooth=True)
    pen.draw(tubes, "", "paper", 3.7, smooth=True)
    ribs = 'stroke-dasharray=".35 1.3" stroke-linecap="butt"'
    pen.draw(tubes, "", "blue", 3.7, smooth=True, extra=ribs)
    hulls = [rounded(box.grown(1).corners, True) for box in pods.values()]
    pen.draw(hulls, "rule", "ink", 0.5, smooth=True)
    cabins = [rounded(box.grown(-1).corners, True) for box in pods.values()]
    pen.draw(cabins, "paper", "ink", 0.3, smooth=True)
    rivets = [rounded(box.corners, True) for box in pods.values()]
    pen.draw(rivets, "", "ink", 0.7, closed=True, smooth=True, extra='stroke-dasharray=".01 4"')
