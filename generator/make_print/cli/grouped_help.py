"""Lists a command's options under headings, with its own and the common ones first."""

from typing import Any

from typer.core import TyperCommand

from make_print.cli.flags import COMMON, GROUPS

# So few are easier to read as one list.
_MOST_UNGROUPED = 8


class GroupedHelp(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments: list[tuple[str, str]] = []
        asking: list[tuple[str, str]] = []
        options: dict[str | None, tuple[str, str]] = {}
        for parameter in self.get_params(ctx):
            if not (row := parameter.get_help_record(ctx)):
                continue
            if parameter.param_type_name == "argument":
                arguments.append(row)
            elif "--help" in parameter.opts:
                asking.append(row)
            else:
                options[parameter.name] = row
        groups = {
            heading: [options.pop(name) for name in names if name in options]
            for heading, names in GROUPS.items()
        }
        groups[COMMON] = [*options.values(), *groups[COMMON]]
        if len(every := [row for rows in groups.values() for row in rows]) <= _MOST_UNGROUPED:
            groups = {"Options": every + asking}
        else:
            groups[COMMON] += asking
        for heading, rows in ({"Arguments": arguments} | groups).items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
