"""Reads `make-print SOURCE` as `make-print build SOURCE`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from typer.core import TyperGroup

from make_print.cli.plain_values import read_plain_values


@contextmanager
def _harmless_errors() -> Iterator[None]:
    """Typer prints a wrong argument itself, and after a `*` that may be any file's name."""
    try:
        yield
    except Exception as error:
        if isinstance(message := vars(error).get("message"), str):
            from make_print.cli.console import harmless

            vars(error)["message"] = harmless(message)
        raise


class BuildByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for command in (self, *self.commands.values()):
            read_plain_values(command.get_params(ctx))
        if not args:
            # Typer gives the help as an error, whose lines must stay.
            return super().parse_args(ctx, args)
        with _harmless_errors():
            if args[0] not in (*self.commands, "--help", "-h", "--version"):
                self._refuse_misspelt_command(ctx, args)
                args = ["build", *args]
            elif args[0] == "edit" and self._builds_a_game_called_edit(args):
                from make_print.cli.console import say

                say("Building the game `edit`. For the editor: make-print edit --port 0", err=True)
                args = ["build", *args]
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _harmless_errors():
            return super().invoke(ctx)

    def _builds_a_game_called_edit(self, args: list[str]) -> bool:
        """It did before there was such a command, and so it must still."""
        from make_print.load.files.source import locate

        # Either refuses by raising, and Typer keeps the class of its errors to itself.
        with suppress(Exception):
            locate("edit")
            build = self.commands["build"]
            _, unread, _ = build.make_parser(build.context_class(build)).parse_args([*args])
            return not unread and "--help" not in args
        return False

    def _refuse_misspelt_command(self, ctx: Any, args: list[str]) -> None:
        """A build takes one source, so of two words the first was meant as a command."""
        if args[1:] and not any(word.startswith("-") for word in args[:2]):
            from difflib import get_close_matches

            if close := get_close_matches(args[0], self.commands, 1, 0.7):
                ctx.fail(f"there is no command `{args[0]}`; did you mean `{close[0]}`?")
