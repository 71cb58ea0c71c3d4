"""A tag's attributes, and where it lies."""

import math
import re
from collections.abc import Callable
from typing import Any

from make_print.edit.elements.chosen import ChosenTag
from make_print.edit.elements.description import offers_of, settings_of
from make_print.edit.elements.own_copy import own_copy, place_for_copy, why_template_is_read_only
from make_print.edit.elements.placing import EDGES, FreePlace, is_free
from make_print.edit.elements.vetting import vet_template, vet_value
from make_print.edit.file_actions import described
from make_print.edit.request import PageAction, PageRequest, Reply, misspoken
from make_print.edit.writers.template_tag import TemplateTag
from make_print.edit.writers.text_file import Splice
from make_print.model.diagnostic import ContentError


def _describe(request: PageRequest) -> Reply:
    bench = request.bench
    named = bench.files.path_of(request.get("file", str))
    reason = why_template_is_read_only(bench, named)
    copy = named if reason else place_for_copy(bench, named)
    chosen = ChosenTag(request, named if request.draft.read(copy) is None else copy)
    return {
        "source": chosen.written.source,
        "settings": settings_of(chosen, bench.game),
        "hasUnseen": chosen.written.has_unseen,
        "readOnly": described(reason),
        "copy": None if copy == chosen.path else bench.files.name_of(copy),
        **offers_of(bench.game),
        **_dragging(request, chosen),
    }


def _dragging(request: PageRequest, chosen: ChosenTag) -> dict[str, Any]:
    try:
        return {"place": FreePlace(chosen, request.bench.game.settings.dpi).described()}
    except ContentError as reason:
        outer = [*chosen.region.outward()][1:] if chosen.region else []
        free = next((each.element.place for each in outer if is_free(each)), None)
        where = free and [request.bench.files.name_of(free.file), free.line, free.column]
        return {"place": None, "fixed": described(reason), "freeParent": where}


def _changing(change: Callable[[PageRequest, ChosenTag], None]) -> PageAction:
    """What is wrong with a value is a reply, for the page to show at its field."""

    def answer(request: PageRequest) -> Reply:
        files, draft = request.bench.files, request.draft
        named = files.path_of(request.get("file", str))
        before = draft.read(place_for_copy(request.bench, named))
        chosen = ChosenTag(request, own_copy(request, named))
        unchanged, fault = draft.read(chosen.path), None
        try:
            change(request, chosen)
        except ContentError as error:
            fault = error
        if fault or draft.read(chosen.path) == unchanged:
            # So no copy is made for nothing.
            draft.write(chosen.path, before)
        file = chosen.path if draft.read(chosen.path) else named
        return {"file": files.name_of(file), "fault": described(fault)}

    return PageAction(answer)


def _set(request: PageRequest, chosen: ChosenTag) -> None:
    """With no text, the attribute is removed."""
    tag, name, nth = chosen.written, request.get("attribute", str), request.get("nth", int, 0)
    text = request.get("text", str)
    if not re.fullmatch(r"[\w:.-]+", name):
        raise ContentError(f"`{name}` cannot be the name of a setting")
    if not text.strip():
        request.draft.splice(chosen.path, [tag.removing(name, nth)])
        vet_value(request, chosen, name, "")
    elif request.get("isSource", bool, False):
        request.draft.splice(chosen.path, [tag.setting_source(name, text, nth)])
        written = ChosenTag(request, chosen.path).written.find(name, nth)
        if not written or written.source != text:
            raise ContentError("a quote here would end the value", "use the other kind of quote")
        vet_template(request, chosen.path)
    else:
        request.draft.splice(chosen.path, [tag.setting(name, text, nth)])
        vet_value(request, chosen, name, text)


def _set_source(request: PageRequest, chosen: ChosenTag) -> None:
    old, text = chosen.written, request.get("text", str).strip()
    is_whole = text.startswith(f"<{old.name}")
    new = TemplateTag(text, 0, chosen.path.suffix.lower() == ".xml") if is_whole else None
    if not new or (new.name, new.end) != (old.name, len(text)):
        ending = "/>" if old.source.endswith("/>") else ">"
        hint = f"start it with `<{old.name}` and end it with `{ending}`"
        raise ContentError("this must stay one opening tag of its kind", hint)
    request.draft.splice(chosen.path, [Splice(old.start, old.end, text)])
    vet_template(request, chosen.path)


def _move(request: PageRequest, chosen: ChosenTag) -> None:
    edges = {name: request.get(name, float, 0.0) for name in EDGES}
    if not all(map(math.isfinite, edges.values())):
        raise misspoken("edges")
    texts = FreePlace(chosen, request.bench.game.settings.dpi).moved(**edges)
    request.draft.splice(chosen.path, [chosen.written.setting(*each) for each in texts.items()])
    for name, text in texts.items():
        vet_value(request, chosen, name, text)


ACTIONS = {
    "elements/describe": PageAction(_describe),
    "elements/set": _changing(_set),
    "elements/set-source": _changing(_set_source),
    "elements/move": _changing(_move),
}
