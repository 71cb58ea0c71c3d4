import subprocess
import sys

import pytest
from typer.testing import CliRunner

from make_print.cli.app import app


def test_a_build_with_text_and_path_options_does_not_import_pydantic(desk):
    desk.write({"cards.csv": "name,secret\nAxe,1\nBow,2"})
    options = ["--paper", "a4", "--ignore", "secret", "--out", str(desk.out), "--strict"]
    call = [sys.executable, "-X", "importtime", "-m", "make_print", "cards.csv", *options]
    done = subprocess.run(call, cwd=desk.game, capture_output=True, text=True, check=True)
    assert "A4" in done.stdout and (desk.out / "cards" / "cards.pdf").exists()
    assert "typer" in done.stderr and "pydantic" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["check"], "SOURCE"), (["export", "x"], "--for"), (["x", "--players", "few"], "--players")],
)
def test_a_missing_or_wrong_value_is_still_refused(arguments, named):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 2 and named in result.output.splitlines()[-1]
