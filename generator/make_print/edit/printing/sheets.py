"""How much paper a build's files take, as its printing guide counts it."""

from dataclasses import asdict, replace
from typing import Any

from make_print.components.printing.outputs import Output
from make_print.load.settings.names import GUIDE, PRINT_AND_PLAY
from make_print.model.length import paper_name
from make_print.model.quick_dataclass import dataclass
from make_print.run.lay_out import LaidOutGame


@dataclass(frozen=True)
class FileOnPaper:
    name: str
    component: str
    holds: str
    pages: int
    duplex: str
    # Of one printing.
    sheets: int
    copies: int
    stock: str
    is_backs: bool
    is_reprint: bool
    # Why one table does not need it printed.
    spare: str = ""


def on_paper(output: Output) -> FileOnPaper:
    document = output.document
    return FileOnPaper(
        f"{output.name}.pdf",
        output.component,
        str(output.holds),
        document.page_count,
        document.duplex,
        output.sheets,
        output.copies,
        str(output.stock),
        output.is_backs,
        output.is_reprint,
    )


def sheet_count(
    files: list[FileOnPaper], laid_out: LaidOutGame, only_changed: bool
) -> dict[str, Any]:
    game = laid_out.game
    extras = [name for name in (PRINT_AND_PLAY, GUIDE) if name not in game.components]
    sharing = {
        member: name
        for name, shared in game.shared_sheets.items()
        if name in laid_out.names
        for member in shared.members
    }

    def why_spare(file: FileOnPaper) -> str:
        if file.component in extras:
            return "Read this first" if file.component == GUIDE else "Or all in one, on one side"
        if file.is_reprint:
            return ""
        if only_changed:
            return "Only what changed is counted"
        if file.component in sharing:
            return f"Already in {sharing[file.component]}.pdf"
        if not file.copies:
            return "Print it only if you want it"
        return "" if file.sheets or file.is_backs else "To read on a screen"

    files = [
        replace(file, spare=why_spare(file), copies=file.copies or 1)
        if file.component not in extras
        else replace(file, spare=why_spare(file), sheets=file.pages)
        for file in files
    ]
    if not only_changed and all(file.spare for file in files):
        # Then these are what was asked for.
        is_whole = any(file.component == PRINT_AND_PLAY for file in files)
        files = [
            file
            if not file.sheets or (is_whole and file.component == GUIDE)
            else replace(file, spare="")
            for file in files
        ]
    files.sort(key=lambda file: (bool(file.spare), file.component not in extras))
    return {
        "files": [*map(asdict, files)],
        "sheets": sum(file.sheets * file.copies for file in files if not file.spare),
        "paper": paper_name(laid_out.maker.typesetter.printing.paper.size),
    }
