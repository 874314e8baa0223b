"""A foe as it prints: all that its file says, and one set of figures wherever it appears."""

import json
import re
from pathlib import Path

import pytest
from books import words
from PIL import Image
from support import check, hero, project, run, write

STATS = dict.fromkeys(("body", "mind", "sense", "sisu"), 8)
STORY = ("motive", "keepsake", "hint", "bond", "notes", "origin", "player")
SHARED = {"name": "Ogre", "portrait": "ogre.png"} | {key: f"{key}_w" for key in STORY}
FOES = {
    "sisu": SHARED | {
        "title": "title_w", "looks": "looks_w", "stats": STATS, "money": 731,
        "inventory": [
            {"name": "club_w", "kind": "melee", "die": 8, "notes": "clubnote_w"},
            {"name": "axe_w", "kind": "melee", "die": 8, "broken": True},
            {"name": "key_w", "notes": "keynote_w", "price": 947},
        ],
        "skills": [{"name": "skill_w", "effect": "skilleffect_w"}],
        "flaws": [{"name": "flaw_w", "effect": "flaweffect_w"}],
        "conditions": [{"name": "ill_w", "effect": "illeffect_w", "recovery": "cure_w"}],
        "wounds": [{"name": "wound_w", "effect": "woundeffect_w"}],
    },
    "risus": SHARED | {
        "description": "looks_w", "hook": "hook_w", "tale": "tale_w", "tools": ["key_w"],
        "cliches": [{"name": "brute_w", "dice": 3, "note": "note_w", "tools": ["club_w"]}],
        "sidekicks": [{
            "name": "imp_w", "description": "implooks_w",
            "cliches": [{"name": "pest_w", "dice": 1, "note": "pestnote_w", "tools": ["fork_w"]}],
        }],
    },
}  # fmt: skip


def adventure(game, fights, **more):
    return write("a.yaml", {"title": "A", "situation": "B", "game": game, "fights": fights} | more)


def kit(*arguments):
    options = ("--adventure", "a.yaml", "--seed", 1, "--only", "cards,adventure", "-o", "a.html")
    run("oneshot", *arguments, *options)
    return Path("a.html").read_text("utf-8").partition("<body")[2]


def foe_cards(html):
    cards = (words(f"<div {card}") for card in html.split('<div class="k-card ')[1:])
    return [card for card in cards if card.startswith("Foe ")]


def foe_blocks(html):
    return [words(f"<div {block}") for block in html.split('<div class="f-foe"')[1:]]


@pytest.mark.slow
@pytest.mark.parametrize("game", FOES)
def test_every_text_of_a_foe_and_its_portrait_is_printed(game):
    Image.new("RGB", (40, 40), "red").save("ogre.png")
    foe = FOES[game] | {"motive": "A **hot** motive_w"}
    adventure(game, [{"foes": [{"name": "Ogre", "count": 1}]}], new_foes=[foe])
    html = kit("-n", 2)
    [block] = foe_blocks(html)
    assert [one for one in re.findall(r"[a-z]+_w|\d{3}", json.dumps(foe)) if one not in block] == []
    assert game == "risus" or "title_w. looks_w" in block
    assert "<strong>hot</strong>" in html
    assert html.count('<img class="f-portrait" src="data:image/png') == 2  # card and block


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "file", "key"),
    [
        ("sisu", "foes.yaml", None),
        ("risus", "foes.yaml", None),
        ("risus", "settings/sky.yaml", "foes"),
        ("sisu", "adventures/a.yaml", "new_foes"),
        ("risus", "adventures/a.yaml", "new_foes"),
    ],
)
def test_a_missing_portrait_fails_check_wherever_the_foe_is_written(game, file, key):
    project()
    story = {"title": "A", "situation": "B"} if key == "new_foes" else {}
    path = write(f"content/{game}/{file}", story | {key: [FOES[game]]} if key else [FOES[game]])
    [problem] = [one for one in check()["problems"] if one["severity"] == "error"]
    assert "ogre.png" in problem["message"]
    assert "portrait" in path.read_text("utf-8").splitlines()[problem["line"] - 1]
    Image.new("RGB", (40, 40), "red").save(path.with_name("ogre.png"))
    assert [one for one in check()["problems"] if one["severity"] == "error"] == []


@pytest.mark.slow
def test_a_weakened_foe_has_the_same_figures_on_its_block_and_its_card():
    club = {"name": "Club", "kind": "melee", "die": 12}
    ogre = {"name": "Ogre", "stats": STATS, "hp": 30, "inventory": [club]}
    fights = [{"foes": ["Ogre"], "size": "light"}, {"foes": [{"name": "Ogre", "count": 1}]}]
    adventure("sisu", fights, new_foes=[ogre])
    html = kit("-n", 2)

    def figures(text):
        hp, penalty = re.search(r"HP (\d+).*?Club: higher of d8, d12(?:, −(\d+))?\.", text).groups()
        return int(hp), int(penalty or 0)

    (hp, penalty), written = blocks = [*map(figures, foe_blocks(html))]
    assert hp < 30 and penalty > 0 and written == (30, 0)
    assert [*map(figures, foe_cards(html))] == blocks


@pytest.mark.slow
def test_a_sized_risus_foe_has_the_same_dice_on_its_block_and_its_card():
    ogre = {"name": "Ogre", "cliches": "Brute (20), Cook (19)"}
    adventure("risus", [{"foes": ["Ogre"]}], new_foes=[ogre])
    html = kit("-n", 2)
    [block], [card] = foe_blocks(html), foe_cards(html)
    dice = re.findall(r"(?:Brute|Cook) \((\d+)\)", block)
    assert len(dice) == 2 and max(map(int, dice)) < 19
    assert re.findall(r"\((\d+)\)", card) == dice


@pytest.mark.slow
def test_odds_fight_gives_a_weakened_foes_roll_with_the_change_made():
    arguments = ("odds", "fight", hero(), "--foe", "Tar giant", "--size", "light", "--runs", 100)
    [foe] = json.loads(run(*arguments, "--json").stdout)["foes"]
    assert foe["attacks"][0]["roll"].endswith(f", −{foe['penalty']}")
    assert foe["attacks"][0]["roll"] in run(*arguments).stdout


@pytest.mark.slow
def test_morale_is_printed_as_the_simulation_uses_it():
    rat = {"name": "Rat", "stats": STATS, "hp": 9}
    rat["morale"] = {"hp_lost": 50, "group_lost": 50, "rounds": 7}
    adventure("sisu", [{"foes": [{"name": "Rat", "count": 5}]}], new_foes=[rat])
    [block] = foe_blocks(kit("-n", 2))
    assert re.search("Gives up at 4 HP, when 3 are out,? or after round 7", block)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "foe", "ending"),
    [
        ("sisu", {"stats": STATS, "hp": 9}, "is down to 4 HP"),
        ("risus", {"cliches": "Pest (3)"}, "has lost 2 dice"),
    ],
)
def test_a_dice_count_and_a_fights_own_end_are_printed(game, foe, ending):
    foes = [{"name": "Rat", "count": "D4 + 1"}]
    fight = {"foes": foes, "ends": {"leader_lost": 50, "rounds": 3}}
    adventure(game, [fight], new_foes=[foe | {"name": "Rat"}])
    text = words(kit("-n", 2))
    assert "d4+1 × Rat" in text
    assert f"The fight ends when Rat {ending} or after round 3." in text


@pytest.mark.parametrize("count", ["d0", "d4-1", "2d", "some dozens", "0", "101", "d200"])
def test_a_count_that_cannot_be_is_refused_at_its_line(count):
    fight = f"- foes:\n  - name: Lean wolf\n    count: {count}\n"
    write("a.yaml", f"title: A\nsituation: B\nfights:\n{fight}")
    [problem] = check("a.yaml")["problems"]
    assert (problem["line"], problem["severity"]) == (6, "error")


@pytest.mark.slow
@pytest.mark.parametrize("game", FOES)
def test_a_foe_is_described_where_it_is_first_printed(game):
    """Fights print in the order of their places, which is not the order of the file."""
    ogre = {key: value for key, value in FOES[game].items() if key != "portrait"}
    fights = [
        {"foes": [{"name": "Ogre", "count": 1}], "at": place} for place in ("", "Cellar", "Gate")
    ]
    places = [{"name": "Gate", "exits": ["Cellar"]}, {"name": "Cellar"}]
    adventure(game, fights, places=places, new_foes=[ogre])
    assert ["looks_w" in block for block in foe_blocks(kit("-n", 2))] == [True, False, False]
