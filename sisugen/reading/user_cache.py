"""The user's cache folder. Whatever is in it can be deleted at any time."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

_DIGEST_BYTES = 32


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get("SISUGEN_CACHE")
    return Path(chosen) if chosen else user_cache_path("sisugen", appauthor=False)


def read_cached(name: str, key: str = "") -> bytes | None:
    """What was kept under this name and key. None if it is missing, stale or damaged."""
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    data = stored[_DIGEST_BYTES:]
    return data if stored[:_DIGEST_BYTES] == _digest(key, data) else None


def write_cached(name: str, data: bytes, key: str = "") -> None:
    """Keep `data` if that can be done. A file that is left half written reads as damaged."""
    with suppress(OSError):
        file = cache_folder() / name
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_bytes(_digest(key, data) + data)


def _digest(key: str, data: bytes) -> bytes:
    return sha256(key.encode() + data).digest()
