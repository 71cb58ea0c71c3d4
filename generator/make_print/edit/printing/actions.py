"""What the page can ask of this part."""

from make_print.edit.request import PageAction

ACTIONS: dict[str, PageAction] = {}
