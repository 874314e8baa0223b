"""Python starts however the site was made, or the page says that it could not."""

import json
import shutil
from pathlib import Path

import pytest
from app_user import PATIENCE_MS, hosted, serve_worker
from playwright.sync_api import Error, expect
from support import REPOSITORY, project

from sisugen.project.loader import ProjectLoader
from sisugen.reading.project import find_project
from sisugen.site.packed_modules import _LAZY_MODULES
from sisugen.site.write import write_app

ASK = """async (request) => {
  const worker = await launched;
  worker.postMessage({ request: JSON.stringify(request) });
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.answer)));
}"""
# For a worker's script: gives a test a way to run Python there.
OPEN_PYTHON = """  run(python, START_APP);
  self.evaluate = (code) => {
    run(python, `import json; Path("/value").write_text(json.dumps(${code}))`);
    return JSON.parse(python.FS.readFile("/value", { encoding: "utf8" }));
  };"""
WAITING_MODULES = """[
    name for name, module in sys.modules.items()
    if type(module) is type(sys) and "first_use" in repr(vars(module).get("__getattr__"))
]"""


@pytest.fixture
def evaluate(user, tab, context, site, address):
    """Evaluates Python in the worker of an app that shows its first character."""
    script = next(site.glob("page-*/worker.js")).read_text()
    serve_worker(context, script.replace("  run(python, START_APP);", OPEN_PYTHON))
    user.open(address).tap("Roll one")
    user.sees("Ready to play")
    return lambda code: tab.workers[0].evaluate("(code) => evaluate(code)", code)


def write_and_play(user, runtime):
    """Gives the warnings from writing the app."""
    project(games=["risus"])
    app = Path("app").absolute()
    warnings = write_app(ProjectLoader(find_project()), app, runtime).warnings
    with hosted(app) as address:
        user.open(address).tap("Roll one")
        user.sees("Ready to play")
    return [warning.message for warning in warnings]


def test_an_app_made_without_node_starts_from_source(user, runtime, monkeypatch):
    monkeypatch.setenv("PATH", "")
    [warning] = write_and_play(user, runtime)
    assert "Node.js is not installed" in warning


@pytest.mark.parametrize("sample", ["copied-app", "copied-app-2"])
def test_a_project_s_copy_of_a_released_worker_still_starts(user, runtime, sample):
    shutil.copytree(REPOSITORY / "tests/frozen/format-1" / sample, ".", dirs_exist_ok=True)
    assert write_and_play(user, runtime) == []
    [worker] = Path("app").glob("page-*/worker.js")
    assert worker.read_text() == Path("templates/app/scripts/worker.js").read_text()


def test_a_fault_in_python_is_told_and_the_next_request_works(user, tab, address):
    user.open(address)
    assert "ValueError: there is no call dance" in tab.evaluate(ASK, {"call": "dance"})
    user.tap("Roll one")
    user.sees("Ready to play")


def test_the_lazy_modules_have_not_run_by_the_first_character(evaluate):
    assert sorted(evaluate(WAITING_MODULES)) == sorted(_LAZY_MODULES)


def test_functions_lose_their_annotations_and_classes_keep_theirs(evaluate):
    assert evaluate("start.__annotations__") == {}
    assert "message" in evaluate("list(sys.modules['sisugen'].Problem.__annotations__)")


@pytest.mark.parametrize(
    ("code", "fault"),
    [("sys.exit(3)", "SystemExit: 3"), ("(f := lambda: f())()", "RecursionError")],
)
def test_python_outlives_an_exit_and_an_endless_recursion(evaluate, code, fault):
    with pytest.raises(Error, match=fault):
        evaluate(code)
    assert evaluate("6 * 7") == 42


def test_any_text_goes_to_python_and_comes_back_whole(user, tab, address):
    notes = "Väinö 猫 🎲 \\ '\" ${x} %s " * 2000
    text = f"game: risus\nname: Aino\ncliches:\n  Smith: 4\n# {notes}end\n"
    values = {"character": {"id": "a", "game": "risus", "text": text}, "step": "text"}
    user.open(address)
    answer = json.loads(tab.evaluate(ASK, {"call": "edit", "seed": 1, "values": values}))
    assert answer["character"]["text"] == text


def test_an_exception_at_python_s_start_gets_a_message(tab, context, site, address):
    script = next(site.glob("page-*/worker.js")).read_text()
    serve_worker(context, script.replace("sisugen.app.start", "sisugen.app.lost"))
    tab.goto(address)
    reason = "ModuleNotFoundError: No module named 'sisugen.app.lost'"
    expect(tab.locator("#no-runtime code")).to_have_text(reason, timeout=PATIENCE_MS)


def test_a_python_that_cannot_start_says_why_in_the_console(tab, context, site, address):
    script = next(site.glob("page-*/worker.js")).read_text()
    serve_worker(context, script.replace("new Uint8Array(stdlib)", "new Uint8Array(0)"))
    with tab.expect_console_message(lambda m: "Fatal Python error" in m.text, timeout=PATIENCE_MS):
        tab.goto(address)
    expect(tab.locator("#no-runtime")).to_be_visible()


def test_a_host_that_forbids_data_addresses_can_serve_the_app(user, context, site, address):
    policy = "default-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"
    script = next(site.glob("page-*/worker.js")).read_text()
    serve_worker(context, script, {"Content-Security-Policy": policy})
    user.open(address).tap("Roll one")
    user.sees("Ready to play")


@pytest.mark.parametrize("step", ["compileStreaming", "instantiate"])
def test_webassembly_that_the_browser_refuses_gets_a_message(tab, context, site, address, step):
    refusal = f"""const usual = WebAssembly.{step};
    WebAssembly.{step} = (source, imports) =>
      source instanceof Response || imports ? Promise.reject(new Error("No room")) : usual(source);
    """
    serve_worker(context, refusal + next(site.glob("page-*/worker.js")).read_text())
    tab.goto(address)
    expect(tab.locator("#no-runtime")).to_contain_text("No room")
