"""Splits sentences into clauses."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from numvte.engine.grammar import Grammar
from numvte.engine.text.panels import mark_panels
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import NOTHING, VIEW_ROLES, Unit, at

_MAX_SUBJECT = 16
_MAX_CLAUSE = 60
_SUBJECT_ROLES = frozenset(
    ("lesion", "site", "finding", "thing", "modality", "picture", "pointer", "person", "pronoun", "count", "determiner")
)


@dataclass(slots=True, eq=False)
class Clause:
    units: list[Unit]
    sentence: int
    opener: Unit = NOTHING
    """The link that parts it from the clause before, or the bracket that holds it."""
    panels: str = ""
    """The letters of the last label that opened a clause."""
    in_brackets: bool = False
    has_negation: bool = field(init=False)

    def __post_init__(self) -> None:
        self.has_negation = "negation" in [unit.role for unit in self.units]


def split_clauses(units: list[Unit], tokens: Tokens, grammar: Grammar) -> list[Clause]:
    """A bracket that names lesions becomes a clause too, after the one that holds it."""
    clauses: list[Clause] = []
    panels = ""
    for number, sentence in enumerate(split_sentences(units, tokens, grammar)):
        for opener, part in _parts(mark_panels(sentence, tokens, grammar), tokens):
            panels = part[0].name if part[0].role == "panel" else panels
            clauses.append(Clause(part, number, opener, panels))
            for index, unit in enumerate(part):
                if unit.inner and _names_lesions(unit, at(part, index - 1)):
                    inner, unit.inner = mark_panels(list(unit.inner), tokens, grammar), ()
                    clauses += (
                        Clause(piece, number, unit if link is NOTHING else link, panels, True)
                        for link, piece in _parts(inner, tokens)
                    )
    return clauses


def is_finite(unit: Unit, tokens: Tokens) -> bool:
    """Whether the unit can be a clause's main verb."""
    if unit.role not in ("verb", "relation"):
        return False
    word = tokens.keys[unit.first]
    if unit.name in ("show", "be", "contain"):
        return not word.endswith("ing")
    # Of the other verbs only the form in -s is surely no participle or adjective.
    return word.endswith("s")


def has_finite_verb(units: list[Unit], tokens: Tokens) -> bool:
    return any(is_finite(unit, tokens) for unit in units[:_MAX_CLAUSE])


def is_alias(aside: Unit, before: Unit) -> bool:
    """Whether a bracket only gives another name for the lesion before it: "nodules (GGNs)"."""
    return (
        before.role == "lesion"
        and at(aside.inner, len(aside.inner) - 1).role == "lesion"
        and all(unit.role in ("lesion", "descriptor", "site", "word") for unit in aside.inner)
    )


def _names_lesions(aside: Unit, before: Unit) -> bool:
    roles = [unit.role for unit in aside.inner]
    if "lesion" in roles:
        return not is_alias(aside, before)
    return roles[:2] in (["count", "preposition"], ["count", "side"]) and ("site" in roles or "side" in roles)


def _parts(units: list[Unit], tokens: Tokens) -> Iterator[tuple[Unit, list[Unit]]]:
    opener, start, has_verb = NOTHING, 0, False
    for index, unit in enumerate(units):
        if unit.role in ("verb", "relation"):
            has_verb = has_verb or unit.name == "showing" or is_finite(unit, tokens)
        elif unit.role == "link" and (
            unit.name == "break" or (has_verb and unit.name in ("and", "comma") and _opens_clause(units, index, tokens))
        ):
            if start < index:
                yield opener, units[start:index]
            opener, start, has_verb = unit, index + 1, False
    if start < len(units):
        yield opener, units[start:]


def _opens_clause(units: list[Unit], link: int, tokens: Tokens) -> bool:
    """Whether a subject and its own verb follow the link."""
    has_subject = False
    for index in range(link + 1, min(link + _MAX_SUBJECT, len(units))):
        unit = units[index]
        if is_finite(unit, tokens) or (unit.is_a("verb", "showing") and units[index - 1].role in VIEW_ROLES):
            return has_subject
        if unit.role == "link" or (unit.role == "verb" and unit.name != "seen"):
            return False
        has_subject = has_subject or unit.role in _SUBJECT_ROLES
    return False
