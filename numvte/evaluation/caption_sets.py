"""Labelled pairs and counts, each with its caption in the row or looked up by id."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from numvte.engine.logic import Interval, Policy
from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, GoldCase
from numvte.evaluation.labels import LabelMap, LabelReader
from numvte.evaluation.records import category_in, name_in, read_records, some_of, total_in
from numvte.evaluation.sources import FileSource, Source, TableSource, as_source, is_path, paths_of
from numvte.evaluation.texts import look_up, source_of
from numvte.evaluation.tuning import tuning_notes
from numvte.figure import Figure, FigureOptions, load_figure
from numvte.files import Row
from numvte.files.columns import TextColumns, first_column
from numvte.files.rows import Columns, is_blank
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker

_PARTS = {"all": (True, False), "set-aside": (True,), "rest": (False,)}


@dataclass(frozen=True, kw_only=True)
class CaptionOptions:
    """How labelled rows are read. Each is an option of `numvte eval pairs` or `numvte eval counts`."""

    id_column: str | None = None
    premise_column: str | None = None
    hypothesis_column: str | None = None
    figure_column: str | None = None
    text_column: str | None = None
    label_column: str | None = None
    strict_column: str | None = None
    count_column: str | None = None
    label_map: LabelMap = None
    input_format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    texts: Sequence[str | Path] = ()
    skip_missing: bool = False
    part: str = "all"
    policy: str = "medvte"
    figure_options: FigureOptions = field(default_factory=FigureOptions)

    @classmethod
    def taken_from(cls, options: dict[str, Any]) -> "CaptionOptions":
        """Removes its own from the options, but for `label_map`, which holds for predictions too."""
        own = {name: options.pop(name) for name in options.keys() & {field.name for field in fields(cls)}}
        options["label_map"] = own.get("label_map")
        return cls(**own)


@dataclass(frozen=True, kw_only=True)
class PairCase(GoldCase[Verdict]):
    text: str
    """Empty until it is looked up."""
    hypothesis: str
    policy: str
    constructed: bool = False
    """Whether the label holds by construction, as those of `numvte contrast` do."""
    annotations: Figure | None = None
    """The premise, in place of `text`."""

    def judge(self, checker: "Checker") -> Verdict:
        return checker.check(
            self.text if self.annotations is None else self.annotations, self.hypothesis, policy=self.policy
        )

    def answers(self, result: Verdict) -> Answers:
        return {LOOSE: [result.loose], STRICT: [result.strict]}


@dataclass(frozen=True, kw_only=True)
class CountCase(GoldCase[LesionCount]):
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
    ids: Sequence[str]
    sources: Sequence[Source]
    setting: Mapping[str, str]
    notes: Sequence[str]

    @property
    def files(self) -> list[Path]:
        return paths_of(self.sources)


def read_pairs(data: Any, options: CaptionOptions) -> CaptionSet[PairCase]:
    """`data` is a path, a list of paths, or a table."""
    if options.figure_options != FigureOptions() and not options.figure_column:
        raise InputError("the options for masks and boxes need --figure-column; for integer labels, use --label-map")
    sources = _sources(data, options)
    texts = TextColumns(options.premise_column, options.hypothesis_column, options.figure_column)
    loose = (options.label_column,) if options.label_column else ("loose", "label", "gold_label")
    own_names = sources[0].label_names(loose) if isinstance(sources[0], TableSource) else None
    labels = LabelReader(options.label_map or (own_names and {-1: None, **dict(enumerate(own_names))}))

    def pair(name: str, row: Row, folder: Path | None) -> PairCase | None:
        if labels.marks_no_label(row, *loose):
            return None
        figure = texts.figure_in(row) if options.figure_column else None
        text = _own_text(row, texts.premises) if figure is None else ""
        strict = labels.optional(row, options.strict_column or "strict")
        policy = str(Policy(category_in(row, "policy") or options.policy))
        facets = {column: value for column in ("kind", "relation") if (value := category_in(row, column))}
        return PairCase(
            id=name,
            figure=_figure(name, text if figure is None else repr(figure)),
            gold={LOOSE: [labels.required(row, *loose)], **({STRICT: [strict]} if strict else {})},
            facets=facets | {"policy": policy, "source": _source(name, row)},
            text=text,
            hypothesis=texts.hypothesis_in(row),
            policy=policy,
            constructed=category_in(row, "labelled_by") == "construction",
            annotations=None if figure is None else load_figure(figure, options.figure_options, folder=folder),
        )

    named = [options.premise_column, options.figure_column, options.strict_column]
    pairs = _read(sources, options, [texts.hypotheses, loose, *filter(None, named)], pair)
    if options.strict_column and not any(STRICT in case.gold for case in pairs.cases):
        raise InputError(f"no row has a label under {options.strict_column!r}")
    return pairs


def read_counts(data: Any, options: CaptionOptions) -> CaptionSet[CountCase]:
    texts = TextColumns(text=options.text_column).texts

    def count(name: str, row: Row, _: Path | None) -> CountCase:
        text, total = _own_text(row, texts), total_in(row, options.count_column)
        facets = {"kind": category_in(row, "kind") or _kind_of(total), "source": _source(name, row)}
        return CountCase(id=name, figure=_figure(name, text), gold={TOTAL: [total]}, facets=facets, text=text)

    columns = [
        options.count_column or ("min", "count", "total"),
        options.text_column or (*texts, options.id_column or "id"),
    ]
    return _read(_sources(data, options), options, columns, count)


def caption_id(row_id: str) -> str:
    return row_id.partition("/")[0]


def is_set_aside(row_id: str) -> bool:
    """About a third of all captions are, each with all its rows."""
    digest = hashlib.sha256(caption_id(row_id).encode(errors="surrogatepass")).hexdigest()
    return int(digest, 16) % 3 == 0


def _sources(data: Any, options: CaptionOptions) -> list[Source]:
    several = isinstance(data, list | tuple) and data and all(map(is_path, data))
    reading = {"format": options.input_format, "encoding": options.encoding, "delimiter": options.delimiter}
    return [as_source(one, "rows in memory", **reading) for one in (data if several else [data])]


def _read(
    sources: Sequence[Source],
    options: CaptionOptions,
    columns: Columns,
    parse: Callable[[str, Row, Path | None], CaptionCase | None],
) -> CaptionSet[CaptionCase]:
    """`parse` is given the folder of the row's file, and gives None for a row that is marked as having no label."""
    if options.part not in _PARTS:
        raise InputError(f"unknown part {options.part!r}; choose from {', '.join(_PARTS)}")
    rows = read_records(
        sources,
        [*columns, *filter(None, [options.id_column])],
        lambda row: name_in(row, options.id_column or "id") or (options.id_column and row.text(options.id_column)),
        lambda name, row, source: parse(name, row, source.path.parent if isinstance(source, FileSource) else None),
    )
    unlabelled = [name for name, case in rows.items() if case is None]
    cases = [case for case in rows.values() if case and is_set_aside(case.id) in _PARTS[options.part]]
    if not cases:
        raise InputError(f"none of the {len(rows)} rows has a label and falls in the part {options.part!r}")
    files = [options.texts] if isinstance(options.texts, str | Path) else options.texts
    texts, read = look_up({caption_id(case.id) for case in cases if _lacks_text(case)}, [*map(Path, files)])
    cases = [replace(case, text=case.text or texts.get(caption_id(case.id), "")) for case in cases]
    missing = [case.id for case in cases if _lacks_text(case)]
    if missing and (not options.skip_missing or len(missing) == len(cases)):
        raise InputError(_missing_message(missing, len(cases)))
    notes = tuning_notes(paths_of(sources))
    if unlabelled:
        notes.append(
            f"{len(unlabelled)} of {len(rows)} rows are left out, as they have no label: {some_of(unlabelled)}."
        )
    if missing:
        notes.append(f"{len(missing)} of {len(cases)} rows are left out, as no text was found: {some_of(missing)}.")
    cases = [case for case in cases if not _lacks_text(case)]
    # A breakdown into one line would only repeat the summary.
    uniform = {name for name in ("policy", "source") if len({case.facets.get(name) for case in cases}) == 1}
    return CaptionSet(
        [replace(case, facets={k: v for k, v in case.facets.items() if k not in uniform}) for case in cases],
        list(rows),
        [*sources, *map(FileSource, read)],
        {"part": options.part, "rows": f"{len(cases)} of {len(rows)}"},
        notes,
    )


def _lacks_text(case: PairCase | CountCase) -> bool:
    return not case.text and getattr(case, "annotations", None) is None


def _missing_message(missing: Sequence[str], rows: int) -> str:
    advice = "Put the text in the row ('premise' in a pair, 'text' in a count), or give a file of texts with --texts."
    if any(source_of(caption_id(name)) == "openi" for name in missing):
        advice = "Give Open-i's reports with --texts, as a table with 'uid', 'findings' and 'impression'."
    if len(missing) < rows:
        advice += " --skip-missing scores the other rows."
    return f"no text for {len(missing)} of {rows} rows: {some_of(missing)}. {advice}"


def _own_text(row: Row, names: tuple[str, ...]) -> str:
    column = first_column(row, names)
    return "" if is_blank(row.get(column)) else row.text(column)


def _figure(row_id: str, text: str) -> str:
    caption = caption_id(row_id)
    source = source_of(caption)
    if source == "medvte":
        return caption.rpartition("-")[0]  # one figure gives several sentences
    return caption if source or "/" in row_id or not text else text


def _source(row_id: str, row: Row) -> str:
    named = row.get("source")
    return source_of(caption_id(row_id)) or (named if named and isinstance(named, str) else "own")


def _kind_of(total: Interval) -> str:
    if not total.is_exact:
        return "open" if total.max is None else "range"
    return {0: "none", 1: "one"}.get(total.min, "two or more")
