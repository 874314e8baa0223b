"""Tell where English text means a stat, so that a project can rename it.

A stat has a capital: "a Body check". So may other words: "Mind the step", "Sixth Sense" and
"a sheet for Sisu" are left alone. The words on either side decide.
"""

import re
from collections.abc import Mapping

_STAT = "(?:Body|Mind|Sense|Sisu)"
_AND = r"(?:,? (?:and|or) |, | ?/ ?)"
_RULE_WORDS = "checks?|rolls?|die|dice|stats?|skills?|tests?|attacks?|against"
# Markdown's emphasis may stand on either side of the name.
_STAT_AFTER = re.compile(
    rf"[*_]*(?::?\s+\(?[+−-]?d?[0-9%{{]|\s+(?:{_RULE_WORDS})\b|{_AND}{_STAT}\b)"
)
_STAT_BEFORE = re.compile(
    rf"(?:(?i:\b(?:roll(?:s|ed|ing)?|pass(?:es)?|adds?|uses?|using|usually|raises?|lowers?|highest"
    rf"|lowest|your|their|his|her|its|with|against|d[0-9]+))\s+|{_STAT}{_AND})[*_]*$"
)
_MID_SENTENCE = re.compile(r"(?:(?<![\w’'])[a-z][\w’']*[,;:]?\s+|\()[*_]*$")
_MORE_OF_A_NAME = re.compile(r" (?:of (?:the )?)?[A-Z][a-z]")
_GAME = "Sisu"


def rename_stats(text: str, names: Mapping[str, str]) -> str:
    """`names` has the new name for each old one, such as {"Sisu": "Nerve"}."""

    def renamed(found: re.Match[str]) -> str:
        before, after = text[max(0, found.start() - 40) : found.start()], text[found.end() :][:40]
        means_stat = found[0] in names and _means_stat(before, found[0], after)
        return names[found[0]] if means_stat else found[0]

    return re.sub(rf"(?<![^\W_]){_STAT}(?![^\W_])", renamed, text)


def _means_stat(before: str, word: str, after: str) -> bool:
    if _STAT_AFTER.match(after):
        return True
    if _MORE_OF_A_NAME.match(after):
        return False
    return bool(_STAT_BEFORE.search(before) or (word != _GAME and _MID_SENTENCE.search(before)))
