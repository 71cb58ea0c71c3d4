"""Cards, mats, sheets and rulebooks for tabletop games, from Markdown and YAML.

Only the names in `__all__` are public. They load on first use, so that `--help` is quick.
"""

from importlib import import_module

# Not from `typing`: Ctrl-C gives a traceback for as long as this file takes to load.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from make_print.model.diagnostic import Diagnostic, UsageError
    from make_print.run.build import File, Result, build
    from make_print.run.check import check
    from make_print.run.options import Options

__all__ = ["Diagnostic", "File", "Options", "Result", "UsageError", "build", "check"]

_MODULES = {
    "Diagnostic": "model.diagnostic",
    "UsageError": "model.diagnostic",
    "Options": "run.options",
    "check": "run.check",
    **dict.fromkeys(("File", "Result", "build"), "run.build"),
}


def __getattr__(name: str) -> "Any":
    if name not in _MODULES:
        raise AttributeError(f"module 'make_print' has no attribute '{name}'")
    return getattr(import_module(f"make_print.{_MODULES[name]}"), name)
