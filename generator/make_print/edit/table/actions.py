"""What the page can ask of this part."""

from make_print.edit.request import PageAction
from make_print.edit.table import changes, column_changes
from make_print.edit.table.icons import list_icons
from make_print.edit.table.pulling import pull
from make_print.edit.table.reading import read_table

ACTIONS = {
    "table/read": PageAction(read_table),
    "table/set": PageAction(changes.set_cells),
    "table/copy": PageAction(changes.copy_rows),
    "table/delete": PageAction(changes.delete_rows),
    "table/move": PageAction(changes.move_rows),
    "table/add-column": PageAction(column_changes.add_column),
    "table/rename-column": PageAction(column_changes.rename_column),
    "table/delete-column": PageAction(column_changes.delete_column),
    "table/pull": PageAction(pull, runs_alongside=True),
    "table/icons": PageAction(list_icons),
}
