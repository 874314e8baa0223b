import shutil
from pathlib import Path

import pytest
from firefox import Firefox
from support import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
# What a reader can see that is too small, too far to the right, or too small to tap.
MEASURE = """() => {
  const seen = (element) => element.checkVisibility() && element.getBoundingClientRect().width > 1;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), faults = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    if (!node.data.trim() || parent.closest("svg, .p-unseen") || !seen(parent)) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 14) faults.push(`small: ${node.data}`);
  }
  for (const target of document.querySelectorAll("a, button, input, summary")) {
    const { width, height } = target.getBoundingClientRect();
    if (seen(target) && Math.min(width, height) < 43.9) faults.push(`target: ${target.outerHTML}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults.map((fault) => fault.slice(0, 120));
}"""


def _needed(request, found, name):
    if not found:
        assert not request.config.getoption("--need-tools"), f"{name} is not installed"
        pytest.skip(f"{name} is not installed")
    return found


@pytest.fixture(scope="session")
def firefox(request, tmp_path_factory):
    program = _needed(request, shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    browser = Firefox(program, tmp_path_factory.mktemp("firefox"))
    yield browser
    browser.close()


@pytest.fixture
def visit(tab):
    def visit(path, width=360):
        tab.set_viewport_size({"width": width, "height": 740})
        tab.goto(Path(path).absolute().as_uri())
        return tab

    return visit


@pytest.fixture
def phone_faults(tab):
    return lambda: tab.evaluate(MEASURE)


@pytest.fixture
def axe_faults(request, tab):
    _needed(request, AXE.exists(), "axe-core")

    def faults():
        tab.evaluate(AXE.read_text())
        found = tab.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(fault["id"], fault["nodes"][0]["html"][:120]) for fault in found]

    return faults
