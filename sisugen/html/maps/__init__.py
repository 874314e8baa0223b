"""An adventure's map, drawn from its exits: lay it out, draw the ground, then letter it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup, escape

from sisugen.html.maps import interiors, lettering
from sisugen.html.maps.layout import Layout, Link, lay_out
from sisugen.html.maps.outdoors import draw_outdoors
from sisugen.html.maps.pen import STYLES, Pen
from sisugen.html.maps.pictures import guess_kind, guess_terrain

_GROUNDS = {
    "indoors": interiors.draw_building,
    "underground": interiors.draw_caves,
    "space": interiors.draw_space,
}


@lru_cache(maxsize=8)
def map_layout(
    title: str,
    terrain: str,
    places: tuple[tuple[str, str], ...],
    links: Sequence[tuple[int, int, bool]],
    size: tuple[float, float],
    style: str,
) -> Layout:
    """`places` are names with their kinds. An empty kind or terrain is guessed."""
    terrain = terrain or guess_terrain(places)
    known = [(name, kind or guess_kind(name, terrain, n)) for n, (name, kind) in enumerate(places)]
    return lay_out(title, terrain, known, [Link(*link) for link in links], size, STYLES[style])


def draw_map(
    everything: Layout,
    style: str,
    palette: Mapping[str, str],
    description: str,
    north: str,
    only: Collection[int] | None = None,
) -> Markup:
    """With `only`, the players' map: those places, with no numbers and no secret ways."""
    layout = everything
    if only is not None:
        sites = [site for site in layout.sites if site.number in only]
        ways = [way for way in layout.ways if not way.link.secret and way.link.start in only]
        layout = replace(layout, sites=sites, ways=ways)
    pen = Pen(STYLES[style], palette)
    _GROUNDS.get(layout.terrain, draw_outdoors)(pen, layout, everything)
    lettering.draw_secret_ways(pen, layout)
    lettering.draw_border(pen, layout)
    lettering.draw_sites(pen, layout, numbered=only is None)
    lettering.draw_title(pen, layout)
    lettering.draw_compass(pen, layout, north, layout.sites[0].label.size)
    return Markup(
        f'<svg class="map" viewBox="0 0 {layout.page.width:.1f} {layout.page.height:.1f}"'
        f' stroke-linecap="round" stroke-linejoin="round" role="img"'
        f' aria-label="{escape(description)}"><title>{escape(description)}</title>'
        f"{''.join(pen.elements)}</svg>"
    )
