"""Open country: its water, its woods and houses, and the ways across it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, sin

from sisugen.html.maps.geometry import Box, Line, Noise, Point, between, spaced, with_normals
from sisugen.html.maps.grid import Grid
from sisugen.html.maps.layout import Layout, Site, Way
from sisugen.html.maps.pen import Pen
from sisugen.html.maps.routes import Router
from sisugen.html.maps.scenery import Scenery, pick
from sisugen.html.maps.symbols import AFLOAT, COASTAL, ON_THE_COAST

_ON_A_RIVER = ("river", "bridge", "mill", "dam")
_MODERN = ("vehicle", "train", "machine", "station", "crane", "steamer", "computer")
_RIVER_WIDTH = 4.4
_PUDDLE = 10  # a coast of so few points would look like a blot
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
_PARK = "broadleaf broadleaf broadleaf tuft flower -"


def draw_outdoors(pen: Pen, layout: Layout, everything: Layout) -> None:
    """The water follows `everything`, so that it is the same where a place is kept secret."""
    water = _water(everything)
    coasts = [coast for coast in water.outlines(0) if len(coast) > _PUDDLE]
    river = _river(everything, water)
    _draw_water(pen, water, coasts, river, layout)
    scenery = Scenery(layout, [[*coast, coast[0]] for coast in coasts])
    for point in spaced(river, 2) if river else ():
        scenery.reserve(Box.around(point, _RIVER_WIDTH, _RIVER_WIDTH))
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
    kinds = [site.kind for site in layout.sites]
    wet = sum(kind in (*COASTAL, "lake", "marsh") for kind in kinds)
    at_sea = layout.terrain == "water" or (layout.terrain == "snow" and wet * 2 > len(kinds))
    water = Grid(layout.page, _FAR if at_sea else -_FAR)
    if not at_sea:
        _add_bays(water, layout)
        _add_ponds(water, layout)
    in_water = (*AFLOAT, "river", "marsh", "road" if at_sea else "lake")
    dry = {site.number: site for site in layout.sites if site.kind not in in_water}
    for site in dry.values():
        x, y = site.box.centre
        if site.kind in ON_THE_COAST:
            # Half of it is on the land, which is on the side away from the map's edge.
            edge = _nearest_edge(layout.page, (x, y))[0]
            away = -10 / max(dist(edge, (x, y)), 1) * (-1 if at_sea else 1)
            water.add_disc(between((x, y), edge, away), 15, _FAR, -1)
            if at_sea:
                water.add_disc(edge, 24, _FAR, -1)
        else:
            for shift in (-5, 5):
                water.add_disc((x + shift, y), 18 if at_sea else 15, _FAR, -1)
    for way in layout.ways:
        if not way.link.secret and dry.keys() >= {way.link.start, way.link.end}:
            for point in spaced(way.line, 8):
                water.add_disc(point, 11 if at_sea else 7, 6, -1)
    rough = Noise(24, layout.seed, "coast")
    for index, depth in enumerate(water.values):
        if -4 < depth < _FAR:
            water.values[index] += rough(*water.point(index)) * (2.6 if at_sea else 1.8)
    return water


def _add_bays(water: Grid, layout: Layout) -> None:
    """Open water reaches in from the nearest edge to each boat, island and shore."""
    for site in layout.sites:
        if site.kind in COASTAL:
            edge = _nearest_edge(layout.page, site.box.centre)[0]
            for step, point in enumerate(spaced([site.box.centre, edge], 9)):
                water.add_disc(point, 19 + 3 * min(step, 3), 4)


def _river(layout: Layout, water: Grid) -> Line:
    """One river passes every place that needs one, and runs on to open water or off the map."""
    sites = [site for site in layout.sites if site.kind in _ON_A_RIVER]
    stops = sorted((site.picture.centre[0], site.picture.bottom - 3) for site in sites)
    stops = [stop for stop in stops if water.at(stop) < 0]
    if not stops:
        return []
    frame = layout.page
    source = _nearest_edge(frame, stops[0])[0]
    edges = _nearest_edge(frame, stops[-1])
    deep = [water.point(index) for index, depth in enumerate(water.values) if depth > 6]
    mouths = deep or [edge for edge in edges if dist(edge, source) > frame.height * 0.6]
    others = [site.box for site in layout.sites if site not in sites]
    router = Router(frame, [*others, layout.title_box, layout.compass], layout.seed + "river")
    course = [source, *stops, min(mouths, key=lambda mouth: dist(mouth, stops[-1]))]
    line = [point for ends in pairwise(course) for point in router.route(*ends, [])]
    bends = with_normals(spaced(line, 5))
    return [
        (x + dx * 1.6 * sin(n * 1.1), y + dy * 1.6 * sin(n * 1.1))
        for n, ((x, y), (dx, dy)) in enumerate(bends)
    ]


def _add_ponds(water: Grid, layout: Layout) -> None:
    ponds: list[Site] = [site for site in layout.sites if site.kind in ("lake", "marsh")]
    for site in ponds:
        x, y = site.picture.centre
        for shift in (-8, 0, 8):
            water.add_disc((x + shift, y + 6 + shift / 4), 12, 4)
    has_river = any(site.kind in _ON_A_RIVER for site in layout.sites)
    spare = layout.spare_cells if layout.terrain == "marsh" else layout.spare_cells[:1]
    if layout.terrain == "marsh" or (
        layout.terrain != "town" and max(water.values) < 0 and not has_river
    ):
        for x, y in (cell.centre for cell in spare):
            for shift, radius in ((-8, 6), (0, 8), (8, 5)):
                water.add_disc((x + shift, y - shift / 2), radius, 4)


def _draw_water(pen: Pen, water: Grid, coasts: Sequence[Line], river: Line, layout: Layout) -> None:
    """The banks come first and the water over them, so that the river opens into the sea."""
    style, rivers = pen.style, [river] if river else []
    bank = style.line * 2.8
    pen.draw([layout.frame.corners], style.land)
    pen.draw(rivers, "", "blue", _RIVER_WIDTH + bank, smooth=True)
    coasts = [coast[::2] if len(coast) > 30 else coast for coast in coasts]
    pen.draw(coasts, style.water, "blue", bank / 2, smooth=True, extra='fill-rule="evenodd"')
    pen.draw(rivers, "", style.water, _RIVER_WIDTH, smooth=True)
    current = f'stroke-dasharray="{"4 3" if style.doodle else "7 2 2 2"}"'
    colour, width = ("rule", 0.7) if style.doodle else ("blue", 0.18)
    pen.draw(rivers, "", colour, width, smooth=True, extra=current)
    for depth, thinner in ((2.0, 1.0),) if style.doodle else ((1.5, 1.0), (3.6, 0.6)):
        ripples = [line[::2] for line in water.outlines(depth) if len(line) > 16]
        dashes = current if style.doodle else ""
        pen.draw(ripples, "", colour, width * thinner, closed=True, smooth=True, extra=dashes)


def _scatter(scenery: Scenery, water: Grid, layout: Layout) -> None:
    country, town = _COUNTRIES[layout.terrain], layout.terrain == "town"
    growth = Noise(75, layout.seed, "woods")
    modern = town and any(site.kind in _MODERN for site in layout.sites)
    thick = country.thick + " flats flats" * modern
    frozen = layout.terrain == "snow"

    def one(name: str, low: float, high: float) -> None:
        scenery.scatter(10, lambda at, _: name if low < water.at(at) < high else "", limit=1)

    def large(at: Point, roll: int) -> str:
        in_place = growth(*at) > 0 if town else growth(*at) < 0.1
        return pick(country.large, roll) if water.at(at) < -3 and in_place else ""

    def close(at: Point, roll: int) -> str:
        if water.at(at) >= -1:
            return ""
        if town and growth(*at) < -0.15:
            return pick(_PARK, roll)
        return pick(thick, roll) if town or growth(*at) > 0 else ""

    def sparse(at: Point, roll: int) -> str:
        if water.at(at) > 5:
            return "crack" if frozen else "wave"
        return pick(country.thin, roll) if water.at(at) < -1 else ""

    for name in () if frozen else ("sail", "fish") if town else ("serpent", "sail", "fish"):
        one(name, 9 if name == "serpent" else 6, 1000)
    for name in country.rare.split():
        one(name, -1000, -3)
    scenery.scatter(11, large)
    scenery.scatter(5.5 if town else 4.2, close)
    scenery.scatter(9, sparse)


def _draw_ways(pen: Pen, ways: Sequence[Way], water: Grid, terrain: str) -> None:
    """A road on land, and a dashed course where a way is mostly over water."""
    wet = [w for w in ways if sum(water.at(point) > 0 for point in w.line) > len(w.line) * 0.4]
    roads = [way.line for way in ways if way not in wet]
    width = 2.8 if terrain == "town" else 2.0
    butt = 'stroke-linecap="butt"'
    pen.draw(roads, "", "ink", width + pen.style.line * 1.8, smooth=True, extra=butt)
    pen.draw(roads, "", "paper", width, smooth=True)
    pen.draw(roads, "", "ink", 0.3, smooth=True, extra='stroke-dasharray="1 1.4"')
    courses = [way.line for way in wet]
    pen.draw(courses, "", pen.style.water, 2.2, smooth=True)
    pen.draw(courses, "", "ink", 0.7, smooth=True, extra='stroke-dasharray="2.2 1.6"')
