"""The spaCy component: `nlp.add_pipe("numvte")`.

spaCy imports this module, by its entry point, for every pipeline that anyone builds. So the engine is imported, and
the extensions are set, only when a component is made.
"""

from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.engine.logic import Interval

__all__ = ["make_component"]

# A span's id holds its mention's index, since a tokenizer may leave two mentions in one token ("cysts/nodules").
_SPAN_ID = "numvte-"


@Language.factory(
    "numvte",
    default_config={"spans_key": "lesions", "grammars": [], "disable": [], "scispacy": False},
    assigns=["doc.spans", "doc._.numvte", "doc._.lesion_count", "span._.numvte", "span._.lesion_count"],
)
def make_component(
    nlp: Language, name: str, spans_key: str, grammars: list[str], disable: list[str], scispacy: bool
) -> "LesionCounter":
    from numvte.checker import Checker

    return LesionCounter(Checker(grammars=grammars, disable=disable, scispacy=scispacy), spans_key)


class LesionCounter:
    """Reads `doc.text`, so the counts are the same after any tokenizer."""

    def __init__(self, checker: "Checker", spans_key: str) -> None:
        self._checker = checker
        self._spans_key = spans_key
        # Only plain data is stored, because a Doc travels between processes as msgpack. The getters read from it.
        Doc.set_extension("numvte", default=None, force=True)
        Doc.set_extension("lesion_count", getter=_total, force=True)
        Span.set_extension("numvte", getter=_mention, force=True)
        Span.set_extension("lesion_count", getter=_mention_count, force=True)

    def __reduce__(self) -> tuple[type["LesionCounter"], tuple["Checker", str]]:
        """Unpickle through `__init__`, which sets the extensions in the new process."""
        return LesionCounter, (self._checker, self._spans_key)

    def __call__(self, doc: Doc) -> Doc:
        count = self._checker.count(doc.text)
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
