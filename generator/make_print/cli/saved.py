"""What `calibrate --save` remembers for this user."""

import json
import os
from pathlib import Path

import typer

from make_print.model.diagnostic import UsageError
from make_print.run.output.whole_files import replace_file

_NAMES = ("paper", "backs", "back_offset")


def _path() -> Path:
    usual = Path(typer.get_app_dir("make-print")) / "settings.json"
    return Path(os.environ.get("MAKE_PRINT_SETTINGS") or usual)


def read_saved() -> dict[str, str]:
    try:
        settings = json.loads(_path().read_bytes())
        return {name: str(settings[name]) for name in _NAMES if settings.get(name)}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, AttributeError):
        hint = "delete it, and run `make-print calibrate --save` again"
        raise UsageError(f"the saved settings in {_path()} cannot be read", hint) from None


def save(settings: dict[str, str]) -> Path:
    if not settings:
        raise UsageError("--save has nothing to save", "add --back-offset, --paper or --backs")
    path, text = _path(), json.dumps({"format": 1, **read_saved(), **settings}, indent=2)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, f"{text}\n".encode())
    except OSError as error:
        hint = "set MAKE_PRINT_SETTINGS to a file that you can write"
        raise UsageError(f"{path} cannot be written: {error.strerror}", hint) from None
    return path
