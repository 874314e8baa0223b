import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support import hero, project, run, write

FILE = "content/sisu/characters/hero.yaml"
PATIENCE = 60_000


@pytest.fixture
def url():
    project(games=["sisu"])
    hero(FILE)
    command = [sys.executable, "-m", "sisugen", "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield server.stdout.readline().split()[2]
            server.send_signal(signal.SIGINT)
            assert (server.wait(30), server.stderr.read()) == (0, "")
        finally:
            server.kill()


def get(url, path, host=None):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers={"Host": host} if host else {})
    response = connection.getresponse()
    return response.status, response.read()


def test_a_save_reloads_the_page_in_place_and_mistakes_show_until_mended(url, tab):
    tab.set_viewport_size({"width": 1000, "height": 400})
    tab.goto(url)
    tab.get_by_label("Read Test Subject").click()
    tab.wait_for_url("**/hero.html")
    tab.evaluate("scrollTo(0, 350)")
    name, problems = tab.locator("[data-slot=name]"), tab.locator("#sisugen-problems")
    hero(FILE, name="Renamed")
    expect(name).to_have_text("Renamed", timeout=PATIENCE)
    tab.wait_for_function("scrollY === 350")

    write(FILE, Path(FILE).read_text().replace("name: Renamed", "name: Renamed\ncolour: <b>red"))
    expect(problems).to_contain_text(f"{FILE}:2:1: error", timeout=PATIENCE)
    expect(problems).to_contain_text("colour: <b>red")
    expect(name).to_have_text("Renamed")
    hero(FILE, name="Mended")
    expect(name).to_have_text("Mended", timeout=PATIENCE)
    expect(problems).to_have_count(0)

    write("content/sisu/rules.yaml", "speed: 9")
    expect(tab.locator("[data-slot=speed]")).to_have_text("9", timeout=PATIENCE)
    write("templates/sisu/sheet.html", "\n{{ oops }}")
    expect(problems).to_contain_text("sheet.html:2", timeout=PATIENCE)


def test_it_shows_the_real_pdf_pages(url, tab):
    tab.goto(f"{url}sisu/characters/hero.html")
    tab.get_by_role("link", name="PDF pages").click(timeout=PATIENCE)
    tab.wait_for_function("document.images[0]?.naturalWidth === 1191", timeout=PATIENCE)
    hero(FILE, notes="word " * 300)
    expect(tab.locator("img")).to_have_count(2, timeout=PATIENCE)
    run("sheet", FILE, "-o", "output/a.pdf")
    assert get(url, "/sisu/characters/hero.pdf") == (200, Path("output/a.pdf").read_bytes())


def test_it_serves_only_outputs_and_only_to_the_local_host(url):
    assert url.startswith("http://127.0.0.1:")
    write("output/private.html", "private")
    for path in (
        "/sisugen.yaml",
        f"/{FILE}",
        "/../sisugen.yaml",
        "/%2e%2e/x.html",
        "/private.html",
    ):
        assert get(url, path)[0] == 404
    assert get(url, "/", host="localhost:8000")[0] == 200
    for host in ("example.com", "localhost.example.com", "127.0.0.1.example.com:80"):
        assert get(url, "/", host=host)[0] == 403
    assert "--port" in run("serve", "--port", urlsplit(url).port, status=1).stderr
