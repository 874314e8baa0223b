"""The web edition, in Chromium."""

import pytest
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


@pytest.fixture
def address(shipped_book):
    return shipped_book("book.html").as_uri()


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_contents_and_search(tab, address, screen):
    tab.set_viewport_size(screen)
    tab.goto(address)
    assert tab.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    link = tab.locator(".contents").get_by_role("link", name="Weapons against armor")
    if screen is PHONE:
        expect(link).to_be_hidden()
        tab.get_by_role("button", name="Contents").click()
    link.click()
    expect(tab.locator("#weapon-odds")).to_be_in_viewport()
    expect(link).to_be_visible(visible=screen is DESKTOP)

    box = tab.get_by_role("searchbox")
    box.fill("MAIL shirt")
    expect(tab.locator(".found a").first).to_contain_text("jingles")
    box.press("Enter")
    expect(tab.locator("tr.sought")).to_be_in_viewport()
    expect(tab.locator(".found")).to_be_visible(visible=screen is DESKTOP)
    box.fill("<img src=x> (zzz")
    expect(tab.locator(".found")).to_have_text("Nothing found")


def test_headings_are_links_and_every_link_lands(tab, address):
    tab.goto(address)
    tab.locator("#rest .anchor").click()
    assert tab.url.endswith("#rest")
    lost = """[...document.querySelectorAll('a[href^="#"]')].map(a => a.getAttribute("href"))
        .filter(href => !document.getElementById(href.slice(1)))"""
    assert tab.evaluate(lost) == []


def test_dark_mode_follows_the_system_until_it_is_chosen(tab, address):
    tab.emulate_media(color_scheme="dark")
    tab.goto(address)
    expect(tab.locator("body")).to_have_css("background-color", "rgb(17, 24, 31)")
    tab.get_by_role("button", name="Dark mode").click()
    tab.reload()
    expect(tab.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_search_puts_the_rule_first_and_a_slash_starts_afresh(tab, address):
    tab.goto(address)
    for query, rule in {
        "carrying too much": "What you can carry",
        "armour": "Armor is taken off",
        "0 hp": "At 0 HP you are unconscious",
        "Difficulty": "The GM sets the target",
    }.items():
        tab.keyboard.press("/")
        tab.keyboard.type(query)
        expect(tab.get_by_role("searchbox")).to_have_value(query)
        expect(tab.locator(".found a").first).to_contain_text(rule)


@pytest.mark.parametrize("panel", ["results", "contents"])
@pytest.mark.parametrize("way_out", ["Escape", "Back"])
def test_on_a_phone_focus_is_seen_and_the_place_is_kept(tab, address, panel, way_out):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{address}#rest")
    expect(tab.locator("#rest")).to_be_in_viewport()
    if panel == "results":
        tab.keyboard.press("/")
        tab.keyboard.type("initiative")
    else:
        tab.get_by_role("button", name="Contents").click()
    for _ in range(12):
        tab.keyboard.press("Tab")
        assert tab.evaluate(FOCUS_IS_SEEN)
    if way_out == "Back":
        tab.go_back()
    else:
        tab.keyboard.press("Escape")
    expect(tab.locator(".found" if panel == "results" else ".contents")).to_be_hidden()
    expect(tab.locator("#rest")).to_be_in_viewport()


FOCUS_IS_SEEN = """() => {
  const focused = document.activeElement, box = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return focused === document.body || focused.contains(onTop);
}"""
