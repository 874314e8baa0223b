"""An adventure's map, drawn from its exits: lay it out, draw the ground, then letter it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from markupsafe import Markup, escape

from sisugen.html.maps import interiors, lettering
from sisugen.html.maps.layout import Layout, Link, Place, Plan, lay_out
from sisugen.html.maps.outdoors import draw_outdoors
from sisugen.html.maps.pen import Pen

__all__ = ["Link", "Place", "Plan", "draw_map", "lay_out"]

_GROUNDS = {
    "indoors": interiors.draw_building,
    "underground": interiors.draw_caves,
    "space": interiors.draw_space,
}


def draw_map(
    everything: Layout,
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
    pen = Pen(layout.style, palette)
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
