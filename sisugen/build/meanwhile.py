"""Loading the PDF engine and preparing a document take about as long, so they go side by side."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from sisugen.printing import MissingEngineError, load_engine
from sisugen.problems import SisugenError

T = TypeVar("T")


def can_fork() -> bool:
    """Forking is the quickest way to another core, but Pango's threads do not survive it."""
    return sys.platform == "linux" and "weasyprint" not in sys.modules


def while_loading_engine(prepare: Callable[[], T]) -> T:
    """`prepare` may run in another process, so all that it does must be in what it returns."""
    if not can_fork():
        return prepare()
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_prepare, args=(prepare, sender), daemon=True)
    child.start()
    sender.close()
    with suppress(MissingEngineError):  # it is reported when a PDF is due
        load_engine()
    try:
        prepared: T | SisugenError = receiver.recv()
    except EOFError:
        return prepare()  # it failed in some other way, which failing here will show
    finally:
        child.kill()
        child.join()
    if isinstance(prepared, SisugenError):
        raise prepared
    return prepared


def _prepare(prepare: Callable[[], object], sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(Exception):
        try:
            sender.send(prepare())
        except SisugenError as error:
            sender.send(error)
