"""Redraws the manual's pictures from output/. `make pictures` builds that first."""

import io
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import open_project
from sisugen.site.runtime import find_runtime
from sisugen.site.serve import site_server
from sisugen.site.write import write_app

ROOT = Path(__file__).resolve().parent.parent
GROUND, GAP = "#dfe5ec", 18
# The same characters and rolls each time.
LOADED_DICE = "crypto.getRandomValues = (numbers) => numbers.fill(1006); Math.random = () => 0.7;"


def pages(name: str, height: int, *numbers: int) -> list[Image.Image]:
    pdf = pypdfium2.PdfDocument(ROOT / "output" / f"{name}.pdf")
    chosen = [pdf[number - 1] for number in numbers] if numbers else list(pdf)
    drawn = (page.render(scale=2 * height / page.get_height()).to_pil() for page in chosen)
    return [image.reduce(2) for image in drawn]


def page_number(name: str, bookmark: str) -> int:
    pdf = pypdfium2.PdfDocument(ROOT / "output" / f"{name}.pdf")
    marks = (mark for mark in pdf.get_toc() if bookmark in mark.get_title())
    return int(next(marks).get_dest().get_index()) + 1


def facing(number: int) -> tuple[int, int]:
    return number // 2 * 2, number // 2 * 2 + 1


def app_screens(tab: Page) -> Iterator[None]:
    """Goes through the app, and stops at each screen to be shown."""
    tab.wait_for_selector("#offline-ready")
    yield
    tab.click("[data-game=sisu][data-command=create]")
    tab.click(".steps [href$=skills]")
    tab.wait_for_selector(".step[data-key=skills]")
    yield
    tab.click(".steps a")
    tab.click("#screen [href^='#play']")
    tab.frame_locator("iframe").locator(".p-hp button").first.click(click_count=3)
    tab.frame_locator("iframe").locator(".p-row").first.dispatch_event("click")
    yield
    tab.goto(tab.url.partition("#")[0] + "#gm")
    tab.click(".tabs [aria-pressed=false]")
    tab.wait_for_selector(".party .look-risus")
    tab.locator(".party").evaluate("(party) => party.scrollIntoView()")
    yield


def phones(app: Path) -> list[Image.Image]:
    with site_server(app, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 375, "height": 760}
        tab = browser.new_page(viewport=size, device_scale_factor=2, has_touch=True, is_mobile=True)
        tab.set_default_timeout(300_000)
        tab.add_init_script(LOADED_DICE)
        tab.goto(f"http://127.0.0.1:{server.server_port}/")
        screens = [tab.screenshot(animations="disabled") for _ in app_screens(tab)]
        server.shutdown()
    return [in_a_phone(Image.open(io.BytesIO(screen))) for screen in screens]


def in_a_phone(screen: Image.Image) -> Image.Image:
    phone = Image.new("RGB", (screen.width + 48, screen.height + 88), GROUND)
    outline = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(outline, 72, "white", "#1b2430", 16)
    phone.paste(screen, (24, 44))
    return phone.reduce(2)


def save(name: str, *rows: list[Image.Image]) -> None:
    width = max(sum(image.width + GAP for image in row) for row in rows) + GAP
    height = rows[0][0].height + GAP
    picture = Image.new("RGB", (width, height * len(rows) + GAP), GROUND)
    for down, row in enumerate(rows):
        across = GAP
        for image in row:
            picture.paste(image, (across, GAP + down * height))
            across += image.width + GAP
    picture.quantize(128, dither=Image.Dither.NONE).save(ROOT / "docs" / "pictures" / name)


def example_picture() -> None:
    book, sheets = (f"../examples/void-runners/output/sisu/{n}" for n in ("rulebook", "pregens"))
    title = page_number(book, "Last Orders on the Halcyon")
    with_map = pages(book, 640, 1, *facing(title + 1))  # the map follows the adventure's first page
    save("void-runners.png", with_map + pages(sheets, 640, 1))


if __name__ == "__main__":
    making = page_number("sisu/rulebook", "Making a character")
    spread = pages("sisu/rulebook", 900, *facing(making))
    save("sheet-and-spread.png", pages("sisu/characters/aino-korpela", 900) + spread)
    # One of each kind of page.
    kit = pages("sisu/oneshot", 420, 1, 2, 7, 10, 11, 12, 13, 17, 18, 19, 20, 24)
    save("kit.png", kit[: (len(kit) + 1) // 2], kit[(len(kit) + 1) // 2 :])
    risus = [pages(f"risus/{name}", 700, 1)[0] for name in ("pregens", "rulebook", "oneshot")]
    save("risus.png", risus)
    example_picture()
    with TemporaryDirectory() as folder:
        write_app(ProjectLoader(open_project(ROOT)), Path(folder), find_runtime(None, print))
        save("app.png", phones(Path(folder)))
