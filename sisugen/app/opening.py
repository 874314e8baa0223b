"""Characters from the files and links that people send."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from sisugen.app.drafts import Draft, read_draft, require_size
from sisugen.messages import _
from sisugen.problems import input_error, stop_on_errors
from sisugen.project.loader import ProjectLoader
from sisugen.reading import share_links
from sisugen.reading.files import decode_text
from sisugen.reading.nodes import entries, parse_yaml

MAX_IN_FILE = 50
_LINK = re.compile(r"#\d+\.\S*")


def id_of(text: str) -> str:
    """The same text gives the same id, so that a link opened twice makes one character."""
    return sha256(text.encode()).hexdigest()[:12]


def from_links(loader: ProjectLoader, text: str) -> list[Draft]:
    """The characters in pasted text, which may be a whole chat message with several links."""
    found = _LINK.findall(text)
    return [read_draft(loader, share_links.unpack(link), None) for link in found or [text]]


def from_file(loader: ProjectLoader, name: str, content: bytes) -> Iterator[Draft]:
    require_size(len(content))
    if Path(name).suffix.lower() == ".pdf":
        raise input_error(None, _("A PDF cannot be opened here. Use the YAML file, or a link."))
    text = decode_text(content, name)
    nodes = list(entries(parse_yaml(text, name)))
    if len(nodes) > MAX_IN_FILE:
        raise input_error(None, _("The limit is %(most)s characters a file.", most=MAX_IN_FILE))
    if len(nodes) < 2:
        yield read_draft(loader, text, None, name)
        return
    # Each keeps its comments where --- divides them. Those in one list are written afresh.
    documents = [part for part in re.split(r"(?m)^---[ \t]*\n", text) if part.strip()]
    if len(documents) != len(nodes) or any("*" in part for part in documents):
        characters = [loader.load(node) for node in nodes]
        stop_on_errors([p for one in characters if one.derived is None for p in one.problems])
        documents = [one.as_yaml() for one in characters]
    for document in documents:
        yield read_draft(loader, document, None, name)
