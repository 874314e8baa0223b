"""Loading the PDF engine and preparing a document take about as long, so they go side by side."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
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
    receiving, sending = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(receiving)
            with os.fdopen(sending, "wb") as pipe:
                pickle.dump(_outcome(prepare), pipe)
        finally:
            os._exit(0)
    os.close(sending)
    try:
        with os.fdopen(receiving, "rb") as pipe:
            with suppress(MissingEngineError):  # it is reported when a PDF is due
                load_engine()
            prepared: T | SisugenError = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        prepared = _outcome(prepare)  # it failed in some other way, which failing here will show
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    if isinstance(prepared, SisugenError):
        raise prepared
    return prepared


def _outcome(prepare: Callable[[], T]) -> T | SisugenError:
    try:
        return prepare()
    except SisugenError as error:
        return error
