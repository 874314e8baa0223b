"""A project's cliches.yaml and foes.yaml, laid over the shipped settings."""

from support import check, project, run, write

from sisugen.games import GAMES
from sisugen.reading.project import Content, find_project


def settings(kind, entries, **options):
    project(**options)
    write(f"content/risus/{kind}.yaml", entries)
    return GAMES["risus"].ruleset(Content(find_project(), "risus")).settings


def names(entries):
    return [entry.name for entry in entries]


def test_a_foe_is_added_replaced_or_removed():
    found = settings(
        "foes",
        [
            {"name": "Angry Moose", "cliches": "Roadblock (5)", "setting": "modern"},
            {"name": "skeleton crew", "cliches": "Fully Staffed (6)", "setting": "fantasy"},
            {"name": "Enchanted Cutlery", "remove": True},
        ],
    )
    assert "Angry Moose" in names(found["modern"].foes)
    assert {"Angry Moose", "Enchanted Cutlery"}.isdisjoint(names(found["fantasy"].foes))
    [crew] = (foe for foe in found["fantasy"].foes if foe.name.lower() == "skeleton crew")
    assert names(crew.cliches) == ["Fully Staffed"]


def test_pregens_draw_only_the_cliches_that_replace_the_shipped_ones():
    own = [f"Whistler of {letter}" for letter in "ABCDEF"]
    settings("cliches", own, replace=["cliches"])
    run("pregen", "--game", "risus", "-n", 3, "--seed", 1, "--save", "party")
    characters = check("party")["characters"]
    assert len(characters) == 3
    assert {cliche["name"] for one in characters for cliche in one["cliches"]} <= set(own)


def test_replacing_sisus_foes_leaves_those_of_risus():
    assert "Skeleton Crew" in names(
        settings("cliches", ["Yodeller"], replace=["foes"])["fantasy"].foes
    )


def test_removing_what_is_not_there_is_reported_at_its_line():
    project(games=["risus"])
    write("content/risus/foes.yaml", "# Ours\n- {name: Skelton Crew, remove: true}")
    [problem] = check()["problems"]
    assert (problem["line"], problem["hint"]) == (2, 'Did you mean "Skeleton Crew"?')
