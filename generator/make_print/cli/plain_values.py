"""Reads the options that need no checking, so that Typer does not import pydantic for them.

From 0.29, Typer passes every value through pydantic, even that of an option which was not given,
and the import adds a tenth of a second to each run. No setting turns that off, so this replaces
a method that is not public. With a Typer that lacks the method, it does nothing.
"""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def read_plain_values(parameters: Iterable[Any]) -> None:
    """Makes these parameters read absent values, text and paths without pydantic."""
    for parameter in parameters:
        if hasattr(parameter, "get_runtime_param"):
            parameter.get_runtime_param = _PlainReader


class _PlainReader:
    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        kind = param.type_descriptor.annotation
        if value is None:
            return () if param.multiple else None
        if kind in (str, list[str]):
            return value
        if kind is Path and (os.access(value, os.R_OK) or not os.path.exists(value)):
            return Path(value)
        # Numbers, and the error for a path that cannot be read, are left to Typer.
        return type(param).get_runtime_param(param).coerce(value, param=param, ctx=ctx)
