"""The project as it stands now. Each document is made when it is asked for, and in memory."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Condition, Lock

from sisugen.html.document import PdfResult
from sisugen.pipeline.jobs import Job
from sisugen.pipeline.options import DocumentOptions
from sisugen.pipeline.plan import INDEX, index_job, plan_documents
from sisugen.problems import Problem, SisugenError, has_errors
from sisugen.project.loader import ProjectLoader
from sisugen.reading.files import YAML_SUFFIXES
from sisugen.reading.project import open_project


@dataclass
class PreviewResult:
    """A document as it last was when it worked, and what is wrong now."""

    job: Job | None
    problems: list[Problem] = field(default_factory=list)
    pdf: bytes | None = None


class PreviewState:
    def __init__(self, root: Path | None) -> None:
        self.root = root
        self.edits = 0
        self._edited = Condition()
        self._making = Lock()
        # Apart from the other, so that a book being printed does not hold up the web pages.
        self.printing = Lock()
        self._loader: ProjectLoader | None = None
        self._makers: dict[str, Callable[[], Job]] | None = None
        self._problems: list[Problem] = []
        self._jobs: dict[str, Job] = {}
        self._fresh: set[str] = set()
        self._printed: dict[str, tuple[str, PdfResult]] = {}

    def saved(self, paths: Iterable[Path]) -> None:
        with self._making:
            # The rules, catalogues and compiled templates are kept if only characters changed.
            if not all(map(self._is_character, paths)):
                self._loader = None
            self._makers, self._fresh = None, set()
        with self._edited:
            self.edits += 1
            self._edited.notify_all()

    def _is_character(self, path: Path) -> bool:
        parts = path.relative_to(self.root or path).parts
        is_yaml = path.suffix.lower() in YAML_SUFFIXES
        return is_yaml and parts[:1] == ("content",) and parts[2:3] == ("characters",)

    def wait_for_edit(self, seen: int, seconds: float) -> int:
        with self._edited:
            self._edited.wait_for(lambda: self.edits != seen, seconds)
            return self.edits

    def show(self, name: str) -> PreviewResult | None:
        """None if the project has no such document, nor any mistake that could be hiding it."""
        with self._making:
            if self._makers is None:
                self._makers = self._survey()
            problems = list(self._problems)
            if name not in self._makers:
                return (
                    PreviewResult(self._jobs.get(name), problems) if has_errors(problems) else None
                )
            if name not in self._fresh:
                try:
                    self._jobs[name] = self._makers[name]()
                    self._fresh.add(name)
                except SisugenError as error:
                    problems += error.problems
            if name in self._fresh:
                problems += self._jobs[name].document.warnings
            return PreviewResult(self._jobs.get(name), problems)

    def show_printed(self, name: str) -> PreviewResult | None:
        showing = self.show(name)
        if showing is None or showing.job is None:
            return showing
        if showing.job.pdf is None:
            return None
        document = showing.job.document
        with self.printing:
            try:
                if name not in self._printed or self._printed[name][0] != document.digest():
                    self._printed[name] = document.digest(), showing.job.to_pdf(document, None)
                showing.problems += self._printed[name][1].warnings
            except SisugenError as error:
                showing.problems += error.problems
            showing.pdf = self._printed[name][1].pdf if name in self._printed else None
        return showing

    def _survey(self) -> dict[str, Callable[[], Job]]:
        try:
            self._loader = self._loader or ProjectLoader(open_project(self.root))
            result = self._loader.check()
        except SisugenError as error:
            self._problems = error.problems
            return {}
        self._problems = result.problems
        valid = [loaded for loaded in result.characters if not has_errors(loaded.problems)]
        planned = plan_documents(self._loader, DocumentOptions(), valid)
        index = partial(index_job, self._loader, DocumentOptions(), planned)
        return {document.name: document.render for document in planned} | {INDEX: index}
