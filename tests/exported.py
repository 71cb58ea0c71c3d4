"""Runs an export, and opens its pictures."""

import json

from PIL import Image

from make_print import Options
from make_print.run.export import ExportOptions, export_showing


class Exported:
    def __init__(self, desk, files, target, options=None, **order):
        desk.write(files)
        given = Options(out=desk.out, **(options or {}))
        self.result = export_showing(
            desk.game, ExportOptions(target, **order), given, lambda *_: None
        )
        folder = desk.out / "game" / target
        self.files = {f.path.relative_to(folder).as_posix(): f.path for f in self.result.files}
        # What it reported, each with its hint.
        self.said = "\n".join(f"{each.message} | {each.hint}" for each in self.result.diagnostics)

    def picture(self, name):
        with Image.open(self.files[name.rpartition("/tts/")[2]]) as picture:
            return picture.copy()

    @property
    def objects(self):
        return json.loads(self.files["game.json"].read_text())["ObjectStates"]
