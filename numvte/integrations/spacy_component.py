"""The spaCy component: `nlp.add_pipe("numvte")`.

spaCy imports this module, by its entry point, for every pipeline that anyone builds. So the engine is imported, and
the extensions are set, only when a component is made.
"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.engine.logic import Interval

__all__ = ["make_component"]

# A span's id holds its mention's index, since a tokenizer may leave two mentions in one token ("cysts/nodules").
_SPAN_ID = "numvte-"
_SAVED_FORMAT = 1


@Language.factory(
    "numvte",
    default_config={"spans_key": "lesions", "grammars": [], "disable": [], "scispacy": False},
    assigns=["doc.spans", "doc._.numvte", "doc._.lesion_count", "span._.numvte", "span._.lesion_count"],
)
def make_component(
    nlp: Language, name: str, spans_key: str, grammars: list[str], disable: list[str], scispacy: bool
) -> "LesionCounter":
    return LesionCounter(_Rules(grammars, disable, scispacy), spans_key)


class _Rules:
    """A checker with the text of its own grammars, so that a saved pipeline needs no folder outside itself."""

    def __init__(
        self, grammars: list[str], disable: list[str], scispacy: bool, checker: "Checker | None" = None
    ) -> None:
        self._options = (disable, scispacy)
        self._grammars = [Path(folder).expanduser().absolute() for folder in grammars]
        self._checker = checker
        self.files: list[dict[str, str]] = []
        # spaCy makes a component before it loads it, so a folder that is not here may still come with `restore`.
        if checker is None and all(folder.exists() for folder in self._grammars):
            self._compile(self._grammars)

    @property
    def checker(self) -> "Checker":
        return self._checker or self._compile(self._grammars)

    def restore(self, files: list[dict[str, str]]) -> None:
        if not files or files == self.files:
            return
        with TemporaryDirectory() as root:
            folders = [Path(root, str(place)) for place in range(len(files))]
            for folder, texts in zip(folders, files, strict=True):
                folder.mkdir()
                for place, (name, text) in enumerate(texts.items()):  # numbered, as they are read in order of name
                    (folder / f"{place:04}-{Path(name).stem}.yaml").write_bytes(text.encode("utf-8", "surrogateescape"))
            self._compile(folders)
        self.files = files

    def _compile(self, folders: list[Path]) -> "Checker":
        from numvte.checker import Checker, default_checker
        from numvte.engine.grammar.files import read_folder

        self._checker = Checker(folders, *self._options) if folders or any(self._options) else default_checker()
        self.files = [
            {
                os.path.relpath(file.path, folder.parent): file.path.read_bytes().decode("utf-8", "surrogateescape")
                for file in read_folder(folder)
            }
            for folder in folders
        ]
        return self._checker


class LesionCounter:
    """Reads `doc.text`, so the counts are the same after any tokenizer."""

    def __init__(self, rules: "_Rules | Checker", spans_key: str) -> None:
        self._rules = rules if isinstance(rules, _Rules) else _Rules([], [], False, rules)
        self._spans_key = spans_key
        # Only plain data is stored, because a Doc travels between processes as msgpack. The getters read from it.
        Doc.set_extension("numvte", default=None, force=True)
        Doc.set_extension("lesion_count", getter=_total, force=True)
        Span.set_extension("numvte", getter=_mention, force=True)
        Span.set_extension("lesion_count", getter=_mention_count, force=True)

    def __reduce__(self) -> tuple[type["LesionCounter"], tuple[_Rules, str]]:
        """Unpickle through `__init__`, which sets the extensions in the new process."""
        return LesionCounter, (self._rules, self._spans_key)

    def to_bytes(self, **_: Any) -> bytes:
        self._rules.checker  # noqa: B018  (raises if a grammar was never found)
        return json.dumps({"format": _SAVED_FORMAT, "grammars": self._rules.files}, indent=1).encode()

    def from_bytes(self, data: bytes, **_: Any) -> "LesionCounter":
        saved = json.loads(data)
        if saved["format"] != _SAVED_FORMAT:
            raise InputError("this pipeline was saved by a newer numvte; upgrade to load it")
        self._rules.restore(saved["grammars"])
        return self

    def to_disk(self, path: str | Path, **_: Any) -> None:
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, **_: Any) -> "LesionCounter":
        """A pipeline that was saved without its grammars reads them from the paths in its config."""
        return self.from_bytes(Path(path).read_bytes() if Path(path).is_file() else self.to_bytes())

    def __call__(self, doc: Doc) -> Doc:
        count = self._rules.checker.count(doc.text)
        doc._.numvte = count.to_dict()
        spans = [
            doc.char_span(
                mention.phrase.start,
                mention.phrase.end,
                label=mention.scope.types[-1],
                alignment_mode="expand",
                span_id=f"{_SPAN_ID}{index}",
            )
            for index, mention in enumerate(count.mentions)
        ]
        doc.spans[self._spans_key] = [span for span in spans if span is not None]
        return doc


def _mention(span: Span) -> dict[str, Any] | None:
    count = span.doc._.numvte
    if count is None or not span.id_.startswith(_SPAN_ID):
        return None
    mention: dict[str, Any] = count["mentions"][int(span.id_.removeprefix(_SPAN_ID))]
    return mention


def _total(doc: Doc) -> "Interval | None":
    return _interval(doc._.numvte, "total")


def _mention_count(span: Span) -> "Interval | None":
    return _interval(_mention(span), "count")


def _interval(record: dict[str, Any] | None, key: str) -> "Interval | None":
    from numvte.engine.logic import Interval

    return None if record is None else Interval(**record[key])
