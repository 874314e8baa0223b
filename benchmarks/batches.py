"""The rows for many pregens in one PDF."""

import os
import sys
import time
from functools import cache
from statistics import median

from timing import CHROMIUM, SISUGEN, Row, peak_megabytes, seconds
from typst_sheet import typst_seconds


def pregens(count: int, file: str) -> list[object]:
    return [*SISUGEN, "pregen", "-n", count, "--seed", 1, "-o", file]


@cache
def two_hundred() -> float:
    return median(seconds(pregens(200, "200.pdf")) for _ in range(3))


@cache
def two_thousand() -> tuple[float, float]:
    start = time.perf_counter()
    megabytes = peak_megabytes(pregens(2000, "2000.pdf"))
    return time.perf_counter() - start, megabytes


def faster_than(least: float, target: str, theirs: float) -> Row:
    ours = two_hundred()
    measured = f"{theirs / ours:.1f} × faster ({ours:.1f} s against {theirs:.1f} s)"
    return target, measured, theirs / ours >= least


def against_weasyprint() -> Row:
    """WeasyPrint needs minutes for 200, so its time is drawn in a line through 10 and 40."""

    def plain(count: int) -> float:
        seconds(pregens(count, "plain.html"))
        return seconds([sys.executable, "-m", "weasyprint", "-q", "plain.html", "plain.pdf"])

    ten, forty = plain(10), plain(40)
    return faster_than(8, "at least 8 × faster", ten + (forty - ten) / 30 * 190)


def against_chromium() -> Row:
    seconds(pregens(200, "200.html"))
    quiet = ["background-networking", "component-update", "sync", "gpu", "quic"]
    flags = ["--headless", "--no-first-run", "--user-data-dir=profile"]
    flags += [f"--disable-{feature}" for feature in quiet]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    theirs = seconds([CHROMIUM, *flags, "--print-to-pdf=chromium.pdf", "200.html"])
    return faster_than(1, "faster", theirs)


def large_batch() -> Row:
    took, megabytes = two_thousand()
    ratio = took / two_hundred()
    measured = f"{ratio:.1f} × ({took:.0f} s), {megabytes:.0f} MB"
    return "at most 11 × 200, under 400 MB", measured, ratio <= 11 and megabytes < 400


def against_typst() -> Row:
    theirs = (typst_seconds(2000) - typst_seconds(200)) / 1800
    ours = (two_thousand()[0] - two_hundred()) / 1800
    measured = f"{ours / theirs:.2f} × ({ours * 1000:.1f} ms against {theirs * 1000:.1f} ms)"
    return "under Typst's time", measured, ours < theirs
