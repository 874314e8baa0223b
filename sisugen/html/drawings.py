"""Vector ornament: the woven band, each character's star, and the dice in their own shapes."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, radians, sin

from markupsafe import Markup, escape

from sisugen.games.rng import SeededRandom

Point = tuple[float, float]
Outline = Sequence[Point]


def _polar(radius: float, degrees: float) -> Point:
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def _ring(radius: float, corners: int, turn: float = 0) -> list[Point]:
    return [_polar(radius, turn + 360 * corner / corners) for corner in range(corners)]


def svg_path(outlines: Iterable[Outline]) -> str:
    """Two points make a line, and more a closed shape."""
    return "".join(
        "M"
        + " ".join(f"{round(x, 1) + 0:g} {round(y, 1) + 0:g}" for x, y in points)
        + "Z" * (len(points) > 2)
        for points in outlines
    )


def _kite(
    near: float, far: float, half_width: float, degrees: float, waist: float = 0.5
) -> Outline:
    """A diamond lying along a ray from the centre."""
    (x, y), (dx, dy) = (
        _polar(near + (far - near) * waist, degrees),
        _polar(half_width, degrees + 90),
    )
    return _polar(near, degrees), (x + dx, y + dy), _polar(far, degrees), (x - dx, y - dy)


def _facets(
    outer: Outline, face: Outline, *edges: tuple[int, int]
) -> tuple[Outline, Outline, list[Outline]]:
    return outer, face, [(face[corner], outer[to]) for corner, to in edges]


_STRAIGHT = [(corner, corner) for corner in range(5)]
# Each die seen face on: its outline, the face that shows the number, and the edges between.
_DICE = {
    4: _facets([(0, -45), (49, 42), (-49, 42)], [(0, -24), (32, 33), (-32, 33)], *_STRAIGHT[:3]),
    6: _facets(_ring(57, 4, 45), _ring(42, 4, 45), *_STRAIGHT[:4]),
    8: _facets(_ring(48, 6), _ring(48, 3)),
    10: _facets(
        [(0, -48), (46, -8), (46, 14), (0, 48), (-46, 14), (-46, -8)],
        [(0, -48), (29, 15), (0, 31), (-29, 15)],
        *((1, 2), (2, 3), (3, 4)),
    ),
    12: _facets(_ring(47, 10), _ring(32, 5), *((corner, corner * 2) for corner in range(5))),
    20: _facets(
        _ring(48, 6),
        _ring(33, 3),
        *((corner, (corner * 2 + side) % 6) for corner in range(3) for side in (-1, 0, 1)),
    ),
}


class Drawings:
    """Drawn in a theme's colours."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        self._colours = colours

    def _draw(self, path: str, fill: str = "", stroke: str = "", width: float = 0) -> str:
        paint = f'fill="{self._colours[fill] if fill else "none"}"'
        if stroke:
            paint += f' stroke="{self._colours[stroke]}" stroke-width="{width:g}"'
        return f'<path d="{path}" {paint}/>' if path else ""

    @staticmethod
    def _svg(look: str, box: str, layers: Iterable[str], size: str = "", title: str = "") -> Markup:
        role = f'role="img" aria-label="{escape(title)}"' if title else 'aria-hidden="true"'
        named = f"<title>{escape(title)}</title>" if title else ""
        return Markup(
            f'<svg class="{look}" viewBox="{box}" {size}stroke-linejoin="round" {role}>'
            f"{named}{''.join(layers)}</svg>"
        )

    def band(self, width: float, height: float = 4.5) -> Markup:
        """A woven band of about this size in millimetres, in whole repeats."""
        repeats = max(1, round(width / height * 20 / 32))
        length = repeats * 32 - 8

        def along(first: str, shape: str, times: int = repeats) -> str:
            return first + "m32 0".join([shape] * times) if times else ""

        layers = (
            self._draw(f"M0 .6H{length}M0 19.4H{length}", stroke="blue", width=1.2),
            self._draw(along("M12 3", "l7 7-7 7-7-7z"), stroke="blue", width=1.4),
            self._draw(along("M12 6.8", "l3.2 3.2-3.2 3.2-3.2-3.2z"), fill="red"),
            self._draw(
                along("M23.5 5.5", "l9 9m0-9l-9 9m0-9", repeats - 1), stroke="blue", width=1.3
            ),
        )
        size = f'width="{width:g}mm" height="{width * 20 / length:.2f}mm" '
        return self._svg("band", f"0 0 {length} 20", layers, size)

    def die(self, sides: int, line: float = 2.4, title: str = "") -> Markup:
        """A die's shape. Draw a small one with a thicker `line`."""
        outer, face, edges = _DICE.get(sides) or (_ring(47, 10), _ring(36, 10), [])
        layers = (
            self._draw(svg_path([outer]), fill="tint"),
            self._draw(svg_path([face, *edges]), "paper", "blue", line / 2),
            self._draw(svg_path([outer]), stroke="blue", width=line),
        )
        return self._svg(f"die d{sides}", "-53 -53 106 106", layers, title=title)

    def tick(self) -> Markup:
        return self._svg("tick", "0 0 20 20", [self._draw("M4 4L16 16M16 4L4 16", "", "red", 2.6)])

    def star(self, seed: object) -> Markup:
        """An eight-pointed star that is the same for the same seed.

        Only diamonds are drawn, each set mirrored on both axes and both diagonals, so that
        chance cannot make a hooked or runic figure.
        """
        rng = SeededRandom("star", seed)
        paints: dict[str, list[Outline]] = {"paper": [], "tint": []}
        first, second = rng.shuffled(("blue", "red"))
        if rng.below(3):
            reach = (88.0, 60.0 + rng.below(29))
            waist = 30 + rng.below(15)
            rays = [(45.0 * n, reach[n % 2], n % 2) for n in range(8)]
        else:  # the petals of a knitted rose, in pairs about each axis
            waist = 44 + rng.below(8)
            rays = [(22.5 + 45 * n, 88.0, 0) for n in range(8)]
        grounds = rng.shuffled(("paper", "tint"))
        slim, doubled = 0.3 + rng.below(16) / 100, rng.below(2)
        inlays: dict[str, list[Outline]] = {first: [], second: []}
        for degrees, far, odd in rays:
            petal = (
                (0, 0),
                _polar(waist, degrees - 22.5),
                _polar(far, degrees),
                _polar(waist, degrees + 22.5),
            )
            paints[grounds[odd]].append(petal)
            middle, half = waist * 0.92, waist * 0.38
            near, tip = middle * (1 - slim), middle + (far - middle) * slim
            inlays[(first, second)[odd]].append(
                _kite(near, tip, half * slim, degrees, (middle - near) / (tip - near))
            )
        hem = 74 + rng.below(3) * 5
        size = 5 + rng.below(4)
        for degrees, _, _ in rays:
            inlays[second if doubled else first].append(
                _kite(hem - size, hem + size, size * 0.62, degrees + 22.5)
            )
        heart = rng.pick((0, 9, 12, 15))
        layers = (
            *(self._draw(svg_path(paints[ground]), ground, "blue", 2.2) for ground in grounds),
            *(self._draw(svg_path(shapes), fill=colour) for colour, shapes in inlays.items()),
            self._draw(svg_path([_ring(heart, 4)] if heart else []), second, "paper", 2.2),
        )
        return self._svg("star", "-94 -94 188 188", layers)
