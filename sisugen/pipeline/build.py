"""`build`: gather every document, print those that have changed, then write."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sisugen.pipeline.manifest import FILE_NAME, Manifest, digest, inputs_digest, tools_digest
from sisugen.pipeline.writer import write_files
from sisugen.problems import Problem, stop_on_errors
from sisugen.progress import Progress, no_progress
from sisugen.project.loader import ProjectLoader


@dataclass
class BuildResult:
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def build(
    loader: ProjectLoader,
    folder: Path | None = None,
    *,
    game: str | None = None,
    paper: str | None = None,
    theme: str | None = None,
    progress: Progress = no_progress,
    workers: int = 1,
) -> BuildResult:
    project, folder = loader.project, folder or loader.project.output
    old, tools, options = Manifest.open(folder), tools_digest(), repr((game, paper, theme))
    intact = {name for name in old.files if old.is_intact(folder, name)}
    inputs = inputs_digest(project, old.pictures, options)
    if (old.tools, old.inputs) == (tools, inputs) and intact == set(old.files):
        return BuildResult(unchanged=[folder / name for name in old.files])

    # Only now is there need of Jinja, Markdown and other processes.
    from sisugen.pipeline.workers import WorkerPool

    new, made = Manifest(tools), dict[Path, bytes]()
    with WorkerPool(workers) if workers > 1 else nullcontext() as pool:
        from sisugen.html.renderer import web_page
        from sisugen.pdf import MissingEngineError
        from sisugen.pipeline.jobs import Job, print_all
        from sisugen.pipeline.plan import documents, make_all

        def is_due(job: Job) -> bool:
            if job.html:
                made[job.html] = b"".join(web_page(job.document))
            if not job.pdf:
                return False
            name = job.pdf.relative_to(folder).as_posix()
            new.printed_from[name] = job.document.digest()
            current = old.tools == tools and old.printed_from.get(name) == new.printed_from[name]
            if current and name in intact:
                new.files[name] = old.files[name]
            return name not in new.files

        result = loader.check()
        stop_on_errors(warnings := list(result.problems))
        jobs = make_all(documents(loader, result, folder, game, paper, theme).values(), warnings)
        try:
            printed = print_all(filter(is_due, jobs), progress, pool)
        except MissingEngineError:
            write_files({path: [data] for path, data in made.items()})
            raise
    for path, done in printed.items():
        made[path] = done.pdf
        warnings += done.warnings
        if done.warnings:  # so that it is printed again, and warns again
            del new.printed_from[path.relative_to(folder).as_posix()]

    changed: dict[Path, list[bytes]] = {}
    for path, data in sorted(made.items()):
        name = path.relative_to(folder).as_posix()
        new.files[name] = digest([data])
        if name not in intact or old.files[name] != new.files[name]:
            changed[path] = [data]
    for name in intact:  # building one game leaves the other's files alone
        if game and "/" in name and not name.startswith(f"{game}/"):
            new.files[name] = old.files[name]
    base = project.roots[-1]
    used = (path for path in loader.files_used if path.is_relative_to(base))
    new.pictures = sorted(path.relative_to(base).as_posix() for path in used)
    saved_meanwhile = inputs != inputs_digest(project, old.pictures, options)
    new.inputs = (
        "" if warnings or saved_meanwhile else inputs_digest(project, new.pictures, options)
    )
    write_files({**changed, folder / FILE_NAME: [new.as_bytes()]})
    stale = sorted(folder / name for name in intact - set(new.files))
    for path in stale:
        _remove(path, folder)
    unchanged = [folder / name for name in sorted(new.files) if folder / name not in changed]
    return BuildResult(list(changed), unchanged, stale, list(dict.fromkeys(warnings)))


def _remove(path: Path, folder: Path) -> None:
    with suppress(OSError):
        path.unlink()
        for parent in path.relative_to(folder).parents[:-1]:
            (folder / parent).rmdir()
