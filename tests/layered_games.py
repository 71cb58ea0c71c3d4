"""A small game to lay editions and expansions over."""

from typer.testing import CliRunner

import make_print
from make_print.cli.app import app
from make_print.model.diagnostic import Report
from make_print.run.lay_out import load
from support import Pdf, game

E = "editions/x/"
CARDS = "name,cost,text\nOgre,3,Smash\nImp,1,Giggle\nTroll,4,Regrow\n"
FRONT = "<card><text>{{ card.name }} {{ card.cost }}</text></card>"
GAME = game("cards: {kind: deck, data: cards, front: front, size: 40mm x 40mm}") | {
    "data/cards.csv": CARDS,
    "templates/front.xml": FRONT,
}


def loaded(desk, files, **options):
    desk.write(files)
    report = Report()
    found = load(desk.game, make_print.Options(**{"edition": "x"} | options), report)
    return found, report.diagnostics


def printed(desk, name, files, **options):
    result = desk.build(files, **{"edition": "x", "only": [name]} | options)
    said = [d for d in result.diagnostics if d.severity != "note" and "translat" not in d.message]
    assert result.ok and not said, said
    return Pdf(result.files[0].path)


def run(*words):
    return CliRunner().invoke(app, [*map(str, words)])
