"""What the engine returns. Offsets index the text as it was given."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from numvte.engine.graph.scope import Scope
from numvte.engine.logic import Interval, Label, Policy, Relation
from numvte.engine.text.spans import Span

__all__ = ["Claim", "LesionCount", "Mention", "OutOfFigure", "Span", "Verdict"]

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class OutOfFigure(Span):
    """Words that state what an image cannot show."""

    reason: str
    rule: str
    predicate: bool
    """True when the words are a clause's predicate, and so take its claim with them."""

    def to_dict(self) -> dict[str, Any]:
        return Span.to_dict(self) | {"reason": self.reason, "rule": self.rule, "predicate": self.predicate}


@dataclass(frozen=True, slots=True)
class Mention:
    """One place where a text speaks of lesions."""

    head: str
    """The noun as written, or the word that stands for it ("one" in "one in the left lung")."""
    count: Interval
    start: int
    end: int
    """`start` and `end` are the head's offsets."""
    phrase: Span
    scope: Scope
    status: str
    """How it bears on the total: counted, absent, repeated, subset, component, interpretation or background."""
    rules: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "head": self.head,
            "count": self.count.to_dict(),
            "start": self.start,
            "end": self.end,
            "phrase": self.phrase.to_dict(),
            "scope": self.scope.to_dict(),
            "status": self.status,
            "rules": list(self.rules),
        }


@dataclass(frozen=True, slots=True)
class LesionCount:
    """The distinct lesions that a text shows."""

    text: str
    total: Interval
    mentions: tuple[Mention, ...]
    doubts: tuple[str, ...] = ()
    """What the rules could not read."""
    unknown_nouns: tuple[Span, ...] = ()
    """Counted nouns that the grammar lacks."""
    scope: Scope | None = None
    """What `total` counts, when the count was asked for in a scope."""

    @property
    def decided(self) -> bool:
        """Whether the rules vouch for the total."""
        return not self.doubts

    def explain(self) -> str:
        from numvte.engine.claims.explain import explain_count

        return explain_count(self)

    def _repr_html_(self) -> str:
        from numvte.report import count_html

        return count_html(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "text": self.text,
            "total": self.total.to_dict(),
            "scope": self.scope.to_dict() if self.scope else None,
            "decided": self.decided,
            "mentions": [mention.to_dict() for mention in self.mentions],
            "doubts": list(self.doubts),
            "unknown_nouns": [span.to_dict() for span in self.unknown_nouns],
        }


@dataclass(frozen=True, slots=True)
class Claim:
    """One count that a hypothesis asserts, and how it fares."""

    span: Span
    count: Interval
    scope: Scope
    premise_count: Interval | None
    """The premise's lesions in the scope. None, like `relation`, when nothing was compared."""
    premise_spans: tuple[Span, ...]
    relation: Relation | None
    label: Label
    out_of_figure: bool
    """True when the claim was dropped, as its clause states what an image cannot show."""
    reason: str
    rules: tuple[str, ...]
    mesh: dict[str, str] = field(default_factory=dict, hash=False)
    """The MeSH descriptor id of each type and site in the scope that has one."""
    kind: str = "count"
    """Or "share", which covers universals and the order of sizes, or "comparison" of two counts."""
    other_count: Interval | None = None
    """The premise's count of the whole, for a share, or of the second side, for a comparison."""
    under: tuple[str, ...] = ()
    """The connectives "not" and "or" that it stands under, outermost first. `label` is its own, before they apply."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "span": self.span.to_dict(),
            "count": self.count.to_dict(),
            "scope": self.scope.to_dict(),
            "premise_count": self.premise_count.to_dict() if self.premise_count else None,
            "premise_spans": [span.to_dict() for span in self.premise_spans],
            "relation": self.relation.value if self.relation else None,
            "label": self.label.value,
            "out_of_figure": self.out_of_figure,
            "reason": self.reason,
            "rules": list(self.rules),
            "mesh": dict(self.mesh),
            "kind": self.kind,
            "other_count": self.other_count.to_dict() if self.other_count else None,
            "under": list(self.under),
        }


@dataclass(frozen=True, slots=True)
class Verdict:
    """A hypothesis's labels, with the reasons."""

    premise: str | None
    """The caption, or a figure's findings in words. None for a blind verdict."""
    hypothesis: str
    policy: Policy
    loose: Label
    strict: Label
    claims: tuple[Claim, ...] = ()
    out_of_figure: tuple[OutOfFigure, ...] = ()
    unsupported: tuple[Span, ...] = ()
    """In-figure content of the hypothesis that the premise does not support."""
    doubts: tuple[str, ...] = ()
    """Why the verdict is undecided."""
    ruled_out: tuple[Label, ...] = ()
    """The loose labels that no reading of an undecided pair gives."""

    @property
    def decided(self) -> bool:
        """Whether the rules vouch for the loose label."""
        return not self.doubts

    @property
    def possible(self) -> tuple[Label, ...]:
        """The loose labels that the rival readings allow: one if decided, and all three if some words went unread."""
        return (self.loose,) if self.decided else tuple(label for label in Label if label not in self.ruled_out)

    def explain(self) -> str:
        from numvte.engine.claims.explain import explain_verdict

        return explain_verdict(self)

    def _repr_html_(self) -> str:
        from numvte.report import verdict_html

        return verdict_html(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "premise": self.premise,
            "hypothesis": self.hypothesis,
            "policy": self.policy.value,
            "loose": self.loose.value,
            "strict": self.strict.value,
            "decided": self.decided,
            "possible": [label.value for label in self.possible],
            "doubts": list(self.doubts),
            "claims": [claim.to_dict() for claim in self.claims],
            "out_of_figure": [span.to_dict() for span in self.out_of_figure],
            "unsupported": [span.to_dict() for span in self.unsupported],
        }
