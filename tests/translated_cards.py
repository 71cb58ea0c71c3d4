"""Writes translations for tests, and reads what a translated game prints."""

import json

from make_print.components.decks.deck import MadeDeck
from make_print.export.printed_words import printed_words
from make_print.model.diagnostic import Report
from make_print.run.lay_out import lay_out
from make_print.run.options import Options


def po(entries, language="fr"):
    """A key is a `msgid`, or a `msgctxt` and a `msgid`. Each entry takes three lines."""
    lines = []
    for key, text in entries.items():
        context, source = key if isinstance(key, tuple) else ("", key)
        quoted = [json.dumps(each, ensure_ascii=False) for each in (context, source, text)]
        lines += [f"msgctxt {quoted[0]}" if context else "#", f"msgid {quoted[1]}"]
        lines.append(f"msgstr {quoted[2]}")
    return {f"translations/{language}.po": "\n".join([*lines, ""]).encode()}


class Laid:
    """A source as it is laid out."""

    def __init__(self, source, **options):
        report = Report()
        self.laid_out = lay_out(source, Options(**options), report, lambda *_: None)
        self.diagnostics = report.diagnostics
        made = self.laid_out.maker.made if self.laid_out else []
        self.cards = [card for deck in made if isinstance(deck, MadeDeck) for card in deck.cards]

    @property
    def faults(self):
        return [each for each in self.diagnostics if each.severity != "note"]

    @property
    def fronts(self):
        return [" ".join(printed_words(card.piece.front).split()) for card in self.cards]

    @property
    def backs(self):
        return [" ".join(printed_words(card.piece.back).split()) for card in self.cards]

    @property
    def identities(self):
        slots = {(slot.use.name, slot.use.filling) for slot in self.laid_out.maker.typesetter.slots}
        return [(card.row.identity, card.copies) for card in self.cards], slots
