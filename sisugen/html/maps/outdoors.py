"""Open country: its water, its woods and houses, and the ways across it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from sisugen.html.maps.geometry import Box, Line, Noise, Point, spaced
from sisugen.html.maps.grid import Grid
from sisugen.html.maps.layout import Layout, Site, Way
from sisugen.html.maps.pen import Pen
from sisugen.html.maps.routes import Router
from sisugen.html.maps.scenery import Scenery, pick

_AFLOAT = ("boat", "island", "lighthouse")
_ON_THE_COAST = ("shore", "jetty")
_ON_A_RIVER = ("river", "bridge", "mill")
_MODERN = ("vehicle", "train", "machine", "station", "crane", "mast")
_FAR = 12.0  # from a coast, past which distance does not matter


@dataclass(frozen=True)
class Country:
    """The scenery of a terrain, as names for `pick`."""

    rare: str  # one of each
    large: str
    thick: str  # where it grows close
    thin: str


_COUNTRIES = {
    "wild": Country("elk", "fell fell -", "spruce spruce spruce pine", "tuft tuft rock pine - - -"),
    "snow": Country("elk", "fell", "pine pine spruce", "drift drift flake flake - - -"),
    "water": Country("cottage", "fell - -", "spruce spruce pine", "tuft rock broadleaf - -"),
    "marsh": Country("elk", "deadtree -", "reeds reeds reeds pine", "reeds tuft deadtree - -"),
    "village": Country(
        "sheep sheep sheep",
        "furrows furrows cottage cottage fence",
        "broadleaf broadleaf spruce",
        "tuft tuft flower bush - - -",
    ),
    "town": Country("bench", "gables", "gables gables cottage", "broadleaf cottage bush - -"),
}


def draw_outdoors(pen: Pen, layout: Layout, everything: Layout) -> None:
    """The water follows `everything`, so that it is the same where a place is kept secret."""
    water = _water(everything)
    coasts = water.outlines(0)
    _draw_water(pen, water, coasts, layout)
    scenery = Scenery(layout, [[*coast, coast[0]] for coast in coasts])
    _scatter(scenery, water, layout)
    scenery.draw(pen)
    _draw_ways(pen, [way for way in layout.ways if not way.link.secret], water, layout.terrain)


def _nearest_edge(frame: Box, point: Point) -> list[Point]:
    """The point's four neighbours on the frame, the nearest first."""
    x, y = point
    edges = [(frame.left, y), (frame.right, y), (x, frame.top), (x, frame.bottom)]
    return sorted(edges, key=lambda edge: dist(edge, point))


def _water(layout: Layout) -> Grid:
    """How far each point is out from the shore. On land it is below 0."""
    at_sea = layout.terrain == "water"
    water = Grid(layout.page, _FAR if at_sea else -_FAR)
    afloat = [site for site in layout.sites if site.kind in _AFLOAT]
    coastal = [site for site in layout.sites if site.kind in _ON_THE_COAST]
    dry = [site for site in layout.sites if site not in afloat]
    if at_sea:
        ashore = {site.number for site in dry if site.kind not in ("river", "marsh")}
        for way in layout.ways:
            if not way.link.secret and ashore >= {way.link.start, way.link.end}:
                for point in spaced(way.line, 6):
                    water.add_disc(point, 10, _FAR, -1)
        dry = [site for site in dry if site.number in ashore]
    else:
        for site in (*afloat, *coastal):
            edge = _nearest_edge(layout.page, site.box.centre)[0]
            for step, point in enumerate(spaced([site.box.centre, edge], 8)):
                if site in afloat or step:
                    water.add_disc(point, 21 + 3 * step, 4)
        _add_river(water, layout)
        _add_ponds(water, layout)
    for site in dry:
        if at_sea or site.kind not in (*_ON_A_RIVER, "lake", "marsh"):
            radius = 11 if site in coastal else 19 if at_sea else 14
            x, y = site.box.centre
            for shift in (-4, 4):
                water.add_disc((x + shift, y), radius, _FAR, -1)
    rough = Noise(24, layout.seed, "coast")
    for index, depth in enumerate(water.values):
        if -4 < depth < _FAR:
            water.values[index] += rough(*water.point(index)) * (2.6 if at_sea else 1.3)
    return water


def _add_river(water: Grid, layout: Layout) -> None:
    """One river passes every place that needs one, from one edge of the map to another."""
    sites = [site for site in layout.sites if site.kind in _ON_A_RIVER]
    if not sites:
        return
    stops = sorted((site.picture.centre[0], site.picture.bottom - 3) for site in sites)
    frame = layout.page
    source = _nearest_edge(frame, stops[0])[0]
    mouths = _nearest_edge(frame, stops[-1])
    mouth = next(edge for edge in mouths if dist(edge, source) > frame.height * 0.7)
    others = [site.box for site in layout.sites if site not in sites]
    router = Router(frame, [*others, layout.title_box, layout.compass], layout.seed + "river")
    for start, end in pairwise([source, *stops, mouth]):
        for point in spaced(router.route(start, end, []), 2):
            water.add_disc(point, 3.3, 3)
    for stop in stops:
        water.add_disc(stop, 7, 3)


def _add_ponds(water: Grid, layout: Layout) -> None:
    ponds: list[Site] = [site for site in layout.sites if site.kind in ("lake", "marsh")]
    for site in ponds:
        x, y = site.picture.centre
        for shift in (-8, 0, 8):
            water.add_disc((x + shift, y + 5 + shift / 4), 11, 4)
    spare = layout.spare_cells if layout.terrain == "marsh" else layout.spare_cells[:1]
    if layout.terrain == "marsh" or (layout.terrain != "town" and max(water.values) < 0):
        for x, y in (cell.centre for cell in spare):
            for shift, radius in ((-8, 6), (0, 8), (8, 5)):
                water.add_disc((x + shift, y - shift / 2), radius, 4)


def _draw_water(pen: Pen, water: Grid, coasts: Sequence[Line], layout: Layout) -> None:
    style, holes = pen.style, 'fill-rule="evenodd"'
    pen.draw([layout.frame.corners], style.land)
    pen.draw(coasts, style.water, "blue", style.line * 1.4, smooth=True, extra=holes)
    if style.doodle:
        ripples = [line[::2] for line in water.outlines(2)]
        pen.draw(ripples, "", "rule", 0.7, closed=True, smooth=True, extra='stroke-dasharray="4 2"')
    else:
        for depth, width in ((1.1, 0.2), (2.5, 0.14), (4.6, 0.09)):
            ripples = [line[::2] for line in water.outlines(depth)]
            pen.draw(ripples, "", "blue", width, closed=True, smooth=True)


def _scatter(scenery: Scenery, water: Grid, layout: Layout) -> None:
    country, town = _COUNTRIES[layout.terrain], layout.terrain == "town"
    growth = Noise(75, layout.seed, "woods")
    modern = town and any(site.kind in _MODERN for site in layout.sites)
    thick = country.thick + " flats flats" * modern
    frozen = layout.terrain == "snow"

    def one(name: str, low: float, high: float) -> None:
        scenery.scatter(7, lambda at, _: name if low < water.at(at) < high else "", limit=1)

    def large(at: Point, roll: int) -> str:
        return pick(country.large, roll) if water.at(at) < -3 and growth(*at) < 0.1 else ""

    def close(at: Point, roll: int) -> str:
        return (
            pick(thick, roll) if water.at(at) < -1 and growth(*at) > (-0.4 if town else 0) else ""
        )

    def sparse(at: Point, roll: int) -> str:
        if water.at(at) > 5:
            return "crack" if frozen else "wave"
        return pick(country.thin, roll) if water.at(at) < -1 else ""

    for name in () if frozen else ("serpent", "sail", "fish"):
        one(name, 8 if name == "serpent" else 5.5, 1000)
    for name in country.rare.split():
        one(name, -1000, -3)
    scenery.scatter(11, large)
    scenery.scatter(3.6, close)
    scenery.scatter(7.5, sparse)


def _draw_ways(pen: Pen, ways: Sequence[Way], water: Grid, terrain: str) -> None:
    """A road on land, and a dashed course where a way is mostly over water."""
    wet = [w for w in ways if sum(water.at(point) > 0 for point in w.line) > len(w.line) * 0.55]
    roads = [way.line for way in ways if way not in wet]
    width = 2.8 if terrain == "town" else 2.0
    butt = 'stroke-linecap="butt"'
    pen.draw(roads, "", "ink", width + pen.style.line * 1.8, smooth=True, extra=butt)
    pen.draw(roads, "", "paper", width, smooth=True)
    pen.draw(roads, "", "ink", 0.3, smooth=True, extra='stroke-dasharray="1 1.4"')
    courses = [way.line for way in wet]
    pen.draw(courses, "", pen.style.water, 2.2, smooth=True)
    pen.draw(courses, "", "ink", 0.7, smooth=True, extra='stroke-dasharray="2.2 1.6"')
