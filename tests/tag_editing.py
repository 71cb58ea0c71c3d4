"""Selects a template's tags on a proof, and changes them as the page does."""

from pathlib import Path

from make_print.edit.origins.regions import regions_of
from make_print.edit.writers.template_tag import TemplateTag
from make_print.model.length import MM
from make_print.preview.proofs import Choice


class SelectedTag:
    def __init__(self, page, region, name, key, side=0):
        place, self.page = region.element.place, page
        lines = Path(place.file).read_text("utf-8-sig").split("\n")
        tag = TemplateTag("\n".join(lines[place.line - 1 :]), place.column - 1).name
        self.address = {"name": name, "key": key, "side": side, "tag": tag}
        self.address |= {"file": place.file, "line": place.line, "column": place.column}
        self.address |= {"x": region.bounds.left / MM, "y": region.bounds.top / MM}

    def described(self):
        return self.page.read("elements/describe", **self.address)

    def settings(self):
        return {each["name"]: each for each in self.described()["settings"]}

    def change(self, action, **values):
        """Gives what is wrong, if anything is."""
        reply = self.page.do(f"elements/{action}", **self.address, **values)
        self.address["file"] = reply["file"]
        return reply["fault"]

    def set(self, attribute, text, **more):
        return self.change("set", attribute=attribute, text=text, **more)

    def box(self):
        """On the face as it is laid out now, in millimetres: left, top, right and bottom."""
        at = self.address
        found = [
            [edge / MM for edge in each.bounds]
            for each in tags_on(self.page, at["name"], at["key"], at["side"])
            if each.element.place[1:3] == (at["line"], at["column"])
            and Path(each.element.place.file).name == Path(at["file"]).name
        ]
        return min(found, key=lambda box: abs(box[0] - at["x"]) + abs(box[1] - at["y"]))


def tags_on(page, name, key, side=0):
    view = page.editor.bench.proofs.shown(Choice(name))[0]
    item = next(each for each in view.shown["items"] if each["key"] == key)
    return [
        each
        for each in regions_of(view.faces[item["sides"][side]].frame)
        if each.element.place
        and not (each.parent and each.parent.element.place == each.element.place)
    ]


def select(page, start):
    """The first card's tag whose source starts so."""
    view = page.view()
    name, key = view["name"], view["items"][0]["key"]
    for region in tags_on(page, name, key):
        place = region.element.place
        line = Path(place.file).read_text("utf-8-sig").split("\n")[place.line - 1]
        if line[place.column - 1 :].startswith(start):
            return SelectedTag(page, region, name, key)
    raise AssertionError(f"no tag starts {start}")
