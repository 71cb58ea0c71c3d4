from pathlib import Path

import pytest

from make_print.load.translation.catalogue import Catalogue
from make_print.load.translation.po_file import read_po
from make_print.model.diagnostic import ContentError

FILE = """\
msgid ""
msgstr "Language: es\\n"

#. a card
#: data/cards.csv:2
msgid "Ogre"
msgstr ""
"Og"
"ro \\"grande\\""
#, fuzzy
#| msgid "Elv"
msgid "Elf"
msgstr "Elfo"

msgctxt "verb"
msgid "Ogre"
msgstr "Asustar"

#~ msgid "Imp"
#~ msgstr "Diablillo"
"""


def test_a_translation_knows_its_line_and_only_a_current_one_is_used():
    catalogue = Catalogue("es", read_po(FILE, Path("es.po")))
    assert catalogue.find("Ogre") == 'Ogro "grande"'
    assert catalogue.find("Ogre").place[1:3] == (7, 8)
    assert catalogue.find("Ogre", "verb") == "Asustar"
    assert [catalogue.find(text) for text in ("Elf", "Imp", "")] == [None] * 3


@pytest.mark.parametrize(
    ("typed", "line", "says"),
    [
        ('msgid "a"\nmsgstr "a "b""', 2, "not rightly quoted"),
        ('msgid "a"\nmsgstr “b”', 2, "not rightly quoted"),
        ('msgid "a"\nmsgstr "b\\x"', 2, "means nothing"),
        ('msgid "a"\n\nmsgid "b"\nmsgstr ""', 1, "has no `msgstr`"),
        ('msgid "a"\nmsgstr "b"\nmsgstr "c"', 3, "twice"),
        ('msgid "a"\n<<<<<<< HEAD', 2, "conflict"),
        ('msgid "a"\nmsgstr "b"\nc', 3, "no part of an entry"),
    ],
)
def test_a_fault_has_its_line(typed, line, says):
    with pytest.raises(ContentError, match=says) as raised:
        read_po(typed, Path("es.po"))
    assert raised.value.place.line == line
