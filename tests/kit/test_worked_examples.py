"""The worked example on a kit's page of rules."""

from pathlib import Path

import pytest
from books import words
from support import hero, run, write

pytestmark = pytest.mark.slow


def rules_page(file):
    run("oneshot", file, "--players", 1, "--seed", 1, "--only", "rules", "-o", "a.html")
    return words(Path("a.html").read_text("utf-8"))


def test_a_blow_keeps_the_higher_die_and_takes_off_the_defence():
    page = rules_page(hero(inventory=[{"name": "Oar", "kind": "melee", "die": 8}]))
    assert "d10 shows 9 and the weapon’s d8 shows 4, so the blow is 9" in page
    assert "rolls 2 for Body and loses 7 HP" in page


@pytest.mark.parametrize(
    ("dice", "ending"),
    [(3, "4, 2 and 5, which make 11. It works"), (2, "4 and 2, which make 6. It does not work")],
)
def test_a_cliche_adds_its_dice_and_meets_the_target_or_not(dice, ending):
    file = write("a.yaml", {"name": "Ann", "cliches": [f"Cook ({dice})"]})
    assert f"the GM asks for 10. The dice show {ending}" in rules_page(file)
