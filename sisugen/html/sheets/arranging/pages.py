"""Put a sheet's blocks on its page: some beside the portrait, and the rest in two columns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from math import ceil
from typing import Any

from sisugen.games.described.story import STORY_KEYS, Story
from sisugen.html.sheets.arranging.blocks import (
    DENSITIES,
    TEXT_LINE,
    Block,
    BlockMaker,
    Density,
    Needs,
    is_tile,
    lines_for,
    name_width,
    text_width,
)
from sisugen.messages import Label, _

FULL, COLUMN, SIDE, CARD_TEXT = 190, 92, 124, 53
BODY = 241  # the frame's height, less its head and a foot of one line
_TALLEST_TOP, _TALLEST_PANEL, _MOST_STRETCH = 112, 125, 1.6

Panel = list[Block]  # blocks that stay together
PanelMaker = Callable[[float], Panel]  # takes the width


@dataclass
class Page:
    left: list[Block]
    right: list[Block]
    below: list[Block] = field(default_factory=list)
    # Only the first page has the card, and the blocks at its side.
    side: list[Block] = field(default_factory=list)
    card: float = 0
    calling: Any = None  # the choice that is in the card
    calling_lines: int = 0
    foot_lines: int = 1

    @property
    def calling_height(self) -> float:
        """Of the text under the choice that is in the card."""
        return self.calling_lines * TEXT_LINE

    @property
    def picture_height(self) -> float:
        return self.card - 15.4 - (11.4 + self.calling_height if self.calling else 0)

    @property
    def lists(self) -> list[Block]:
        blocks = (*self.side, *self.left, *self.right, *self.below)
        return [block for block in blocks if block.kind == "entries"]


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


class SheetArranger:
    """Templates call it as `arrange_sheet`. Characters with the same needs share a layout."""

    def __init__(self, say: Callable[[str], str]) -> None:
        self._say = say
        self._arranged: dict[object, list[Page]] = {}

    def __call__(self, game: Any, character: Any, with_code: bool = False) -> list[Page]:
        needs = dict(self._needs(game, character)) if character else None
        key = (id(game), with_code, None if needs is None else tuple(needs.items()))
        if key not in self._arranged:
            self._arranged[key] = self._arrange(game, needs, with_code)
        return self._arranged[key]

    def _arrange(self, game: Any, needs: dict[str, Needs] | None, with_code: bool) -> list[Page]:
        """A character who needs more than a page has room for is continued after it."""
        attempts = [(density, needs) for density in DENSITIES]
        if needs:
            attempts.append((DENSITIES[-1], {key: Needs() for key in needs}))
        for density, allowed in attempts:
            if page := _Layout(game, self._say, density, allowed, with_code).one_page():
                return [page]
        return _Layout(game, self._say, DENSITIES[-2], needs, with_code).many_pages()

    def _written(self, text: str) -> float:
        lines = self._say(Label(text)).splitlines()
        return ceil(sum(map(name_width, lines)) / 10) * 10 + COLUMN * (len(lines[1:]))

    def _needs(self, game: Any, character: Any) -> Iterator[tuple[str, Needs]]:
        """They are rounded up, so that a batch of sheets has few layouts."""
        for story in character.story:
            yield story.key, Needs(text=self._written(getattr(character.typed, story.key)))
        yield from self.field_needs(game, character)

    def field_needs(self, game: Any, character: Any) -> Iterator[tuple[str, Needs]]:
        say, written = self._say, self._written
        for key, part in game.fields.items():
            value = character.values[key]
            if part.kind == "track":
                yield key, Needs(rows=min(value, 100))
            elif part.kind == "text":
                yield key, Needs(text=written(value))
            elif part.kind in ("choice", "list"):
                entries = value if part.kind == "list" else [value]
                texts = (say(part.about(entry, part.columns)) for entry in entries)
                own = (entry.name for entry in entries if entry.name not in part.entries)
                text = max(map(text_width, texts), default=0)
                yield key, Needs(len(entries), text, max(map(name_width, own), default=0))


class _Layout:
    def __init__(
        self,
        game: Any,
        say: Callable[[str], str],
        density: Density,
        needs: dict[str, Needs] | None,
        with_code: bool,
    ) -> None:
        self.game, self.density, self.with_code = game, density, with_code
        self.make = make = BlockMaker(game, say, density, needs)
        self.foot_lines = max(1, lines_for(text_width(say(Label(game.file.credit)), 7), 105))
        self.room = BODY - 3 * (self.foot_lines - 1)
        placed = {part.key for parts in game.sections.values() for part in parts}
        self.calling, self.calling_lines = None, 0
        if game.calling and game.calling.key not in placed:
            lines = make.text_lines(game.calling, make.longest(game.calling), CARD_TEXT, 99)
            if lines <= 5 and not game.calling.hint:
                self.calling, self.calling_lines = game.calling, lines
                placed.add(game.calling.key)
        loose = [part for part in game.printed if part.key not in placed]
        loose += (Story(k, STORY_KEYS[k]) for k in needs or () if k not in game.fields)
        self.panels, self.numeric = self._panels(loose)
        self.strip = make.reminders(FULL, reminders_across(len(game.reminders)))
        if height_of(self.strip) > 40:
            self.strip = []
            rows = range(len(game.reminders))
            self.panels += (partial(lambda n, w: [make.reminders(w, 1)[n]], n) for n in rows)

    def _panels(self, loose: list[Any]) -> tuple[list[PanelMaker], int]:
        """The panels in order, and how many at their head hold only numbers."""
        rest = [part for part in loose if not is_tile(part) and part.kind != "track"]
        stats = [part for part in loose if part.kind in ("number", "die")]
        # Three or more that are dealt out together, or are all dice, are set apart from the rest.
        families = [group.among for group in (*self.game.shares, *self.game.budgets)]
        families.append([part for part in stats if part.kind == "die"])
        apart = []
        for family in families:
            if len(members := [part for part in stats if part in family]) >= 3:
                apart.append(members)
                stats = [part for part in stats if part not in members]
        tracks = [part for part in loose if part.kind == "track"]
        derived = [part for part in loose if part.kind == "derived" and is_tile(part)]
        sections = [(Label(title), parts) for title, parts in self.game.sections.items()]
        numbers = [("", parts) for parts in (*apart, stats, tracks, derived) if parts]
        lead = next(
            (n for n, (_t, parts) in enumerate(sections) if not _is_numeric(parts)), len(sections)
        )
        lines = [part for part in rest if self.make.field(part, COLUMN).kind == "line"]
        others = [("", [part]) for part in rest if part not in lines]
        groups = [*sections[:lead], *numbers, *sections[lead:], ("", lines), *others]
        makers: list[PanelMaker] = [
            partial(self.make.group, *group) for group in groups if group[1]
        ]
        makers += [self.make.rolls] * bool(self.game.rolls)
        return makers, lead + len(numbers)

    def notes(self, width: float) -> Block:
        rows = 6 if self.with_code else 2 if self.density.rows > 4 else 1
        return Block("notes", width, title=_("Notes"), rows=rows, can_grow=True)

    def top(self) -> tuple[Page, list[PanelMaker]]:
        """The first page with only its top filled in, and the panels that are left."""
        least = max(
            self.density.card, 36 + 11 * bool(self.calling) + self.calling_lines * TEXT_LINE
        )
        side: list[Block] = []
        rest = dict(enumerate(self.panels))
        wide = [make(SIDE) for make in self.panels]
        # Panels that can grow are kept for the columns, which they can then fill.
        for number in sorted(rest, key=lambda n: _can_grow(wide[n])):
            panel, is_numeric = wide[number], number < self.numeric
            limit = max(_TALLEST_TOP, least + 20) if is_numeric else least + 14
            is_wanted = (is_numeric and number == min(rest)) or height_of(side) < least - 12
            if is_wanted and height_of([*side, *panel]) <= limit:
                side += panel
                del rest[number]
        if side:
            side[0].gap = 0
        card = max(least, height_of(side))
        fill(side, card)
        page = Page([], [], [], side, card, self.calling, self.calling_lines, self.foot_lines)
        return page, list(rest.values())

    def one_page(self) -> Page | None:
        page, makers = self.top()
        room = self.room - page.card - height_of(self.strip)
        best: tuple[float, Page] | None = None
        if len(makers) == 1 and not _can_grow(makers[0](COLUMN)):  # it would stand beside a gap
            page.below = [*makers[0](FULL), self.notes(FULL)]
            best = None if _settle(page, room) is None else (0, page)
        for penalty, left, right in () if best else _divisions(_in_columns(makers)):
            for where in ("below", "left", "right"):
                trial = replace(page, left=_copied(left), right=_copied(right), below=[])
                getattr(trial, where).append(self.notes(FULL if where == "below" else COLUMN))
                cost = _settle(trial, room)
                if cost is not None and (best is None or cost + penalty < best[0]):
                    best = cost + penalty, trial
        if best:
            best[1].below += self.strip
        return best[1] if best else None

    def many_pages(self) -> list[Page]:
        first, makers = self.top()
        pages, column = [first], first.left
        room = self.room - first.card - height_of(self.strip)
        first.below += self.strip
        for panel in (*_in_columns(makers), [self.notes(COLUMN)]):
            while height_of([*column, *panel]) > room and (column or room < self.room):
                fill(column, room)
                if column is pages[-1].right:
                    pages.append(Page([], [], foot_lines=self.foot_lines))
                    column, room = pages[-1].left, self.room
                else:
                    column = pages[-1].right
            column += panel
        fill(column, room)
        return pages


def _is_numeric(parts: Sequence[Any]) -> bool:
    return all(is_tile(part) or part.kind == "track" for part in parts)


def reminders_across(reminders: int) -> int:
    """Up to four to a row, in rows of about equal length."""
    return ceil(reminders / ceil(reminders / 4)) if reminders else 1


def _can_grow(blocks: Sequence[Block]) -> bool:
    return any(block.can_grow for block in blocks)


def _in_columns(makers: Sequence[PanelMaker]) -> list[Panel]:
    return [piece for make in makers for piece in _in_pieces(make(COLUMN))]


def _in_pieces(panel: Panel) -> list[Panel]:
    """A tall panel may be divided between columns, though not just after its heading."""
    if height_of(panel) <= _TALLEST_PANEL:
        return [panel]
    head = 2 if panel[0].kind == "heading" else 1
    return [panel[:head], *([block] for block in panel[head:])]


def _copied(panels: Sequence[Panel]) -> list[Block]:
    return [replace(block) for block in chain(*panels)]


def _divisions(panels: list[Panel]) -> Iterator[tuple[float, list[Panel], list[Panel]]]:
    """Ways to share panels between two columns, each with a penalty for leaving their order."""
    for cut in range(len(panels), -1, -1):
        yield 0, panels[:cut], panels[cut:]
    columns: tuple[list[Panel], list[Panel]] = ([], [])
    for panel in sorted(panels, key=height_of, reverse=True):
        min(columns, key=lambda column: sum(map(height_of, column))).append(panel)
    left, right = ([p for p in panels if any(p is q for q in column)] for column in columns)
    yield 14, left, right


def _settle(page: Page, room: float) -> float | None:
    """Grow a page's blocks to fill `room`. Returns how badly they do, or None if they overflow."""
    heights = height_of(page.left), height_of(page.right)
    spare = room - max(heights) - height_of(page.below)
    if spare < 0:
        return None
    level = max(heights) + spare
    if page.below:
        can_grow = _can_grow(page.left) and _can_grow(page.right)
        level = max(heights) + (spare * 0.6 if can_grow else 0)
    left_over = fill(page.left, level) + fill(page.right, level)
    left_over += fill(page.below, room - level) if page.below else 0
    return left_over * 3 + abs(heights[0] - heights[1]) * 0.3


def fill(blocks: Sequence[Block], height: float) -> float:
    """Add rows, and then a little to each row and gap. Returns the height that is still empty."""
    while growing := [b for b in blocks if b.can_grow and height_of(blocks) + b.row <= height]:
        # A list is of more use than a text, so it gets twice the rows.
        min(
            growing, key=lambda block: block.rows * block.row / (1 + (block.kind == "entries"))
        ).rows += 1
    ruled = [block for block in blocks if block.is_ruled]
    if rows := sum(block.rows for block in ruled):
        more = min(_MOST_STRETCH, (height - height_of(blocks)) / rows)
        for block in ruled:
            block.row += more
    tiles = [block for block in blocks if block.kind in ("tiles", "plaques")]
    if rows := sum(block.rows for block in tiles):
        more = min(3, (height - height_of(blocks)) / rows)
        for block in tiles:
            block.row += more
    apart = [block for block in blocks[1:] if block.gap > 2]
    more = min(4, (height - height_of(blocks)) / max(1, len(apart)))
    for block in apart:
        block.gap += more
    return height - height_of(blocks)
