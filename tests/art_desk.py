"""The Art tab's requests, and pictures to make them with."""

import PIL.Image

from make_print.preview.proofs import Choice
from support import image_bytes

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
CARDS = "Name,Text\nOgre,Smash it.\nImp,Fly about.\nFire Ball,Burn it.\n"


def plain(colour, kind="PNG", size=(900, 700)):
    return image_bytes(PIL.Image.new("RGB", size, colour), kind)


def stock_game(rows=CARDS, deck="", more=""):
    settings = f"title: Test\n{more}components:\n  cards:\n    kind: deck\n    data: cards\n{deck}"
    return {"game.yaml": settings, "data/cards.csv": rows}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class ArtTab:
    def __init__(self, panel, name="cards"):
        self.panel, self.name = panel, name

    def slots(self):
        return self.panel.read("art/slots", name=self.name)["slots"]

    def slot(self, key):
        return next(each for each in self.slots() if each["id"][1] == key)

    def files(self):
        return {each["id"][1]: each["file"] for each in self.slots() if not each["id"][2]}

    def drop(self, key, data, name="IMG_1.png", ask="do", **more):
        files = [{"slot": self.slot(key)["id"], "name": name, "size": len(data)}]
        return getattr(self.panel, ask)("art/file", data, name=self.name, files=files, **more)

    def on(self, key, action, ask="do", **values):
        slot = self.slot(key)["id"]
        return getattr(self.panel, ask)(f"art/{action}", name=self.name, slot=slot, **values)

    def framing(self, key):
        picture = self.slot(key)["picture"]
        return (*picture["focus"], picture["zoom"])

    def view(self):
        return self.panel.editor.bench.proofs.view(Choice(self.name))
