"""Where labelled rows and predictions come from: a file, or a table in memory."""

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numvte.errors import InputError
from numvte.evaluation.tables import file_digests
from numvte.files import Row, read_rows
from numvte.files.cells import as_json
from numvte.files.columns import first_column
from numvte.files.in_memory import is_dataset, rows_of
from numvte.files.rows import Columns


@dataclass(frozen=True, slots=True)
class FileSource:
    path: Path
    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None

    def __str__(self) -> str:
        return str(self.path)

    def rows(self, columns: Columns) -> Iterator[Row]:
        require_file(self.path)
        return read_rows(self.path, columns, format=self.format, encoding=self.encoding, delimiter=self.delimiter)


class TableSource:
    """Holds the rows, since an iterator gives them only once and they are hashed as well as read."""

    def __init__(self, table: Any, name: str) -> None:
        self._rows, self._name = list(rows_of(table)), name
        self._features: Mapping[str, Any] = (table.features or {}) if is_dataset(table) else {}

    def __str__(self) -> str:
        return self._name

    def rows(self, columns: Columns) -> Iterator[Row]:
        return iter(self._rows)

    def label_names(self, columns: tuple[str, ...]) -> Sequence[str] | None:
        """What a Hugging Face Dataset says that its integer labels mean."""
        features = Row(0, dict(self._features))
        return getattr(features.get(first_column(features, columns)), "names", None)

    @property
    def digest(self) -> str:
        return hashlib.sha256("".join(f"{as_json(row.values)}\n" for row in self._rows).encode()).hexdigest()


Source = FileSource | TableSource


def as_source(data: Any, name: str, **reading: str | None) -> Source:
    return FileSource(Path(data), **reading) if is_path(data) else TableSource(data, name)


def is_path(data: Any) -> bool:
    return isinstance(data, str | os.PathLike)


def paths_of(sources: Sequence[Source]) -> list[Path]:
    return [source.path for source in sources if isinstance(source, FileSource)]


def digests_of(sources: Sequence[Source]) -> dict[str, str]:
    in_memory = {str(source): source.digest for source in sources if isinstance(source, TableSource)}
    return file_digests(*dict.fromkeys(paths_of(sources))) | in_memory


def require_file(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path}: this is a folder; give a file")
    if not path.exists() and str(path) != "-":
        raise InputError(f"{path}: no such file")
    if not path.is_file() or str(path) == "-":
        raise InputError(f"{path}: an evaluation records the hash of its data, so save this stream to a file first")
