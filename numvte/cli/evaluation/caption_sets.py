"""Labelled pairs and counts, each with its caption in the row or looked up by id."""

import argparse
import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from numvte.engine.logic import Interval, Policy
from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, Case
from numvte.evaluation.records import category_in, id_in, label_in, read_records, required_label_in, some_of, total_in
from numvte.evaluation.texts import look_up, source_of
from numvte.files import Row
from numvte.files.rows import Columns, is_blank
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker


@dataclass(frozen=True, kw_only=True)
class PairCase(Case[Verdict]):
    text: str
    """Empty until it is looked up."""
    hypothesis: str
    policy: str
    constructed: bool = False
    """Whether the label holds by construction, as those of `numvte contrast` do."""

    def judge(self, checker: "Checker") -> Verdict:
        return checker.check(self.text, self.hypothesis, policy=self.policy)

    def answers(self, result: Verdict) -> Answers:
        return {LOOSE: [result.loose], STRICT: [result.strict]}


@dataclass(frozen=True, kw_only=True)
class CountCase(Case[LesionCount]):
    text: str
    """Empty until it is looked up."""

    def judge(self, checker: "Checker") -> LesionCount:
        return checker.count(self.text)

    def answers(self, result: LesionCount) -> Answers:
        return {TOTAL: [result.total]}


CaptionCase = TypeVar("CaptionCase", bound=PairCase | CountCase)


@dataclass(frozen=True)
class CaptionSet(Generic[CaptionCase]):
    cases: Sequence[CaptionCase]
    """The rows of the chosen part that have a text."""
    ids: frozenset[str]
    files: Sequence[Path]
    setting: Mapping[str, str]
    notes: Sequence[str]


def read_pairs(arguments: argparse.Namespace) -> CaptionSet[PairCase]:
    return _read(arguments, ["hypothesis", ("loose", "label")], partial(_pair, arguments.policy))


def read_counts(arguments: argparse.Namespace) -> CaptionSet[CountCase]:
    return _read(arguments, [("min", "count", "total"), ("text", "id")], _count)


def caption_id(row_id: str) -> str:
    return row_id.partition("/")[0]


def is_set_aside(row_id: str) -> bool:
    """About a third of all captions are, each with all its rows."""
    digest = hashlib.sha256(caption_id(row_id).encode(errors="surrogatepass")).hexdigest()
    return int(digest, 16) % 3 == 0


def _read(
    arguments: argparse.Namespace, columns: Columns, parse: Callable[[str, Row], CaptionCase]
) -> CaptionSet[CaptionCase]:
    rows = read_records(arguments.files, columns, id_in, parse)
    wanted = {"all": (True, False), "set-aside": (True,), "rest": (False,)}[arguments.part]
    cases = [case for case in rows.values() if is_set_aside(case.id) in wanted]
    if not cases:
        raise InputError(f"none of the {len(rows)} rows falls in the part {arguments.part!r}")
    texts, sources = look_up({caption_id(case.id) for case in cases if not case.text}, arguments.texts)
    cases = [replace(case, text=case.text or texts.get(caption_id(case.id), "")) for case in cases]
    missing = [case.id for case in cases if not case.text]
    if missing and (not arguments.skip_missing or len(missing) == len(cases)):
        raise InputError(_missing_message(missing, len(cases)))
    notes = [f"{len(missing)} of {len(cases)} rows are left out, as no text was found: {some_of(missing)}."]
    cases = [case for case in cases if case.text]
    # A breakdown into one line would only repeat the summary.
    uniform = {name for name in ("policy", "source") if len({case.facets.get(name) for case in cases}) == 1}
    return CaptionSet(
        [replace(case, facets={k: v for k, v in case.facets.items() if k not in uniform}) for case in cases],
        frozenset(rows),
        [*arguments.files, *sources],
        {"part": arguments.part, "rows": f"{len(cases)} of {len(rows)}"},
        notes if missing else [],
    )


def _missing_message(missing: Sequence[str], rows: int) -> str:
    advice = "Put the text in the row ('premise' in a pair, 'text' in a count), or give a file of texts with --texts."
    if any(source_of(caption_id(name)) == "openi" for name in missing):
        advice = "Give Open-i's reports with --texts, as a table with 'uid', 'findings' and 'impression'."
    if len(missing) < rows:
        advice += " --skip-missing scores the other rows."
    return f"no text for {len(missing)} of {rows} rows: {some_of(missing)}. {advice}"


def _pair(default_policy: str, name: str, row: Row) -> PairCase:
    text, strict = _own_text(row, "premise"), label_in(row, "strict")
    policy = str(Policy(category_in(row, "policy") or default_policy))
    facets = {column: value for column in ("kind", "relation") if (value := category_in(row, column))}
    return PairCase(
        id=name,
        figure=_figure(name, text),
        gold={LOOSE: [required_label_in(row, "loose", "label")], **({STRICT: [strict]} if strict else {})},
        facets=facets | {"policy": policy, "source": _source(name)},
        text=text,
        hypothesis=row.text("hypothesis"),
        policy=policy,
        constructed=category_in(row, "labelled_by") == "construction",
    )


def _count(name: str, row: Row) -> CountCase:
    text, total = _own_text(row, "text"), total_in(row)
    facets = {"kind": category_in(row, "kind") or _kind_of(total), "source": _source(name)}
    return CountCase(id=name, figure=_figure(name, text), gold={TOTAL: [total]}, facets=facets, text=text)


def _own_text(row: Row, column: str) -> str:
    return "" if is_blank(row.get(column)) else row.text(column)


def _figure(row_id: str, text: str) -> str:
    caption = caption_id(row_id)
    source = source_of(caption)
    if source == "medvte":
        return caption.rpartition("-")[0]  # one figure gives several sentences
    return caption if source or "/" in row_id or not text else text


def _source(row_id: str) -> str:
    return source_of(caption_id(row_id)) or "own"


def _kind_of(total: Interval) -> str:
    if not total.is_exact:
        return "open" if total.max is None else "range"
    return {0: "none", 1: "one"}.get(total.min, "two or more")
