"""Image-MeSH matching, in symbols: how well a premise supports the descriptors of a text."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Any, Literal

from numvte.engine.grammar.inflection import plurals
from numvte.engine.text.tokens import check_text
from numvte.figure import Figure, Finding
from numvte.mesh.reader import Reader
from numvte.mesh.tagger import Tag, tags_of
from numvte.mesh.vocabulary import Vocabulary

if TYPE_CHECKING:
    from numvte.checker import Checker

Relation = Literal["same", "broader", "narrower", "related", "negated", "unmatched"]
_CREDIT_FOR_DOUBT = 0.5


@dataclass(frozen=True, slots=True)
class Link:
    """One concept of the text, and the premise's concept that bears on it most."""

    text: Tag
    premise: Tag | None
    relation: Relation
    """What the text's concept is to the premise's."""
    credit: float

    def to_dict(self) -> dict[str, Any]:
        premise = self.premise.to_dict() if self.premise else None
        return {"text": self.text.to_dict(), "premise": premise, "relation": self.relation, "credit": self.credit}


@dataclass(frozen=True, slots=True)
class Match:
    premise: str
    """The caption, or a figure's findings in words."""
    text: str
    alignment: tuple[Link, ...]

    @property
    def score(self) -> float:
        """The mean credit of the text's concepts; 0 when it has none."""
        return fmean(link.credit for link in self.alignment) if self.alignment else 0.0

    def explain(self) -> str:
        lines = [f"score {self.score:.2f}" if self.alignment else "score 0.00: the text names no descriptor"]
        for link in self.alignment:
            other = f" | {_shown(link.premise)}" if link.premise else ""
            lines.append(f"  {link.credit:.2f}  {link.relation:<9}  {_shown(link.text)}{other}")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        alignment = [link.to_dict() for link in self.alignment]
        return {"premise": self.premise, "text": self.text, "score": self.score, "alignment": alignment}


class Matcher:
    def __init__(self, vocabulary: Vocabulary | None = None, *, checker: Checker | None = None) -> None:
        self._reader = Reader(vocabulary, checker)
        self.vocabulary = self._reader.vocabulary

    def match(self, premise: str | Figure, text: str) -> Match:
        caption = " ".join(map(_in_words, premise.findings)) if isinstance(premise, Figure) else premise
        found = self._reader.read(check_text(caption, "premise"))
        # "A liver tumor" also supports "liver". "No liver tumor" denies only the whole.
        offered = _distinct(tags_of(one for one in found if not one.inner or one.status != "absent"))
        claimed = _distinct(tags_of(one for one in self._reader.read(text) if not one.inner))
        return Match(caption, text, tuple(self._link(tag, offered) for tag in claimed))

    def _link(self, tag: Tag, offered: list[Tag]) -> Link:
        links = [self._compare(tag, other) for other in offered]
        best = max(links, key=lambda link: link.credit, default=None)
        denial = next((link for link in links if link.relation == "negated"), None)
        # A premise can say both ("a left effusion, no right effusion"), and then supports either.
        if best and best.credit and (denial is None or best.relation == "same"):
            return best
        return denial or Link(tag, None, "unmatched", 0.0)

    def _compare(self, tag: Tag, other: Tag) -> Link:
        own, theirs = self.vocabulary[tag.descriptor], self.vocabulary[other.descriptor]
        narrower, broader = own.is_under(theirs), theirs.is_under(own)
        if (tag.status == "absent") != (other.status == "absent"):
            # "No tumor" denies a carcinoma, but "no carcinoma" leaves room for a tumor.
            denied = broader if tag.status == "absent" else narrower
            return Link(tag, other, "negated" if denied else "unmatched", 0.0)
        relation: Relation = (
            "same" if own is theirs else "narrower" if narrower else "broader" if broader else "related"
        )
        credit = own.similarity(theirs) * (1 if tag.status == other.status else _CREDIT_FOR_DOUBT)
        return Link(tag, other, relation, credit)


def _distinct(tags: list[Tag]) -> list[Tag]:
    first: dict[tuple[str, str], Tag] = {}
    for tag in tags:
        first.setdefault((tag.descriptor, tag.status), tag)
    return list(first.values())


def _in_words(finding: Finding) -> str:
    """The site goes before the noun, where it can make a narrower descriptor ("liver tumor")."""
    count, noun = finding.count, finding.type
    if count.min > 1:
        *modifiers, head = noun.split()
        noun = " ".join([*modifiers, *(plurals(head)[:1] or [head])])
    cue = "no" if count.max == 0 else "possible" if count.min == 0 else None
    words = " ".join(filter(None, (cue, *finding.descriptors, finding.side, finding.site, noun)))
    return f"{words[:1].upper()}{words[1:]}."


def _shown(tag: Tag) -> str:
    return f"{tag.name} ({tag.descriptor}, {tag.status})"
