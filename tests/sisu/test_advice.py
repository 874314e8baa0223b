"""Warnings about gear that does nothing, and hints that mend a file in one go."""

import re

import pytest
import yaml
from support import HERO, REPOSITORY, check, hero, project, run, write


def inert(**changes):
    return [p for p in check(hero(**changes))["problems"] if p["rule"] == "inert"]


@pytest.mark.parametrize(
    ("name", "suggested"),
    [
        ("Warhammer", "Sledgehammer"),
        ("Chainmail", "Mail shirt"),
        ("Shield", "Limewood shield"),
        ("Sword of dawn", "Broadsword"),
        ("A pair of rusty daggers", "Puukko"),
        ("Service pistol", "Flare pistol"),
    ],
)
def test_gear_that_does_nothing_gets_an_entry_and_a_way_to_make_it_work(name, suggested):
    [problem] = inert(inventory=[name], setting="modern" if "pistol" in name else "fantasy")
    assert problem["severity"] == "warning" and f'"{suggested}"' in problem["hint"]
    own = yaml.safe_load(re.search(r"\{.*\}", problem["hint"])[0])
    report = check(hero(inventory=[own]))
    [character] = report["characters"]
    assert report["problems"] == []
    assert character["armor"] or character["inventory"][0]["die"]


def test_keepsakes_and_things_that_only_mention_a_weapon_are_left_alone():
    things = ["Toy sword", "Sword oil", "Bowl", "Letter about a dagger", "Butter knife", "Rainbow"]
    assert inert(inventory=[*things, {"name": "Dagger", "tiny": True}]) == []
    assert inert(inventory=["Old sabre"], keepsake="The old sabre over the door") == []


def test_inert_fails_a_strict_check_changes_no_value_and_can_be_waived():
    file = hero(inventory=["Warhammer", "Chainmail", "Shield"])
    run("check", "--strict", file, status=1)
    assert check(file)["characters"][0]["armor"] == 0
    run("check", "--strict", hero(inventory=["Warhammer"], allow=["inert"]))


def test_a_project_adds_its_own_telling_words():
    project()
    write("content/sisu/gear_words.yaml", "ranged: {phaser: [Sling]}")
    assert len(inert(inventory=["Phaser", "Warhammer"])) == 2


def test_every_suggested_entry_is_in_the_catalogue():
    folder = REPOSITORY / "content/sisu"
    words = yaml.safe_load((folder / "gear_words.yaml").read_bytes())
    kinds = {
        e["name"]: e.get("kind") for e in yaml.safe_load((folder / "equipment.yaml").read_bytes())
    }
    for kind in ("melee", "ranged", "armor"):
        assert {kinds[name] for names in words[kind].values() for name in names} == {kind}


@pytest.mark.parametrize(
    ("typed", "meant"), [("Intimidate", None), ("Insight", None), ("Traker", "Tracker")]
)
def test_a_spelling_is_suggested_only_when_it_is_close(typed, meant):
    [problem] = check(hero(skills=[typed, "Rally"]))["problems"]
    assert re.findall(r'Did you mean "(.*?)"', problem["hint"]) == ([meant] if meant else [])


GROWN = HERO["stats"] | {"mind": "d8"}
THREE_SKILLS = [*HERO["skills"], "Rally"]
IMPROVED = [{"name": "Rally", "improved": 1}, *HERO["skills"]]


@pytest.mark.parametrize(
    ("data", "total"),
    [
        (HERO | {"stats": GROWN, "skills": THREE_SKILLS}, 2),
        (HERO | {"stats": GROWN, "skills": IMPROVED}, 3),
        (HERO | {"stats": GROWN, "skills": IMPROVED, "upgrades": 1}, 3),
        ({"name": "Bo", "cliches": "Cook (5), Spy (4), Poet (3)"}, 2),
        ({"name": "Bo", "cliches": "Cook (6), Spy (5), Poet (2)", "upgrades": 1}, 3),
    ],
)
def test_every_hint_about_upgrades_gives_the_total_that_is_needed(data, total):
    hints = [problem["hint"] for problem in check(write("a.yaml", data))["problems"]]
    assert {re.search(r"upgrades: (\d+)", hint)[1] for hint in hints} == {str(total)}
    assert check(write("a.yaml", data | {"upgrades": total}))["problems"] == []
