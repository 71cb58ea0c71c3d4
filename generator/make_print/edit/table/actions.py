"""What the page can ask of this part."""

from make_print.edit.request import PageAction
from make_print.edit.table.icons import list_icons

ACTIONS = {"table/icons": PageAction(list_icons)}
