"""Opens a file of values with the writer for its format."""

from pathlib import Path

from make_print.edit.writers.csv_file import CsvFile
from make_print.edit.writers.data_file import DataFile
from make_print.edit.writers.json_file import JsonFile
from make_print.edit.writers.json_grid import JsonGridFile, grid_in
from make_print.edit.writers.text_file import TextFile
from make_print.edit.writers.yaml_source import FrontMatterSource, YamlSource
from make_print.edit.writers.yaml_writer import YamlFile
from make_print.load.data.json_file import JSON_SUFFIXES
from make_print.load.data.reader import YAML_SUFFIXES
from make_print.load.files.survey import MARKDOWN_SUFFIXES
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import ContentError


def open_data(data: bytes, path: Path, reading: Reading) -> DataFile:
    if path.suffix.lower() in (".csv", ".tsv"):
        return CsvFile(data, path, reading)
    if path.suffix.lower() in JSON_SUFFIXES:
        file = JsonFile(data, path, reading)
        return JsonGridFile(file, grid, reading) if (grid := grid_in(file, reading)) else file
    if path.suffix.lower() in YAML_SUFFIXES:
        return YamlFile(YamlSource(TextFile(data, path, reading.encoding), reading.keeps_repeats))
    if path.suffix.lower() in MARKDOWN_SUFFIXES:
        return YamlFile(FrontMatterSource(TextFile(data, path, reading.encoding), False))
    raise ContentError(f"`{path.name}` is not a kind of file that can be edited here")
