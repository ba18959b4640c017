"""What an evaluation finds: tables of scores, and a record of how they were made."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from numvte import __version__
from numvte.errors import InputError
from numvte.terminal import visible

FORMAT_VERSION = 1
RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class Estimate:
    """A score as a fraction, with its 95% interval. It prints in percent."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{_percent(self.value)} [{_percent(self.low)}, {_percent(self.high)}]"


Cell = Estimate | str | int | float | None


@dataclass(frozen=True, slots=True)
class Table:
    key: str
    """The table's stable name, in JSON and for `--table`."""
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""

    @property
    def records(self) -> list[dict[str, Cell]]:
        """Each row by the columns' names, as `pandas.DataFrame` takes them."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def to_dict(self) -> dict[str, Any]:
        rows = [
            {column: asdict(cell) if isinstance(cell, Estimate) else cell for column, cell in record.items()}
            for record in self.records
        ]
        return {"title": self.title, "note": self.note, "rows": rows}


@dataclass(frozen=True, slots=True)
class Provenance:
    """What a reader needs to get the same figures again."""

    grammar: str
    """The SHA-256 of the rules in force."""
    data: Mapping[str, str]
    """The SHA-256 of each input, by its name."""
    setting: Mapping[str, str]
    resampled_by: str
    resamples: int
    seed: int
    version: str = field(default=__version__)

    def lines(self) -> list[str]:
        return [
            f"numvte {self.version}",
            f"Grammars: SHA-256 {self.grammar}",
            *(f"Data: {name}, SHA-256 {digest}" for name, digest in self.data.items()),
            f"Setting: {'; '.join(f'{name} = {value}' for name, value in self.setting.items())}",
            f"Scores are in percent, with 95% bootstrap intervals "
            f"({self.resamples} resamples by {self.resampled_by}, seed {self.seed})",
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": self.version,
            "grammar_sha256": self.grammar,
            "data_sha256": dict(self.data),
            "setting": dict(self.setting),
            "bootstrap": {"by": self.resampled_by, "resamples": self.resamples, "seed": self.seed, "level": 0.95},
        }


@dataclass(frozen=True, slots=True)
class Evaluation:
    title: str
    provenance: Provenance
    tables: Sequence[Table]
    notes: Sequence[str] = ()
    """What a reader must know before quoting a figure. Every format shows these."""
    rows: Sequence[Any] = field(default=(), repr=False)
    """Each scored row with its gold answer and its result. Each has `to_dict()`."""

    def table(self, key: str) -> Table:
        tables = {table.key: table for table in self.tables}
        if key not in tables:
            raise InputError(f"this evaluation has no table {key!r}; it has {', '.join(tables)}")
        return tables[key]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "title": self.title,
            "notes": list(self.notes),
            "provenance": self.provenance.to_dict(),
            "tables": {table.key: table.to_dict() for table in self.tables},
        }


def cell_text(cell: Cell) -> str:
    if cell is None:
        return "-"
    return f"{cell:.3g}" if isinstance(cell, float) else visible(" ".join(str(cell).split()))


def file_digests(*paths: Path) -> dict[str, str]:
    """Each file's SHA-256 by its name, or by its path where two share a name."""
    names = [path.name for path in paths]
    return {path.name if names.count(path.name) == 1 else str(path): sha256_of(path) for path in paths}


def joint_digest(paths: Sequence[Path]) -> str:
    """One SHA-256 of many files' names and contents, wherever they lie."""
    lines = sorted(f"{sha256_of(path)}  {path.name}\n" for path in paths)
    return hashlib.sha256("".join(lines).encode(errors="surrogateescape")).hexdigest()


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def _percent(fraction: float) -> str:
    return f"{round(100 * fraction, 1) + 0.0:.1f}"  # adding 0.0 turns -0.0 into 0.0
