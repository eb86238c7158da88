"""The formats of batch files."""

from enum import StrEnum
from pathlib import Path

DEFAULT_COLUMN = "board"


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    TSV = "tsv"
    JSONL = "jsonl"
    PARQUET = "parquet"

    @classmethod
    def of(cls, path: Path) -> "Format":
        """Return the format that the suffix names, less any `.gz`. Any other is text."""
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        return next((file_format for file_format in cls if suffix == f".{file_format}"), cls.TEXT)


DELIMITERS = {Format.CSV: ",", Format.TSV: "\t"}
