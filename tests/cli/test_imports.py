"""A run waits for all that it imports, so a plain deck leaves alone what it does not use."""

import io
import subprocess
import sys

from PIL import Image

OURS = (
    *("edit", "preview", "export", "reflow", "network", "run.check", "run.new", "run.translating"),
    *("components.books", "components.pieces", "compose.books.chapters", "compose.translation"),
    *("compose.art.emblems", "compose.art.qr", "resources.svg"),
    "resources.placeholders.placeholder",
    *("load.markdown", "load.outline", "load.layering.game_files", "load.files.passed_over"),
    *("impose.bleed", "impose.square_corners", "layout.paint.gathered_shadows"),
)
OTHERS = (
    *("pydantic", "markdown_it", "mammoth", "shapely", "numpy", "pyphen", "segno", "resvg_py"),
    *("html", "xml", "zipfile", "concurrent", "PIL.features", "pypdfium2"),
)


def imported_by(desk, *command):
    for name, colour in (("axe", "red"), ("bow", "blue")):
        Image.new("RGB", (750, 550), colour).save(data := io.BytesIO(), "JPEG")
        desk.write({f"art/{name}.jpg": data.getvalue()})
    desk.write({"cards.csv": "name,text,art\nAxe,Deal **2**.,axe.jpg\nBow,Draw a card.,bow.jpg"})
    call = [sys.executable, "-X", "importtime", "-m", "make_print", *command]
    done = subprocess.run(call, cwd=desk.game, capture_output=True, text=True, check=True)
    lines = (line for line in done.stderr.splitlines() if line.startswith("import time:"))
    return {line.rpartition("|")[2].strip() for line in lines}


def test_check_does_not_import_what_writes_a_pdf(desk):
    imported = imported_by(desk, "check", "cards.csv")
    assert "make_print.render.predrawn" in imported and "reportlab" not in imported


def test_a_plain_deck_imports_only_what_it_needs(desk):
    imported = imported_by(desk, "cards.csv", "--out", desk.out)
    assert "make_print.layout.engine" in imported and (desk.out / "cards" / "cards.pdf").exists()
    unwanted = (*OTHERS, *(f"make_print.{name}" for name in OURS))
    assert not [name for name in unwanted if name in imported]
