"""CSS variables that have one value throughout a document."""

import re

_MEDIA = r"[^{]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}"
_ROOT = re.compile(r"(?<=[\n};>/])\s*(?::root|html)\s*\{([^}]*)\}")
_DECLARATION = re.compile(r"(?<![\w-])--([\w-]+)\s*:\s*([^;}]*[^;}\s])")
_USE = re.compile(r"var\(--([\w-]+)\)")


def root_variables(css: str) -> dict[str, str]:
    """Those set on :root for every medium."""
    blocks = _ROOT.findall(re.sub(f"@media{_MEDIA}", "", f"\n{css}"))
    values = dict(_DECLARATION.findall(";".join(blocks)))
    for name, value in values.items():
        values[name] = _USE.sub(lambda use: values.get(use[1], use[0]), value)
    return values


def resolved(head: str, overridden: set[str]) -> str:
    """The head with such variables written out, as WeasyPrint would parse each use anew."""
    elsewhere = re.sub(f"@media screen[^{{,]*(?={{){_MEDIA}", "", head)
    conditional = "".join(re.findall(f"@media{_MEDIA}", elsewhere))
    varying = overridden | declared(_ROOT.sub("", elsewhere)) | declared(conditional)
    values = {
        name: value
        for name, value in root_variables(head).items()
        if name not in varying and "!" not in value
    }
    return _USE.sub(lambda use: values.get(use[1], use[0]), head)


def declared(text: str) -> set[str]:
    return {name for name, _ in _DECLARATION.findall(text)}
