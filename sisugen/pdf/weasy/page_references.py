"""The page numbers of target-counter(), each filled in as soon as its target has a page.

Left to itself, WeasyPrint lays out every page that has such a reference three times. With this,
a page is laid out again only if a number on it has changed.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from weasyprint.css.targets import CounterLookupItem, TargetCollector

from sisugen.pdf.weasy.boxes import Box


class PageReferences(TargetCollector):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._boxes_by_target: dict[Any, set[Box]] = defaultdict(set)

    def lookup_target(self, token: Any, box: Box, css_name: str, fill_in: Any) -> Any:
        target = super().lookup_target(token, box, css_name, fill_in)
        self._boxes_by_target[target].add(box)
        return target

    def collect_missing_counters(
        self, box: Box, css_name: str, fill_in: Any, own: list[str], targets: dict[Any, list[str]]
    ) -> None:
        if self.collecting and css_name == "content" and _counts_only_target_pages(box, targets):
            self.counter_lookup_items.setdefault((box, css_name), _Reference(fill_in))
        super().collect_missing_counters(box, css_name, fill_in, own, targets)

    def cache_target_page_counters(
        self, anchor: str, counters: dict[str, list[int]], page_index: int, pages: list[Any]
    ) -> None:
        """This is called for each anchor on a page that has just been laid out."""
        target = self.target_lookup_items.get(anchor)
        has_moved = target and target.cached_page_counter_values.get("page") != counters["page"]
        super().cache_target_page_counters(anchor, counters, page_index, pages)
        for box in self._boxes_by_target[target] if has_moved else ():
            reference = self.counter_lookup_items.get((box, "content"))
            if isinstance(reference, _Reference):
                reference.renew(page_index, pages)


class _Reference(CounterLookupItem):  # type: ignore[misc]
    def __init__(self, fill_in: Callable[[], None]) -> None:
        self._renewed_after: int | None = None  # the index of the page that its target is on
        super().__init__(fill_in, [], {})

    def renew(self, target_index: int, pages: list[Any]) -> None:
        """Fill in the number, and have the page that showed the old one laid out again."""
        self.parse_again()
        self._renewed_after = target_index
        if self.page_maker_index is not None and self.page_maker_index < len(pages):
            pages[self.page_maker_index][-1]["content_changed"] = True

    @property
    def pending(self) -> bool:
        """Whether it is on its target's page, which was laid out before the number was known."""
        return self._renewed_after is not None and self._renewed_after == self.page_maker_index

    @pending.setter
    def pending(self, _: bool) -> None:  # WeasyPrint clears it once it has taken note
        self._renewed_after = None


def _counts_only_target_pages(box: Box, targets: dict[Any, list[str]]) -> bool:
    return (
        bool(targets)
        and all(counters == ["page"] for counters in targets.values())
        and not any(kind in ("counter()", "counters()") for kind, _ in box.style["content"])
    )
