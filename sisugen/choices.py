"""The papers and themes. They stand apart so that a command can offer them without loading more."""

from typing import Literal

Paper = Literal["a4", "letter"]
BookPaper = Literal["a4", "letter", "a5", "half-letter"]
Theme = Literal["nordic", "plain"]
