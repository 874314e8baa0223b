"""Prints the speed targets as a table. Every figure is a ratio of wall times from this one run.

python benchmarks/run.py [WORD...]   only the rows whose names hold one of the words
"""

import compileall
import os
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from timing import REPOSITORY, SISUGEN, peak_megabytes, running, seconds
from typst_sheet import typst_seconds

IMPORT = [sys.executable, "-c", "import weasyprint"]
AINO = REPOSITORY / "content/sisu/characters/aino-korpela.yaml"
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome") or "chromium"
Row = tuple[str, str, bool | None]  # the target, what was measured, and whether it holds


def against_import(most: float, work: Callable[[], float], runs: int = 7) -> Row:
    """Each run is paired with an import, so that a busy moment slows both."""
    pairs = [(work(), seconds(IMPORT)) for _ in range(runs)]
    ratio = median(ours / theirs for ours, theirs in pairs)
    took = median(ours for ours, _ in pairs)
    return f"at most {most:g} × import", f"{ratio:.2f} × ({took:.2f} s)", ratio <= most


def command(*arguments: object) -> Callable[[], float]:
    return lambda: seconds([*SISUGEN, *arguments])


def clean_build() -> float:
    shutil.rmtree("built", ignore_errors=True)
    return command("build", "--project", REPOSITORY, "-o", "built")()


def unchanged_build() -> Row:
    build = command("build", "--project", REPOSITORY, "-o", "built")
    build()
    return against_import(0.8, build)


def preview() -> Row:
    command("init", "previewed")()
    file = Path("previewed/content/sisu/characters", AINO.name)
    serve = [*SISUGEN, "serve", "--port", 0, "--project", "previewed"]
    with running(serve) as announcement, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        tab.goto(f"{announcement.split()[2]}sisu/characters/{AINO.stem}.html")

        def save() -> float:
            name, start = f"Aino {os.urandom(2).hex()}", time.perf_counter()
            file.write_text(AINO.read_text("utf-8").replace("Aino Korpela", name), "utf-8")
            tab.wait_for_function("name => document.body?.innerText.includes(name)", arg=name)
            return time.perf_counter() - start

        return against_import(0.6, save)


def pregens(count: int, file: str) -> list[object]:
    return [*SISUGEN, "pregen", "-n", count, "--seed", 1, "-o", file]


@cache
def two_hundred() -> float:
    seconds(pregens(200, "200.html"))
    return median(seconds(pregens(200, "200.pdf")) for _ in range(3))


def faster_than(least: float, target: str, rival: list[object]) -> Row:
    ours, theirs = two_hundred(), seconds(rival)
    measured = f"{theirs / ours:.1f} × faster ({ours:.1f} s against {theirs:.1f} s)"
    return target, measured, theirs / ours >= least


def against_weasyprint() -> Row:
    plain = [sys.executable, "-m", "weasyprint", "-q", "200.html", "plain.pdf"]
    return faster_than(8, "at least 8 × faster", plain)


def against_chromium() -> Row:
    quiet = ["background-networking", "component-update", "sync", "gpu", "quic"]
    flags = ["--headless", "--no-first-run", "--user-data-dir=profile"]
    flags += [f"--disable-{feature}" for feature in quiet]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return faster_than(1, "faster", [CHROMIUM, *flags, "--print-to-pdf=chromium.pdf", "200.html"])


@cache
def two_thousand() -> tuple[float, float]:
    start = time.perf_counter()
    megabytes = peak_megabytes(pregens(2000, "2000.pdf"))
    return time.perf_counter() - start, megabytes


def large_batch() -> Row:
    took, megabytes = two_thousand()
    ratio = took / two_hundred()
    measured = f"{ratio:.1f} × ({took:.0f} s), {megabytes:.0f} MB"
    return "at most 11 × 200, under 400 MB", measured, ratio <= 11 and megabytes < 400


def many_files() -> Row:
    for count in (500, 5000):
        command("pregen", "-n", count, "--seed", 1, "--save", count)()
    few, many = (median(command("check", count)() for _ in range(3)) for count in (500, 5000))
    return "at most 11 × 500", f"{many / few:.1f} × ({many:.1f} s)", many / few <= 11


def against_typst() -> Row:
    theirs = (typst_seconds(2000) - typst_seconds(200)) / 1800
    ours = (two_thousand()[0] - two_hundred()) / 1800
    measured = (
        f"{ours / theirs:.1f} × Typst's ({ours * 1000:.1f} ms against {theirs * 1000:.1f} ms)"
    )
    return "none yet", measured, None


ROWS: dict[str, Callable[[], Row]] = {
    "`check` on one file": lambda: against_import(0.6, command("check", AINO)),
    "`build` with nothing changed": unchanged_build,
    "One sheet to PDF": lambda: against_import(2, command("sheet", AINO, "-o", "one.pdf")),
    "A save, until `serve` shows it": preview,
    "A five-player `oneshot`": lambda: against_import(
        8, command("oneshot", "--players", 5, "--seed", 1), runs=3
    ),
    "A clean `build`": lambda: against_import(20, clean_build, runs=3),
    "200 pregens, against plain WeasyPrint": against_weasyprint,
    "200 pregens, against Chromium": against_chromium,
    "2,000 pregens": large_batch,
    "`check` on 5,000 files": many_files,
    "Each further sheet, against Typst": against_typst,
}


def main(words: list[str]) -> int:
    # pip compiled WeasyPrint. With PYTHONDONTWRITEBYTECODE set, nothing would compile a checkout.
    compileall.compile_dir(REPOSITORY / "sisugen", quiet=1)
    took = median(seconds(IMPORT) for _ in range(5))
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores; import takes {took:.2f} s\n"
    )
    print("| Work | Target | Measured | Holds |\n|---|---|---|---|")
    missed = False
    for name, measure in ROWS.items():
        if not words or any(word in name for word in words):
            target, measured, holds = measure()
            verdict = {True: "yes", False: "NO", None: ""}[holds]
            print(f"| {name} | {target} | {measured} | {verdict} |", flush=True)
            missed |= holds is False
    return int(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(main(sys.argv[1:]))
