import contextlib

import pytest
from support import run


@pytest.fixture(scope="session")
def shipped_book(tmp_path_factory):
    """Makes the shipped book with some options, once each."""
    folder = tmp_path_factory.mktemp("books")

    def make(name, *options):
        if not (folder / name).exists():
            with contextlib.chdir(folder):
                run("rulebook", "-o", name, *options)
        return folder / name

    return make
