"""What the page can ask for. It keeps nothing: each request brings the characters that it needs."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from sisugen.app import opening
from sisugen.app.drafts import Draft
from sisugen.app.editor import Action, Editor, Outcome
from sisugen.games.builders import BUILDERS
from sisugen.html.document import HtmlDocument
from sisugen.messages import _
from sisugen.pipeline.file_names import slug
from sisugen.problems import Problem, SisugenError, input_error
from sisugen.project.loader import ProjectLoader
from sisugen.reading import links

Json = dict[str, Any]
_CALLS = ("create", "edit", "sheet", "link", "open_links", "open_files", "table", "pregen", "kit")


class App:
    def __init__(self, loader: ProjectLoader) -> None:
        self.loader = loader
        self.games = [game for game in loader.games if game in BUILDERS]
        self.seed = 0  # a random number from the page, new with each request
        self._editors: dict[str, Editor] = {}

    def answer(self, request: str) -> str:
        """Answer {call, values, seed}. A fault in the user's input comes back as {error}."""
        asked = json.loads(request)
        if asked["call"] not in _CALLS:
            raise ValueError(f"there is no call {asked['call']}")
        self.seed = asked["seed"]
        try:
            return json.dumps(getattr(self, asked["call"])(**asked["values"]))
        except SisugenError as error:
            return json.dumps({"error": self._explain(error.problems)})

    def editor(self, game: str) -> Editor:
        if game not in self.games:
            raise input_error(None, _("This site does not have the game %(game)s.", game=game))
        if game not in self._editors:
            self._editors[game] = Editor(self.loader, game)
        return self._editors[game]

    # A player's calls

    def create(self, game: str, setting: str, rolled: bool) -> Json:
        draft = self.editor(game).create(setting, rolled, self.seed)
        return {"characters": [self._record(replace(draft, id=opening.id_of(str(self.seed))))]}

    def edit(self, character: Json, step: str, action: Action = ()) -> Json:
        editor, draft = self.editor(character["game"]), self._draft(character)
        outcome = editor.act(draft, action, self.seed) if action else Outcome(draft)
        draft = outcome.draft
        return {
            "character": self._record(draft),
            "html": editor.render("edit.html", draft=draft, step=step),
            "title": draft.name,
            "game": draft.game,
            # A rule's hint is about writing YAML, which helps only where YAML is written.
            "refusal": self._explain(outcome.reasons, editor.game, hints=step == "text"),
            "buttons": editor.render("waiver.html", action=outcome.waiver)
            if outcome.waiver
            else "",
        }

    def sheet(self, character: Json) -> Json:
        from sisugen.html.sheets import sheets

        draft = self._draft(character)
        renderer, paper = self.editor(draft.game).renderer, self.loader.project.options.paper
        return _document(sheets(renderer, [draft.printable()], paper), draft.name, draft.game)

    def link(self, character: Json, app: str) -> Json:
        draft = self._draft(character)
        if draft.needs_mending:
            fragment = links.pack(draft.text)
        else:
            fragment = links.pack_data({"game": draft.game} | draft.data, draft.model)
        return {"link": f"{app.partition('#')[0]}#{fragment}"}

    def open_links(self, text: str) -> Json:
        drafts = opening.from_links(self.loader, text)
        return {"characters": [self._record(replace(d, id=opening.id_of(d.text))) for d in drafts]}

    def open_files(self, files: list[Json], pictures: Mapping[str, str], kept: list[Json]) -> Json:
        """A file is a new character, unless one that is kept has the very same text."""
        ids = {record["text"]: record["id"] for record in kept}
        records: list[Json] = []
        refusals = [] if files else [self._say(_("Choose a character’s file with its picture."))]
        for file in files:
            try:
                for draft in opening.from_file(self.loader, file["name"], bytes(file["content"])):
                    new_id = opening.id_of(f"{self.seed} {len(records)}")
                    portrait = pictures.get(_portrait_file(draft), "")
                    draft = replace(draft, id=ids.get(draft.text, new_id), portrait=portrait)
                    records.append(self._record(draft))
            except SisugenError as error:
                failure = self._say(_("%(file)s could not be opened.", file=file["name"]))
                refusals.append(f"{failure} {self._explain(error.problems[:1])}")
        return {"characters": records, "refusal": "\n".join(refusals)}

    # A game master's calls

    def table(self, table: Json, characters: list[Json], action: Action = ()) -> Json:
        from sisugen.app.table import Table

        chosen = Table.stored(table, self.games, self.seed)
        if action:
            chosen = chosen.changed(action, {r["id"]: r["game"] for r in characters}, self.seed)
        editor, drafts = self.editor(chosen.game), self._drafts(characters, chosen.game)
        party, problems = chosen.seat_or_explain(editor, drafts)
        names = {"table": chosen, "party": party, "drafts": drafts, "games": self.games}
        return {
            "table": chosen.as_json(),
            "html": editor.render("table.html", problems=problems, **names),
            "title": self._say(_("Your table")),
            "game": chosen.game,
        }

    def pregen(self, table: Json, characters: list[Json], number: int) -> Json:
        from sisugen.app.table import Table

        chosen = Table.stored(table, self.games, self.seed)
        editor = self.editor(chosen.game)
        pregen = chosen.seat(editor, self._drafts(characters, chosen.game)).pregens[number - 1]
        draft = editor.from_data(pregen.data)
        return {"character": self._record(replace(draft, id=opening.id_of(draft.text)))}

    def kit(self, table: Json, characters: list[Json]) -> Json:
        from sisugen.app.table import Table

        chosen = Table.stored(table, self.games, self.seed)
        document = chosen.kit(self.editor(chosen.game), self._drafts(characters, chosen.game))
        return _document(document, self._say(_("One-shot kit")), chosen.game)

    def _draft(self, record: Json) -> Draft:
        draft = self.editor(record["game"]).read(record["text"])
        return replace(draft, id=record["id"], portrait=record.get("portrait", ""))

    def _drafts(self, records: Iterable[Json], game: str) -> list[Draft]:
        return [self._draft(record) for record in records if record["game"] == game]

    def _record(self, draft: Draft) -> Json:
        """A character as the page stores it."""
        return {
            "id": draft.id,
            "game": draft.game,
            "text": draft.text,
            "portrait": draft.portrait,
            "name": draft.name,
            "file": f"{slug(draft.name)}.yaml",
            "portrait_file": _portrait_file(draft),
            # The page puts the portrait in, so that it is not stored twice.
            "card": self.editor(draft.game).render("card.html", draft=replace(draft, portrait="")),
        }

    def _say(self, text: object, game: str = "") -> str:
        return self.loader.renderer(game or self.games[0]).language.say(text)

    def _explain(self, problems: Sequence[Problem], game: str = "", hints: bool = True) -> str:
        lines = []
        for problem in problems[:3]:
            message = self._say(problem.message, game)
            message = message[:1].upper() + message[1:] + "." * (not message.endswith("."))
            if hints and problem.place:
                message = self._say(
                    _("Line %(line)s: %(text)s", line=problem.place.line, text=message)
                )
            lines.append(f"{message} {self._say(problem.hint, game)}".strip() if hints else message)
        return "\n".join(lines)


def _portrait_file(draft: Draft) -> str:
    return PurePosixPath(draft.character.typed.portrait.replace("\\", "/")).name


def _document(document: HtmlDocument, title: str, game: str) -> Json:
    from sisugen.html.web_page import web_page

    return {"html": b"".join(web_page(document)).decode(), "title": title, "game": game}
