"""Prints the speed targets as a table. Every figure is a ratio of times from this one run.

python benchmarks/run.py [WORD...]   only the rows whose names hold one of the words
"""

import compileall
import os
import platform
import shutil
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import median

import batches
import in_browser
import previews
import ten_times
from timing import AINO, IMPORT, REPOSITORY, Row, against_import, at_most, command, seconds

BUILD = command("build", "--project", REPOSITORY, "-o", "built")
KIT = ("oneshot", "--players", 5, "--seed", 1)


def clean_build() -> float:
    shutil.rmtree("built", ignore_errors=True)
    return BUILD()


def unchanged_build() -> Row:
    if not Path("built").exists():
        BUILD()
    return against_import(0.8, BUILD)


@cache
def rounds(*arguments: object) -> list[tuple[float, float]]:
    """Three times for a command, each with an import's. Another row may be measured by them."""
    return [(command(*arguments)(), seconds(IMPORT)) for _ in range(3)]


def in_imports(most: float, *arguments: object) -> Row:
    pairs = rounds(*arguments)
    ratio = median(ours / theirs for ours, theirs in pairs)
    return at_most(most, "import", ratio, median(ours for ours, _ in pairs))


def against_command(most: float, unit: str, took: float, *arguments: object) -> Row:
    return at_most(most, unit, took / median(ours for ours, _ in rounds(*arguments)), took)


def book(paper: str) -> tuple[str, ...]:
    return "rulebook", "--paper", paper, "-o", "book.pdf"


def a4_book() -> Row:
    pairs = [(command(*book("a4"))(), command(*book("a5"))()) for _ in range(3)]
    ratio = median(a4 / a5 for a4, a5 in pairs)
    return at_most(1.3, "A5", ratio, median(a4 for a4, _ in pairs))


def ten_tables() -> Row:
    return against_command(5, "one kit", command(*KIT, "--tables", 10)(), *KIT)


def many_files() -> Row:
    command("pregen", "-n", 5000, "--seed", 1, "--save", "many")()
    Path("few").mkdir()
    for file in sorted(Path("many").iterdir())[::10]:
        shutil.copy(file, "few")
    return against_command(11, "500", command("check", "many")(), "check", "few")


ROWS: dict[str, Callable[[], Row]] = {
    "`check` on one file": lambda: against_import(0.4, command("check", AINO)),
    "One sheet to PDF": lambda: against_import(1.4, command("sheet", AINO, "-o", "one.pdf")),
    "The A5 Sisu rulebook": lambda: in_imports(7, *book("a5")),
    "The A4 Sisu rulebook": a4_book,
    "A five-player `oneshot`": lambda: in_imports(8, *KIT),
    "Ten tables of five": ten_tables,
    "A clean `build`": lambda: against_import(20, clean_build, runs=1),
    "`build` with nothing changed": unchanged_build,
    "Saving a character, until `serve` shows it": previews.saved_character,
    "Saving a chapter, until `serve` shows its pages": previews.saved_chapter,
    "200 pregens, against plain WeasyPrint": batches.against_weasyprint,
    "200 pregens, against Chromium": batches.against_chromium,
    "2,000 pregens": batches.large_batch,
    "Each further sheet, against Typst": batches.against_typst,
    "`check` on 5,000 files": many_files,
    "Ten times a chapter": lambda: ten_times.measure(ten_times.chapter),
    "Ten times a table cell": lambda: ten_times.measure(ten_times.table_cell),
    "Ten times a catalogue": lambda: ten_times.measure(ten_times.catalogue),
    "Ten times an adventure": lambda: ten_times.measure(ten_times.adventure),
    "The app's first screen, with its progress bar": in_browser.first_screen,
    "The app's first checked character": in_browser.first_character,
    "A change in the app": in_browser.change,
    "The app's download, compressed": in_browser.download,
}


def main(words: list[str]) -> int:
    rows = [name for name in ROWS if any(word.lower() in name.lower() for word in words or [""])]
    if not rows:
        sys.exit("No row has that in its name. The rows are:\n" + "\n".join(ROWS))
    # pip compiled WeasyPrint. With PYTHONDONTWRITEBYTECODE set, nothing would compile a checkout.
    compileall.compile_dir(REPOSITORY / "sisugen", quiet=1)
    took = median(seconds(IMPORT) for _ in range(3))
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores; import takes {took:.2f} s\n"
    )
    print("| Work | Target | Measured | Holds |\n|---|---|---|---|")
    missed = False
    for name in rows:
        try:
            target, measured, holds = ROWS[name]()
        except Exception:  # the other rows take minutes, and are still worth having
            traceback.print_exc()
            target, measured, holds = "", "could not be measured", False
        verdict = {True: "yes", False: "NO", None: ""}[holds]
        print(f"| {name} | {target} | {measured} | {verdict} |", flush=True)
        missed |= holds is False
    return int(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(main(sys.argv[1:]))
