"""A rule, as a grammar file states it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True, slots=True)
class Term:
    """One meaning, with the phrases that express it."""

    name: str
    role: str
    rule: str
    words: tuple[str, ...] = ()
    attributes: dict[str, Any] = field(default_factory=dict, compare=False)
    line: int = 0


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    role: str
    why: str
    terms: tuple[Term, ...]
    must_match: tuple[str, ...]
    must_not_match: tuple[str, ...]
    file: Path
    line: int

    @property
    def family(self) -> str:
        return self.id.partition(".")[0]


@dataclass(frozen=True, slots=True)
class Partition:
    """Cells that exclude each other. Each lists the sites that lie in it or reach into it."""

    name: str
    cells: tuple[tuple[str, ...], ...]
    line: int


@dataclass(frozen=True, slots=True)
class RuleFile:
    """A file's rules, with the rules that it switches off and the phrases that it removes, each with its line."""

    path: Path
    rules: tuple[Rule, ...]
    disable: dict[str, int]
    remove: dict[str, int]
    version: int = 1
    partitions: tuple[Partition, ...] = ()
