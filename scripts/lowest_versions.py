"""Print pip constraints that hold each dependency to the lowest version that we declare."""

import tomllib
from pathlib import Path

pyproject = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
for requirement in pyproject["project"]["dependencies"]:
    name, lowest = requirement.split(",")[0].split(">=")
    print(f"{name}=={lowest}")
