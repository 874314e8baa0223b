"""The blocks that a described game's sheet is made of, and how tall each is at a given width.

templates/described/blocks.html draws them, and takes its heights from here.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from math import ceil
from typing import Any

from sisugen.html.look.text_width import ems
from sisugen.messages import Label, _, joined

HEADING, ROW, TEXT_LINE, HINT_LINE, GAP = 6.4, 7.2, 3.7, 3.1, 3.4
CELL, PIP = 11, 6.2  # the width of a list's column, and of a track's box with its gap
_MOST_LINES = 12


@dataclass(frozen=True)
class Density:
    """How generous a sheet is. The first that fits on one page is used."""

    card: float  # the least height of the card with the name and the picture
    box: float  # the height of a number's box
    most_tiles: int  # more numbers than this together are set as a list
    rows: int  # of a list
    lines: int  # of a text, under a heading. With 0 it is one labelled line


DENSITIES = (
    Density(card=92, box=22, most_tiles=6, rows=10, lines=4),
    Density(card=78, box=18, most_tiles=8, rows=7, lines=2),
    Density(card=68, box=14, most_tiles=8, rows=5, lines=0),
    Density(card=56, box=11, most_tiles=7, rows=4, lines=0),
    Density(card=44, box=9, most_tiles=6, rows=2, lines=0),
)


@dataclass
class Block:
    kind: str  # the name of its macro
    width: float
    parts: Sequence[Any] = ()  # the fields, derived values or rolls in it
    title: str = ""
    is_minor: bool = False  # whether its title stands under a section's
    hint: str = ""
    hint_lines: int = 0
    rows: int = 1
    row: float = ROW  # the height of each
    across: int = 1
    text_lines: int = 0  # for an entry's or an outcome's text
    name_width: float = 0
    columns: Sequence[str] = ()  # the keys of a list's entries that have a column each
    headings: Sequence[str] = ()  # of its columns
    hints: Mapping[str, str] = field(default_factory=dict)  # each number's, by its key
    label_size: float = 0  # of the type over a number's box
    extra: float = 0  # the height of anything else in it
    can_grow: bool = False
    gap: float = GAP  # above it

    @property
    def height(self) -> float:
        fixed = self.gap + HEADING * bool(self.title) + self.hint_lines * HINT_LINE + self.extra
        return fixed + self.rows * self.row

    @property
    def box(self) -> float:
        """The height of a number's box, between its label and its hint."""
        return self.row - _around_box(self.text_lines, self.rows)

    @property
    def text_height(self) -> float:
        """Of the text under an entry's or a roll's name."""
        return self.text_lines * TEXT_LINE

    @property
    def number_hint_height(self) -> float:
        """Of the hint under each number. `hint_lines` is for the hint under the whole block."""
        return self.text_lines * HINT_LINE

    @property
    def name_height(self) -> float:
        """What an entry's or a roll's row has left above its text."""
        gap = 0.6 if self.kind == "entries" else 0.3
        return self.row - 0.2 - (self.text_height + gap if self.text_lines else 0)

    @property
    def cells_width(self) -> float:
        """Of a list's columns, or of a roll's chances."""
        count = max(len(self.parts[0].outcomes), 1) if self.kind == "rolls" else len(self.columns)
        return CELL * count

    @property
    def is_ruled(self) -> bool:
        return self.kind in ("entries", "text", "notes", "pairs", "rolls", "line")


@dataclass(frozen=True)
class Needs:
    """What one character's field needs: its rows, and the width of its longest text."""

    rows: int = 0
    text: float = 0
    name: float = 0


def _grid(count: int, most_across: float) -> tuple[int, int]:
    """Rows of about equal length: how many, and how long."""
    rows = ceil(count / max(1, int(most_across)))
    return rows, ceil(count / rows)


def _around_box(hint_lines: int, rows: int) -> float:
    return 5 + hint_lines * HINT_LINE + 0.8 * bool(hint_lines) + 1.4 * (rows > 1)


def text_width(text: str, points: float = 9) -> float:
    """In the sans face, with room for ragged line ends."""
    return ems(text, 0.47) * points * 0.3528


def name_width(text: str) -> float:
    """In the serif face, at the size of an entry's name."""
    return ems(text, 0.51) * 3.7


def lines_for(length: float, width: float) -> int:
    return 1 if 0 < length <= width else ceil(length / (width * 0.94))


class BlockMaker:
    def __init__(
        self, game: Any, say: Callable[[str], str], density: Density, needs: dict[str, Needs] | None
    ) -> None:
        """`game` is a Description. With no `needs`, the sheet is blank."""
        self.game, self.say, self.density = game, say, density
        self.is_blank, self.needs = needs is None, needs or {}

    def group(self, title: str, parts: Sequence[Any], width: float) -> list[Block]:
        """The blocks for some fields, under a section's title if there is one."""
        blocks: list[Block] = []
        for is_number, run in groupby(parts, is_tile):
            if is_number:
                blocks += self.numbers(list(run), width)
            else:
                blocks += (self.field(part, width) for part in run)
        if title and len(blocks) == 1 and blocks[0].title:
            blocks[0].title = title
        elif title and blocks:
            for block in blocks:
                block.is_minor = True
            blocks[0].gap = 1.6 if blocks[0].kind in ("tiles", "plaques", "track") else 0
            blocks.insert(0, Block("heading", width, title=title, rows=0))
        lines = [block for block in blocks if block.kind == "line"]
        for block in lines:
            block.name_width = max(one.name_width for one in lines)
        for before, block in pairwise(blocks):
            if block.kind == "line" and before.kind in ("line", "pairs"):
                block.gap = 0
            elif title and before.kind != "heading":
                block.gap = 2
        return blocks

    def hinted(self, block: Block, hint: str) -> Block:
        block.hint = hint
        block.hint_lines = min(4, lines_for(text_width(self.say(hint), 7.5), block.width))
        return block

    def hint_of(self, part: Any) -> str:
        """On a blank sheet, it also has the options, if they are few."""
        options = self.game.options_of(part) if self.is_blank else ""
        is_short = text_width(self.say(options), 7.5) < 170
        return joined(" · ", [Label(part.hint), options if is_short else ""])

    def numbers(self, parts: Sequence[Any], width: float) -> list[Block]:
        """Stats in tall boxes, derived values in wide ones, or a crowd of either as a list."""
        texts = {part.key: self.hint_of(part) for part in parts}
        label = max(ems(self.say(Label(part.label))) for part in parts)
        hint = max(text_width(self.say(text), 7.5) for text in texts.values())
        kinds = {part.kind for part in parts}
        is_wide = kinds == {"derived"} or (len(parts) < 3 and "die" not in kinds)
        block = (self.plaques if is_wide else self.tiles)(parts, width, label, hint)
        fits = block.rows <= 2 + is_wide and len(parts) <= self.density.most_tiles
        blocks = [block] if fits else self.pairs(parts, width, label, hint)
        return [replace(one, hints=texts) for one in blocks]

    def tiles(self, parts: Sequence[Any], width: float, label: float, hint: float) -> Block:
        """`label` is the longest label's width in ems, and `hint` the longest hint's length."""
        rows, across = _grid(len(parts), width / max(19, label * 2.9 + 2, hint / 4))
        room = width / across - 2.4
        lines = min(6, lines_for(hint, room * 0.95))
        has_die = any(part.kind == "die" for part in parts)  # whose face must hold its name
        row = min(max(self.density.box, 18 * has_die), room) + _around_box(lines, rows)
        block = Block("tiles", width, parts, rows=rows, row=row, across=across, text_lines=lines)
        return replace(block, label_size=round(min(4.4, room / label), 2))

    def plaques(self, parts: Sequence[Any], width: float, label: float, hint: float) -> Block:
        rows, across = _grid(len(parts), min(3, width / (max(label * 3.3, hint / 3, 14) + 21)))
        room = width / across - 21
        lines = min(6, lines_for(hint, room * 0.95))
        least = self.density.box * (0.62 if parts[0].kind == "derived" else 0.9)
        row = max(least, 9, 7.4 + lines * HINT_LINE) + 2.4 * (rows > 1)
        block = Block("plaques", width, parts, rows=rows, row=row, across=across, text_lines=lines)
        return replace(block, label_size=round(max(2.5, min(4.4, room / label)), 2))

    def pairs(self, parts: Sequence[Any], width: float, label: float, hint: float) -> list[Block]:
        across = _grid(len(parts), min(3, width / max(label * 3.3 + 17, hint / 2, 36)))[1]
        lines = min(3, lines_for(hint, width / across - 17))
        row, blocks = max(ROW, 5.6 + lines * HINT_LINE), []
        for start in range(0, len(parts), 12 * across):
            some = parts[start : start + 12 * across]
            block = Block("pairs", width, some, row=row, across=across, text_lines=lines)
            blocks.append(replace(block, rows=ceil(len(some) / across), gap=0 if start else GAP))
        return blocks

    def field(self, part: Any, width: float) -> Block:
        make = {"track": self.track, "choice": self.choice, "list": self.entries, "text": self.text}
        return self.hinted(make.get(part.kind, self.labelled_line)(part, width), self.hint_of(part))

    def track(self, part: Any, width: float) -> Block:
        tracks = [one for one in self.game.fields.values() if one.kind == "track"]
        label = min(32, max(ems(self.say(Label(one.label))) * 4.4 + 2.5 for one in tracks))
        across = int((width - label - 26) // PIP)
        most = max(self.game.largest(part) or 0, self.needs.get(part.key, Needs()).rows)
        lines = max(1, ceil(most / across)) if most <= 3 * across else 1
        block = Block("track", width, [part], across=across, name_width=label, gap=2.6)
        return replace(block, row=max(10, lines * PIP + 0.2), text_lines=lines)

    def longest(self, part: Any, columns: Sequence[str] = ()) -> float:
        """The width of the longest text in a field's catalogue."""
        texts = (self.say(part.about(entry, columns)) for entry in part.entries)
        return max(map(text_width, texts), default=0)

    def text_lines(self, part: Any, usual: float, width: float, most: int) -> int:
        """Enough for the character's text, and for any in the catalogue up to `most` lines."""
        own = lines_for(self.needs.get(part.key, Needs()).text, width)
        return min(_MOST_LINES, max(own, min(most, lines_for(usual, width))))

    def labelled_line(self, part: Any, width: float) -> Block:
        label = min(width * 0.45, max(20, ems(self.say(Label(part.label)).upper()) * 2.6 + 3))
        return Block("line", width, [part], name_width=label, row=ROW + 0.4, gap=1.6)

    def choice(self, part: Any, width: float) -> Block:
        lines = self.text_lines(part, self.longest(part), width, 3)
        if not lines:
            return self.labelled_line(part, width)
        if self.is_blank:
            return Block("choice", width, [part], Label(part.label), rows=1 + ceil(lines / 2))
        extra = lines * TEXT_LINE + 1
        return Block("choice", width, [part], Label(part.label), text_lines=lines, extra=extra)

    def text(self, part: Any, width: float) -> Block:
        wanted = part.spec.lines if part.key in self.game.fields else 1
        length = self.needs.get(part.key, Needs()).text
        line = self.labelled_line(part, width)
        if (wanted or self.density.lines) <= 1 and length <= width - max(line.name_width, 30):
            return line
        rows = max(wanted or self.density.lines, min(_MOST_LINES, lines_for(length, width)), 1)
        title = Label(part.label) if part.key in self.game.fields else part.label
        return Block("text", width, [part], title, rows=rows, can_grow=not wanted)

    def entries(self, part: Any, width: float) -> Block:
        needs, columns = self.needs.get(part.key, Needs()), part.columns
        wanted = part.spec.lines or (part.spec.max if 0 < (part.spec.max or 0) <= 14 else None)
        room = width - CELL * len(columns)
        names = (name_width(self.say(Label(entry.name))) for entry in part.entries)
        names_need = max(24, needs.name, *names) + 2
        block = Block("entries", width, [part], Label(part.label), columns=columns)
        block.headings = [Label(part.entries.labels[key]) for key in columns]
        block.name_width, longest = room, self.longest(part, columns)
        if max(longest, needs.text) and names_need + max(longest, needs.text) <= room:
            block.name_width = (names_need + room - max(longest, needs.text)) / 2
        elif max(longest, needs.text):
            block.text_lines = self.text_lines(part, longest, width, 2)
            block.row = 6.2 + block.text_lines * TEXT_LINE
        usual = max(2, round(self.density.rows * ROW / block.row))
        block.rows = min(30, max(wanted, needs.rows) if wanted else max(usual, needs.rows + 1))
        block.can_grow = not wanted
        return block

    def rolls(self, width: float) -> list[Block]:
        """Rolls with the same outcomes share a block, which explains them."""
        blocks: list[Block] = []
        for outcomes in dict.fromkeys(roll.outcomes for roll in self.game.rolls):
            rolls = [roll for roll in self.game.rolls if roll.outcomes == outcomes]
            has_target = any(roll.at_least or roll.at_most for roll in rolls)
            room = width - CELL * max(1, len(outcomes))
            names = max(name_width(self.say(Label(roll.name))) for roll in rolls) + 3
            words = max(text_width(self.say(self.game.in_words(roll))) for roll in rolls)
            dice = max(
                words if self.is_blank else 0, 30 if all(r.dice.is_plain for r in rolls) else 44
            )
            is_inline = names + dice <= room
            lines = 0 if is_inline else min(3, lines_for(dice, room))
            legend = self.legend_lines(outcomes, width)
            for start in range(0, len(rolls), 14):
                some, is_last = rolls[start : start + 14], start + 14 >= len(rolls)
                blocks.append(
                    Block(
                        "rolls",
                        width,
                        some,
                        _("Rolls"),
                        is_minor=bool(blocks),
                        headings=[Label(one.name) if one.words else one.brief for one in outcomes]
                        or [_("Chance")] * has_target,
                        rows=len(some),
                        row=6.4 if is_inline else 5.6 + lines * TEXT_LINE,
                        name_width=(names + room - dice) / 2 if is_inline else room,
                        text_lines=lines,
                        extra=legend * TEXT_LINE + 1.4 if outcomes and is_last else 0,
                    )
                )
        return blocks

    def legend_lines(self, outcomes: Sequence[Any], width: float) -> int:
        """Outcomes that have no texts run on in one paragraph."""
        texts = (joined("", map(Label, (one.words, one.name, one.text))) for one in outcomes)
        lengths = [text_width(self.say(text)) for text in texts]
        if any(one.text for one in outcomes):
            return sum(lines_for(length, width - 16) for length in lengths)
        return lines_for(sum(length + 12 for length in lengths), width)

    def reminders(self, width: float, across: int) -> list[Block]:
        """A block for each row of reminders."""
        pairs = list(self.game.reminders.items())
        blocks = []
        for start in range(0, len(pairs), across):
            some = pairs[start : start + across]
            longest = max(text_width(self.say(Label(text)), 8) for _title, text in some)
            lines = min(_MOST_LINES, lines_for(longest, width / across - 4))
            row = 4.2 + lines * 3.3
            blocks.append(Block("reminders", width, some, row=row, across=across, gap=2.4))
        return blocks


def is_tile(part: Any) -> bool:
    return part.kind in ("number", "die") or (part.kind == "derived" and not part.is_words)
