"""Finding the adventure that a user names, and reading the pictures that it names."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from sisugen.games import DEFAULT_GAME, GAMES
from sisugen.games.adventure_library import AdventureEntry
from sisugen.problems import Location, Problem, SisugenError, did_you_mean, input_error, quote
from sisugen.reading.files import MB, YAML_SUFFIXES, display_path, read_bytes
from sisugen.reading.nodes import Node, normalize_name, read_yaml
from sisugen.reading.pictures import data_uri, picture_uri
from sisugen.reading.project import Layer

if TYPE_CHECKING:
    from sisugen.project.loader import ProjectLoader

_PICTURE_PIXELS = 2400  # across a page, at about 300 dpi
