"""Prints the oldest version of each dependency that pyproject.toml admits, for pip."""

import re
import sys
import tomllib
from pathlib import Path

settings = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
for requirement in settings["project"]["dependencies"]:
    floor = re.fullmatch(r"([\w.-]+)>=([\w.]+)[^;]*(;.*)?", requirement)
    if not floor:
        sys.exit(f"{requirement} has no floor: write it like name>=1.2")
    print(f"{floor[1]}=={floor[2]}{floor[3] or ''}")
