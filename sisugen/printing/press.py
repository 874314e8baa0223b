"""One manuscript to one PDF, each leaf by the fastest way that is sure to be right."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from threading import Lock
from typing import Any

from sisugen.printing.blame import word_complaints, word_loss
from sisugen.printing.engine import Engine, listening
from sisugen.printing.fitting import lay_out_fitted
from sisugen.printing.losses import find_losses
from sisugen.printing.manuscript import Leaf, Manuscript, Printed
from sisugen.printing.plates import Plate, Plates
from sisugen.printing.shortcuts import shortcuts
from sisugen.printing.stamps import Split, Splitter, stamp
from sisugen.printing.typecase import typecase_for
from sisugen.printing.wrapping import with_stand_ins, wrap
from sisugen.problems import Problem, stop_on_errors

_ONE_AT_A_TIME = Lock()  # threads would share a typecase, and undo each other's shortcuts


def run(manuscript: Manuscript, advance: Callable[[int], None], stamping: bool) -> Printed:
    with (
        _ONE_AT_A_TIME,
        typecase_for(manuscript) as typecase,
        shortcuts(typecase),
        listening() as complaints,
    ):
        press = _Press(manuscript, Engine(manuscript, typecase), advance)
        whole = len(manuscript.leaves) == 1 and not press.form
        pdf, pages = press.print_whole() if whole else press.print_leaves(stamping)
    problems = list(dict.fromkeys([*press.problems, *word_complaints(complaints, manuscript)]))
    stop_on_errors(problems)
    return Printed(pdf, pages, problems, press.stamped)


class _Press:
    def __init__(
        self, manuscript: Manuscript, engine: Engine, advance: Callable[[int], None]
    ) -> None:
        self.manuscript, self.advance = manuscript, advance
        self.engine, self.plates = engine, Plates()
        self.form = None
        if any(leaf.source is not None for leaf in manuscript.leaves):
            from sisugen.printing.forms import Form  # which is slow to load

            self.form = Form(self.plates, manuscript.leaves)
        self.wrapper: tuple[Leaf, Leaf] | None = None
        if manuscript.wrapped:
            front, *batch, back = manuscript.leaves
            self.manuscript, self.wrapper = replace(manuscript, leaves=batch), (front, back)
        self.problems: list[Problem] = []
        self.stamped = 0

    def lay_out(self, leaf: Leaf) -> Any:
        document = lay_out_fitted(self.engine, self.engine.parse(leaf.html.decode()))
        self.problems += (word_loss(loss, leaf, self.manuscript) for loss in find_losses(document))
        return document

    def print_whole(self) -> tuple[bytes, int]:
        document = self.lay_out(self.manuscript.leaves[0])
        pdf = document.write_pdf(pdf_variant="pdf/ua-1" if self.manuscript.tagged else None)
        self.advance(1)
        return pdf, len(document.pages)

    def print_leaves(self, stamping: bool) -> tuple[bytes, int]:
        stamped = self.stamp_leaves() if stamping and not self.form else {}
        self.stamped = len(stamped)
        pages: list[Plate] = []
        for index, leaf in enumerate(self.manuscript.leaves):
            plates = [stamped[index]] if index in stamped else self.set_plainly(index, len(pages))
            if leaf.subject:
                plates[0].bookmarks = [(1, leaf.subject, (0, 0), "open")]
            pages += plates
        if self.wrapper:
            document = self.lay_out(with_stand_ins(*self.wrapper, len(pages)))
            pages = wrap(document, pages, self.plates)
            self.advance(2)
        else:
            document = self.engine.lay_out(self.engine.parse(""))
        pages[0].plates = self.plates
        document = document.copy(pages)
        document.fonts = self.plates.fonts
        return document.write_pdf(finisher=self.form.finish if self.form else None), len(pages)

    def stamp_leaves(self) -> dict[int, Plate]:
        splitter = Splitter(self.manuscript.head)
        frames: dict[tuple[bytes, ...], dict[int, Split]] = defaultdict(dict)
        for index, leaf in enumerate(self.manuscript.leaves):
            if split := splitter.split(leaf.html):
                frames[split.frame][index] = split
        stamped = {}
        for splits in (splits for splits in frames.values() if len(splits) > 1):
            plates = stamp(self.engine, self.plates, list(splits.values()))
            for index, plate in zip(splits, plates, strict=True):
                if plate:
                    stamped[index] = plate
                    self.advance(1)
        return stamped

    def set_plainly(self, index: int, first_page: int) -> list[Plate]:
        plates = []
        for number, page in enumerate(self.lay_out(self.manuscript.leaves[index]).pages):
            if self.form:
                self.form.lift_fields(page, index, first_page + number)
            plates.append(Plate.like(page, [self.plates.paint_page(page._page_box)]))
            plates[-1].links = [link for link in page.links if link[0] == "external"]
        self.advance(1)
        return plates
