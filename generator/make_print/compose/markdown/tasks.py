"""A bulleted item that starts with a task's box has that in place of its bullet."""

from typing import TYPE_CHECKING

from make_print.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from markdown_it.token import Token

# The style of the box.
TASK = "stock-task"
_BOX = lazy_pattern(rf'<span style="{TASK}">\\?(.)</span> ?')


def take_task_boxes(tokens: "list[Token]") -> None:
    """Moves each box from its item's text to the item's `meta["task"]`."""
    for item, text in zip(tokens, tokens[2:], strict=False):
        is_bulleted = item.type == "list_item_open" and item.markup in "-+*"
        if is_bulleted and text.children and (box := _BOX.match(text.content)):
            item.meta["task"], text.content = box[1], text.content[box.end() :]
            end = next(n for n, child in enumerate(text.children) if child.content == "</span>")
            del text.children[: end + 1]
            if text.children and text.children[0].type == "text":
                text.children[0].content = text.children[0].content.lstrip(" ")
