"""Prints the lowest version that we declare of each package that users install with Vambrace."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
for requirements in (project["dependencies"], *extras):
    for requirement in requirements:
        floor = re.match(r"(.+)>=([\d.]+)", requirement)
        if floor is None:
            raise SystemExit(f"{requirement} declares no lowest version")
        print(f"{floor[1]}=={floor[2]}")
