"""`import` on to a file that exists changes what the player changed, and nothing else."""

from pathlib import Path

import pypdf
import pytest
from support import page_texts, run, write

PARTY = """\
# The Thursday group
name: Ilta   # Sam's
stats: {body: d10, mind: d6, sense: d6, sisu: d4}
skills:
  - Rally      # from the choir
  - Tracker
flaws: [Never Turns Back]
money: 12
inventory: [Rope]
wounds: [Bad knee, Scar]
---
# Do not touch
name: Otso
stats: {body: 10, mind: 6, sense: 6, sisu: 4}
skills: [Brawler, Soft Step]
flaws: [Hums]
"""


@pytest.fixture(scope="module")
def form(tmp_path_factory):
    folder = tmp_path_factory.mktemp("form")
    source = write(folder / "ilta.yaml", PARTY.partition("---")[0])
    run("sheet", source, "--fillable", "-o", folder / "ilta.pdf")
    return folder / "ilta.pdf"


def fill_and_import(form, values, *options, target="party.yaml", status=0):
    writer = pypdf.PdfWriter(clone_from=form)
    assert set(values) <= set(writer.get_fields())
    writer.update_page_form_field_values(None, values, auto_regenerate=False)
    writer.write("filled.pdf")
    return run("import", "filled.pdf", "-o", target, *options, status=status).stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("options", [(), ("--force",)])
def test_only_the_changed_values_change(form, ending, options):
    file = write("party.yaml", PARTY.replace("\n", ending))
    fill_and_import(form, {"money": "3", "item_2": "chalk"}, *options)
    expected = PARTY.replace("money: 12", "money: 3").replace("[Rope]", "[Rope, Chalk]")
    assert file.read_bytes() == expected.replace("\n", ending).encode()


def test_an_upgrade_is_taken_on_the_form_and_the_character_is_found_in_a_folder(form):
    file = write("party/thursday.yaml", PARTY)
    fill_and_import(form, {"upgrades": "1", "mind": "d8", "name": "Ilta the Wise"}, target="party")
    text = file.read_text()
    assert "upgrades: 1\n" in text and "name: Ilta the Wise   # Sam's" in text
    assert text.endswith(PARTY.partition("---")[2])
    run("check", "--strict", "party")


def test_changes_made_in_the_file_since_printing_are_kept(form):
    file = write("party.yaml", PARTY.replace("[Rope]", "[Rope, Tent]"))
    fill_and_import(form, {"item_2": "Chalk"})
    assert "[Rope, Tent, Chalk]" in file.read_text()


def test_a_value_changed_on_both_sides_needs_force(form):
    text = PARTY.replace("money: 12", "money: 40")
    file = write("party.yaml", text)
    said = fill_and_import(form, {"money": "3"}, status=1)
    assert "party.yaml:8" in said and "--force" in said and file.read_text() == text
    fill_and_import(form, {"money": "3"}, "--force")
    assert file.read_text() == PARTY.replace("money: 12", "money: 3")


def test_a_sheet_that_was_imported_before_is_named_as_such(form):
    file = write("party.yaml", PARTY)
    fill_and_import(form, {"money": "3"})
    text = file.read_text()
    assert "in this file already" in fill_and_import(form, {"money": "3"}, status=1)
    assert file.read_text() == text


def test_someone_elses_file_is_never_lost(form):
    other = PARTY.partition("---\n")[2]
    file = write("party.yaml", other)
    assert "--force" in fill_and_import(form, {}, status=1) and file.read_text() == other
    fill_and_import(form, {}, "--force")
    assert "Ilta" in file.read_text() and Path("party.yaml.kept").read_text() == other


def test_a_risus_character_advances_in_place():
    text = "name: Bo  # the cook\ncliches:\n  - Cook (4)  # his pride\n  - Spy (3)\n  - Poet (3)\n"
    file = write("party.yaml", text)
    run("sheet", file, "--fillable", "-o", "bo.pdf")
    fill_and_import("bo.pdf", {"cliche_1_dice": "5", "upgrades": "1"})
    assert file.read_text().replace("upgrades: 1\n", "") == text.replace("(4)", "(5)")
    run("check", "--strict", file)


def test_several_wounds_print_as_a_list():
    run("sheet", write("ilta.yaml", PARTY.partition("---")[0]), "-o", "ilta.pdf")
    [page] = page_texts("ilta.pdf")
    assert "• Bad knee" in page and "• Scar" in page
