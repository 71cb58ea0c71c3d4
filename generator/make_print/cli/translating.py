"""What `translate` prints."""

import shlex
from dataclasses import replace

from make_print.cli.console import say, show_diagnostics
from make_print.model.diagnostic import ContentError, Report, UsageError, counted, short_path
from make_print.model.writing.language import parse_language, usual_spelling
from make_print.run.options import Options
from make_print.run.translating import translate as translating


def translate(source: str, language: str, options: Options) -> int:
    try:
        language = usual_spelling(parse_language(language))
    except ContentError as error:
        raise UsageError(error.message, error.hint) from None
    report = Report()
    tally = translating.translate(source, replace(options, language=language), report)
    show_diagnostics(report.diagnostics)
    if tally is None:
        say("Nothing was written.", err=True)
        return 1
    total = counted(tally.translated + tally.stale + tally.missing, "entry", "entries")
    counts = f"{tally.translated:,} translated, {tally.stale:,} stale, {tally.missing:,} missing"
    say(f"{'Wrote' if tally.is_changed else 'No change to'} {short_path(tally.path)}.")
    say(f"It has {total}: {counts}.")
    if tally.optional:
        names = counted(tally.optional, "icon's name", "icons' names")
        say(f"It also lists {names} for screen readers, which may be left blank.")
    if tally.obsolete:
        say(f"It keeps {tally.obsolete:,} more at its end, of words that no longer print.")
    edition = f" --edition {shlex.quote(options.edition)}" if options.edition else ""
    check = f"make-print check {shlex.quote(source)}{edition} --language {language}"
    say(f"{'Fill it in, and then run' if tally.stale or tally.missing else 'Run'} `{check}`.")
    return 0
