"""The .po files that gettext's own tools write are read, and written back unharmed."""

import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import check, project, run, write
from tools import program

from sisugen.messages import ngettext
from sisugen.reading.project import open_project
from sisugen.translation.load import load_language
from sisugen.translation.po_files import read_po_file
from sisugen.translation.po_format import Entry, read_entries, write_entries
from sisugen.translation.source_message import Part, SourceMessage
from sisugen.translation.update import updated_po

MESSAGES = [
    SourceMessage(Part("pages"), "", "Skills", "a.html", 1),
    SourceMessage(Part("pages"), "", "Attacks", "a.html", 2),
    SourceMessage(Part("pages"), "", "%(num)s die", "a.html", 3, "%(num)s dice"),
]
MERGED = r"""# Uta's translation.
msgid ""
msgstr ""
"Project-Id-Version: mine 2\n"
"POT-Creation-Date: 2026-03-01 10:15:42+0100\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: Uta <uta@example.org>\n"
"Language-Team: none\n"
"Language: de_DE\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Generator: Poedit 3.4\n"

# Checked twice.
#: a.html:1
#, no-wrap
msgid "Skills"
msgstr "Fähigkeiten"

#: a.html:2
#, fuzzy
#| msgid "Attack"
msgid "Attacks"
msgstr "Angriff"

#: a.html:3
#, python-format
msgid "%(num)s die"
msgid_plural "%(num)s dice"
msgstr[0] "%(num)s Würfel"
msgstr[1] "%(num)s Würfel"

# Gone, but keep it.
#, fuzzy
#~| msgid "Older"
#~ msgctxt "sisu"
#~ msgid "Old"
#~ msgstr "Älter"
"""
GERMAN = {("", "Skills"): ("Fähigkeiten",), ("", "%(num)s die"): ("%(num)s Würfel",) * 2}


@pytest.fixture
def gettext(request):
    program(request, "gettext", "msgmerge")
    return lambda *command: subprocess.run(command, check=True, capture_output=True)


def updated(path, code):
    return updated_po(MESSAGES, code, [read_po_file(Path(path), code)]).decode()


def dice(code, *numbers):
    language = load_language(open_project(Path.cwd()), code)
    return [language.say(ngettext("%(num)s die", "%(num)s dice", n)) for n in numbers]


def plural(*forms):
    lines = (f'msgstr[{index}] "%(num)s {form}"\n' for index, form in enumerate(forms))
    return f'msgid "%(num)s die"\nmsgid_plural "%(num)s dice"\n{"".join(lines)}'


def test_a_merged_file_is_read_and_written_back_as_it_was():
    project()
    path = write("locale/de.po", MERGED)
    assert not check()["problems"]
    assert read_po_file(path, "de").translations == GERMAN
    assert updated(path, "de") == MERGED


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    ["--indent", "--strict", "--escape", "--width=20", "--sort-by-file", "--to-code=ISO-8859-1"],
)
def test_each_of_msgcats_styles_is_read_alike(gettext, options):
    gettext("msgcat", options, write("de.po", MERGED), "-o", "styled.po")
    assert read_po_file(Path("styled.po"), "de").translations == GERMAN
    write("back.po", updated("styled.po", "de"))
    gettext("msgfmt", "--check", "back.po", "-o", "back.mo")
    assert read_po_file(Path("back.po"), "de").translations == GERMAN


@pytest.mark.slow
@pytest.mark.parametrize("code", ["es", "pl", "xx"])
def test_a_file_that_msginit_starts_is_read(gettext, code):
    template = updated_po(MESSAGES, "en").decode().replace("Language: en", "Language: ")
    unset = "nplurals=INTEGER; plural=EXPRESSION;"
    write("all.pot", template.replace("nplurals=2; plural=(n != 1);", unset))
    gettext("msginit", "--no-translator", "-l", code, "-i", "all.pot", "-o", "new.po")
    assert updated("new.po", code).count("msgstr[") == (3 if code == "pl" else 2)


@pytest.mark.slow
def test_a_whole_translation_goes_through_msgmerge_and_back(gettext):
    project()
    path = write("locale/de.po", MERGED)
    run("translate", "de")
    reworded = path.read_text().replace('msgid "Skills"', 'msgid "Skills of old"')
    gettext("msgmerge", "--previous", "--update", path, write("new.pot", reworded))
    assert '#| msgid "Skills"' in path.read_text()
    run("translate", "de")
    assert '#~| msgid "Skills"\n#~ msgid "Skills of old"\n#~ msgstr "Fähig' in path.read_text()
    gettext("msgfmt", "--check", path, "-o", "de.mo")


@pytest.mark.parametrize(
    ("code", "none"), [("es", "dados"), ("it", "dados"), ("pt-BR", "dado"), ("fr", "dado")]
)
def test_a_new_file_asks_for_the_two_forms_that_gettext_has(code, none):
    project()
    new = updated_po(MESSAGES, code).decode()
    assert "nplurals=2" in new and "msgstr[2]" not in new
    new = new.replace('[0] ""', '[0] "%(num)s dado"').replace('[1] ""', '[1] "%(num)s dados"')
    write(f"locale/{code}.po", new)
    assert dice(code, 0, 1, 2) == [f"0 {none}", "1 dado", "2 dados"]


@pytest.mark.parametrize("forms", [("dado", "dados"), ("dado", "de dados", "dados")])
def test_a_file_with_no_header_may_have_two_forms_or_three(forms):
    project()
    path = write("locale/es.po", plural(*forms))
    write("locale/es_MX.po", updated_po(MESSAGES, "es-MX"))
    for _ in ("as typed", "after an update"):
        assert dice("es-MX", 1, 2) == ["1 dado", "2 dados"]
        write(path, updated(path, "es"))


@pytest.mark.slow
@given(st.text('ab "\\\n\tä#~'), st.sampled_from([0, 6]), st.booleans())
def test_any_text_is_written_as_it_is_read(text, width, obsolete):
    written = write_entries([Entry("x", ["y"], [text], obsolete=obsolete)], width)
    [entry] = read_entries(written, "de.po")
    assert (entry.forms, entry.obsolete) == ([text], obsolete)
