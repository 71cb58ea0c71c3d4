"""Clicks on the proofs and types in the Edit tab as the page does, with no browser."""

from make_print.edit.origins.regions import regions_of
from make_print.model.length import MM
from make_print.preview.proofs import Choice


def words_shown(page, name="", printed=False):
    """Each word on each face: its text, and the request that clicks its middle."""
    proofs = page.editor.bench.proofs
    view = proofs.view(Choice(name, printed))
    faces = proofs.shown(Choice(view["name"], printed))[0].faces
    for item in view["items"]:
        for side, token in enumerate(item["sides"]):
            face = {"name": view["name"], "printed": printed, "key": item["key"], "side": side}
            regions = sorted(regions_of(faces[token].frame), key=lambda each: each.number)
            for run, matrix in (pair for region in regions for pair in region.runs):
                left = run.x
                for part in run.parts:
                    width = part.width * run.size + run.stretch * (part.text == " ")
                    x, y = matrix.point(left + width / 2, run.y - run.size * 0.3)
                    left += width
                    if any(map(str.isalnum, part.text)):
                        yield part.text, face | {"x": x / MM, "y": y / MM}


class Picked:
    def __init__(self, page, action, **values):
        self.page, self.is_typed = page, False
        self.shown = {"key": "", **values, **page.read(action, **values)}

    @property
    def first(self):
        return self.shown["offers"][0]

    @property
    def where(self):
        return self.first["file"], self.first["line"], self.first["value"]

    def field(self, label):
        return next(e for e in self.shown["offers"] + self.shown["rest"] if e["label"] == label)

    def type(self, text, offer=None):
        offer, self.is_typed = offer or self.first, True
        offer |= self.page.do("origins/set", offer=offer, text=text)
        return self

    def follow(self):
        self.page.view(self.shown.get("name", ""))
        self.shown |= self.page.read("origins/follow", **self.shown, isTypedHere=self.is_typed)
        self.is_typed = False
        return self


def click(page, word, name="", printed=False, nth=0):
    spots = [at for text, at in words_shown(page, name, printed) if word.lower() in text.lower()]
    return Picked(page, "origins/pick", **spots[nth])
