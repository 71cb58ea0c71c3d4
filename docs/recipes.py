"""Reads the recipes off docs/cookbook.md and follows them, for its pictures and for its tests."""

import contextlib
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from make_print.cli.app import app

DOCS = Path(__file__).parent


class Recipe(NamedTuple):
    files: dict[str, bytes]
    commands: list[list[str]]

    def follow(self, folder: Path) -> None:
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for words in self.commands:
            run(folder, words)


def run(folder: Path, words: list[str]) -> None:
    with contextlib.chdir(folder):
        if app([*words, "--strict"], standalone_mode=False):
            raise RuntimeError(f"make-print {shlex.join(words)} failed")


def files_in(text: str) -> dict[str, str]:
    """A page gives a file as its name, a colon and a block."""
    return dict(re.findall(r"(?s)`([^`\n]+)`:\n\n```\w+\n(.*?)```", text))


def read_recipes() -> dict[str, Recipe]:
    """By the name of the picture that each shows."""
    page = (DOCS / "cookbook.md").read_text("utf-8")
    art = {label: DOCS / path for label, path in re.findall(r"(?m)^(\[\w+\]): (.+)", page)}
    recipes = {}
    parts = re.split(r"pictures/cookbook/(.+)\.webp", page)
    for name, text in zip(parts[1::2], parts[2::2], strict=True):
        linked = [art[label] for label in re.findall(r"\s(\[\w+\])[ ,.]", text)]
        files = {file: content.encode() for file, content in files_in(text).items()}
        files |= {f"art/{path.name}": path.read_bytes() for path in linked}
        lines = re.findall(r"(?m)^make-print (.*)", text)
        recipes[name] = Recipe(files, [shlex.split(line) for line in lines])
    return recipes
