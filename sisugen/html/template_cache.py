"""Compiled templates, kept in memory and in the user's cache folder.

Compiling takes most of the time that goes to making one sheet's HTML. A file that is stale,
damaged or cannot be written is passed over, and the template is compiled as usual.
"""

import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, BytecodeCache

from sisugen.reading.user_cache import cache_folder

_IN_A_BROWSER = sys.platform == "emscripten"
_DIGEST_BYTES = 32


class TemplateCache(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        key = _key(bucket)
        if key not in self._code and not _IN_A_BROWSER:
            with suppress(OSError):
                stored = _file(bucket).read_bytes()
                code = stored[_DIGEST_BYTES:]
                if stored[:_DIGEST_BYTES] == _digest(key, code):
                    self._code[key] = code
        bucket.bytecode_from_string(self._code.get(key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        key = _key(bucket)
        code = self._code[key] = bucket.bytecode_to_string()
        if not _IN_A_BROWSER:
            with suppress(OSError):
                file = _file(bucket)
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                file.write_bytes(_digest(key, code) + code)


def _key(bucket: Bucket) -> str:
    """Jinja's hashes of the template's path and of its text."""
    return f"{bucket.key} {bucket.checksum}"


def _file(bucket: Bucket) -> Path:
    """One file for each template, so that editing a template does not fill the folder."""
    return cache_folder() / "templates" / bucket.key


def _digest(key: str, code: bytes) -> bytes:
    return sha256(f"{_compiler()} {key}".encode() + code).digest()


@cache
def _compiler() -> str:
    """What decides how a template compiles: Python, Jinja, and the code here that sets Jinja up."""
    ours = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return f"{sys.version} {jinja2.__version__} {sha256(ours).hexdigest()}"
