"""The user's cache folder. Whatever is in it can be deleted at any time."""

import os
from pathlib import Path


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get("SISUGEN_CACHE")
    return Path(chosen) if chosen else user_cache_path("sisugen", appauthor=False)
