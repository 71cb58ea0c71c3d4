"""The chosen tag, as the page shows it."""

from typing import Any

from make_print.compose.attributes.vocabulary import attributes_of
from make_print.edit.elements.chosen import ChosenTag
from make_print.edit.elements.controls import control_for, example_for, label_for, most_wanted
from make_print.edit.elements.effects import colour_in_effect, value_in_effect, why_idle
from make_print.edit.writers.template_tag import WrittenAttribute
from make_print.load.game import Game


def settings_of(chosen: ChosenTag, game: Game) -> list[dict[str, Any]]:
    """Those that are written, and all the rest that would have an effect.

    The most wanted come first, so that a field keeps its place when it is given a value.
    """
    tag, wanted = chosen.written, most_wanted(chosen.written.name)
    written = [each.name for each in tag.attributes]
    settings = []
    for name in dict.fromkeys([*wanted, *attributes_of(tag.name), *written]):
        own = [each for each in tag.attributes if each.name == name]
        settings += [_setting(chosen, game, name, each) | {"nth": n} for n, each in enumerate(own)]
        if not own and _would_work(chosen, name):
            settings.append(_setting(chosen, game, name, None) | {"isWanted": name in wanted})
    return settings


def _choices(chosen: ChosenTag, name: str) -> list[str]:
    return [each for each in control_for(name).choices if not why_idle(chosen, name, each)]


def _would_work(chosen: ChosenTag, name: str) -> bool:
    is_choice = control_for(name).kind == "choice"
    return bool(_choices(chosen, name)) if is_choice else not why_idle(chosen, name)


def _setting(
    chosen: ChosenTag, game: Game, name: str, written: WrittenAttribute | None
) -> dict[str, Any]:
    control, region = control_for(name), chosen.region
    is_mirrored = region and region.parent and region.parent.element.box.is_rtl
    as_seen = {"x": "right", "right": "x"}.get(name, name) if is_mirrored else name
    is_computed = bool(written and written.is_computed)
    return {
        "name": name,
        "nth": 0,
        "label": label_for(as_seen, chosen.written.name),
        "kind": "source" if is_computed else control.kind,
        "choices": _choices(chosen, name),
        "step": control.step,
        "text": written.text if written else None,
        "now": value_in_effect(region, name, game.theme) if region else "",
        "swatch": colour_in_effect(region.element, name) if region else "",
        "example": example_for(name),
        "idle": why_idle(chosen, name, written.text) if written and not is_computed else "",
    }


def offers_of(game: Game) -> dict[str, Any]:
    """The theme's colours, and its fonts ahead of the rest."""
    roles = [[role, f"{role.capitalize()} ({family})"] for role, family in game.theme.fonts.items()]
    return {
        "colours": {name: colour.hex for name, colour in game.theme.colours.items()},
        "fonts": [*roles, *([family, family] for family in game.fonts.families)],
    }
