"""A page's stylesheets, parsed once for all the layouts that have the same ones."""

from dataclasses import dataclass
from typing import Any

from weasyprint.css import find_stylesheets
from weasyprint.css.counters import CounterStyle

_KEPT = 4


@dataclass(frozen=True)
class Styles:
    sheets: list[tuple[Any, str, None]]  # as WeasyPrint's StyleFor takes them
    counters: Any
    colour_profiles: dict[str, Any]


_recent: dict[object, Styles] = {}


def styles_of(html: Any, fonts: Any, errors: list[str]) -> Styles:
    """Styles that add to `errors` as they are parsed are not kept, so that they do so again."""
    elements = [*html.etree_element.iterfind(".//{*}style"), *html.etree_element.iter("link")]
    key = (fonts, *((element.text, *element.items()) for element in elements))
    errors_before = len(errors)
    styles = _recent.pop(key, None) or _parse(html, fonts)
    if len(errors) == errors_before:
        _recent[key] = styles
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]
    return styles


def _parse(html: Any, fonts: Any) -> Styles:
    counters, profiles = CounterStyle(), dict[str, Any]()
    for built_in in html._ua_counter_style():
        counters.update(built_in)
    own = find_stylesheets(
        html.wrapper_element,
        html.media_type,
        html.url_fetcher,
        html.base_url,
        fonts,
        counters,
        profiles,
        page_rules=[],
        layers=[],
    )
    sheets = [(sheet, "user agent", None) for sheet in html._ua_stylesheets()]
    return Styles([*sheets, *((sheet, "author", None) for sheet in own)], counters, profiles)
