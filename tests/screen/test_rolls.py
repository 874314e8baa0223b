"""The play sheet's rolls, made by pressing its buttons, against odds worked out here."""

from collections import Counter
from itertools import product
from math import sqrt

import pytest
from support import hero, run, write

SEEDED = """let seed = 20260101;
Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"""
# Options last for one roll, so they are set again each time. Undo gives back what a roll spent.
ROLL = """([button, options, times]) => {
  const press = (label) => document.querySelector(
    `button[aria-label="${label}"], :is(button, input)[data-label="${label}"]`).click();
  return Array.from({ length: times }, () => {
    document.querySelectorAll("[data-lasting]:checked").forEach((box) => box.click());
    options.forEach(press);
    press(button);
    const total = document.querySelector(".p-latest .p-total").textContent;
    document.querySelector("[data-command=undo]").click();
    return Number(total.replace("−", "-"));
  });
}"""
ROLLS = 300
MORE, LESS = "Modifier: one more", "Modifier: one less"
GEAR = [
    {"name": "Pike", "kind": "melee", "die": "d8", "penalty": 1},
    {"name": "Lamp", "die": "d4"},
    {"name": "Vest", "armor": 2},
]


def assert_follows(tab, button, options, dice, rule):
    """The Kolmogorov–Smirnov test, which a right recipe fails for one seed in a thousand."""
    exact = Counter(rule(*faces) for faces in product(*(range(1, sides + 1) for sides in dice)))
    rolled = Counter(tab.evaluate(ROLL, [button, options, ROLLS]))
    assert set(rolled) <= set(exact), (button, options)
    gap = 0
    for result in sorted(exact):
        gap += rolled[result] / ROLLS - exact[result] / exact.total()
        assert abs(gap) < 1.95 / sqrt(ROLLS), (button, options, result)


@pytest.fixture
def seeded(tab, visit):
    def seeded(file):
        run("sheet", file, "-o", "a.html")
        tab.add_init_script(SEEDED)
        return visit("a.html")

    return seeded


def test_sisu(seeded):
    tab = seeded(hero(inventory=GEAR))  # Body is d10, and Sisu d4
    for case in (
        ("Body", [], [10], lambda a: a),
        ("Sisu", ["Pike d8", "Lamp d4", MORE], [4, 8, 4], lambda *all: max(all) + 1),
        ("Body", ["Advantage"], [10, 10], max),
        ("Body", ["Disadvantage", "Pike d8", LESS], [10, 10, 8], lambda *all: min(all) - 1),
        ("Body", ["Advantage", "Disadvantage"], [10], lambda a: a),
        ("Pike", ["Lamp d4"], [10, 8], lambda a, b: max(a, b) - 1),
        ("Pike", ["Advantage"], [10, 8, 8], lambda *all: max(all) - 1),
        ("Pike", ["Disadvantage"], [10, 8, 8], lambda a, b, c: max(a, min(b, c)) - 1),
        ("Unarmed", ["Disadvantage"], [10, 10], min),
        ("Unarmed", ["Advantage"], [10], lambda a: a),
        ("Defence", [], [10], lambda a: a + 2),
        ("Short rest", [], [4], lambda a: a),
    ):
        assert_follows(tab, *case)


def test_encumbered(seeded):
    tab = seeded(hero(inventory=[{"name": "Brick", "count": 10}]))
    assert_follows(tab, "Body", [], [10, 10], min)
    assert_follows(tab, "Body", ["Advantage"], [10], lambda a: a)


def test_risus(seeded):
    cliches = "Cook (3), Giant (2d10), Mystic [1]"
    tab = seeded(write("a.yaml", {"name": "A", "npc": True, "lucky_shots": 2, "cliches": cliches}))

    def added(*faces):
        return sum(faces)

    for case in (
        ("Cook", [], [6] * 3, added),
        ("Cook", ["No tools"], [6] * 2, added),
        ("Cook", ["Pump: one more", "Lucky shots: one more"], [6] * 5, added),
        ("Cook", ["Helping a team"], [6] * 3, lambda *faces: 6 * faces.count(6)),
        ("Giant", ["Extra dice: one more"], [10] * 3, added),
        ("Mystic", ["Pump: one more"], [6] * 3, added),
        ("Stand-in", [], [6] * 2, added),
    ):
        assert_follows(tab, *case)
    tab.get_by_label("Cook: lose one").click()
    assert_follows(tab, "Cook", [], [6] * 2, added)
    assert_follows(tab, "Cook", ["No tools"], [6], added)
