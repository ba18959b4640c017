"""A phrase that speaks of lesions, as it is read from one clause."""

from __future__ import annotations

from dataclasses import dataclass, field

from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import ONE, SEVERAL, SOME, ZERO, Interval
from numvte.engine.text.clauses import Clause
from numvte.engine.text.units import NOTHING, Size, Unit

# No rule looks further along a clause than this, which keeps the time linear.
_REACH = 40


@dataclass(slots=True)
class Traits:
    """What some words say of the lesions."""

    places: list[Place] = field(default_factory=list)
    reach: list[Place] = field(default_factory=list)
    """Places that the lesions grow into."""
    descriptors: list[str] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)
    landmarks: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    size: Size | None = None

    def __bool__(self) -> bool:
        return bool(self.places or self.reach or self.descriptors or self.lacks or self.landmarks or self.size)

    def describe(self, name: str, denied: bool) -> None:
        (self.lacks if denied else self.descriptors).append(name)

    def scope(self, types: tuple[str, ...], panels: str = "") -> Scope:
        return Scope(
            types,
            tuple(self.places),
            tuple(dict.fromkeys(self.descriptors)),
            tuple(self.lacks),
            tuple(dict.fromkeys(panels)),
            self.size,
            tuple(self.landmarks),
            tuple(self.words),
        )


@dataclass(slots=True, eq=False)
class Phrase:
    clause: Clause
    first: int
    head: int
    """`first` and `head` index the clause's units."""
    types: tuple[str, ...] = ()
    """Empty when the noun is left out, as in "one in the left lung" or "it"."""
    also_called: tuple[str, ...] = ()
    """The type of the noun's last word alone: an epidermoid tumor is a cyst, and is called a tumor."""
    plural: bool = False
    number: Unit | None = None
    """The numeral or quantifier, if there is one."""
    determiners: set[str] = field(default_factory=set)
    rank: int = 0
    """The 3 of "a third cyst"."""
    before: Unit = NOTHING
    """The word that joins the phrase to what precedes it."""
    own: Traits = field(default_factory=Traits)
    """What picks these lesions out."""
    said: Traits = field(default_factory=Traits)
    """What is said of them besides."""
    nearby: list[str] = field(default_factory=list)
    """Other sites that the clause names."""
    lead_places: list[Place] = field(default_factory=list)
    """Those of its places that the clause's subject gives, as in "the liver contains"."""
    panels: str = ""
    subject: bool = False
    unread: list[Unit] = field(default_factory=list)
    """The words of its predicate that put it in no scope."""
    each: bool = False
    """Whether the count holds for each of the places."""
    aspect: bool = False
    """Whether the noun only modifies an aspect of the lesion, as in "tumor margin"."""
    negated: bool = False
    gone: bool = False
    """Whether it is negated because the lesions resolved or were removed."""
    doubted: bool = False
    reading: str = ""
    """How it interprets lesions that were named before: firm, hedged or lookalike."""
    background: str = ""
    whole: Phrase | None = None
    """In "one of the three cysts", the phrase of the three."""
    rules: list[str] = field(default_factory=list)

    @property
    def noun(self) -> Unit:
        return self.clause.units[self.head]

    @property
    def is_pronoun(self) -> bool:
        return self.noun.is_a("pronoun", "it", "they")

    @property
    def is_state(self) -> bool:
        """Whether the noun names a state that implies lesions and counts none, as "lymphadenopathy" does."""
        return self.noun.term is not None and self.noun.term.name == "disease"

    @property
    def lead(self) -> list[Unit]:
        """The units just before the phrase in its clause."""
        return self.clause.units[max(self.first - _REACH, 0) : self.first]

    @property
    def tail(self) -> list[Unit]:
        """The units just after the phrase's head in its clause."""
        return self.clause.units[self.head + 1 : self.head + _REACH]

    @property
    def is_bare(self) -> bool:
        return not (self.determiners or self.number)

    @property
    def has_site(self) -> bool:
        return any(place.sites for place in self.own.places)

    @property
    def definite(self) -> bool:
        if self.determiners & {"the", "all", "each"} or self.is_pronoun:
            return True
        return bool(self.number and self.number.attribute("definite"))

    @property
    def names_site(self) -> bool:
        """Whether a site or a side stands before the noun."""
        return any(unit.role in ("site", "side") for unit in self.clause.units[self.first : self.head])

    @property
    def further(self) -> bool:
        """Whether these are said to be other lesions than the ones before."""
        return "another" in self.determiners or "other" in self.determiners

    @property
    def stated(self) -> Interval:
        """The count as worded, before negation and doubt."""
        if self.number and self.number.count:
            return self.number.count
        return SOME if self.is_state else SEVERAL if self.plural else ONE

    @property
    def count(self) -> Interval:
        if self.negated:
            return ZERO
        return self.stated.or_fewer() if self.doubted else self.stated

    def count_by_place(self, places: tuple[Place, ...]) -> list[Interval]:
        """The count in each of several places, when the phrase gives it: "one in each lung"."""
        if len(places) > 1 and self.each and (self.number or not self.plural):
            return [self.count] * len(places)
        counts = [place.count for place in places if place.count]
        return counts if len(counts) == len(places) > 1 else []

    def renames(self, previous: Phrase) -> bool:
        """Whether it says what the phrase before it is: "the mass is a lipoma", "a nodule of carcinoma"."""
        if self.before.is_a("preposition", "of"):
            return self.first == previous.head + 2 and not self.definite and not self.number
        is_existential = any(unit.is_a("pronoun", "there") for unit in self.lead[-4:])
        return self.before.is_a("preposition", "as") or (self.before.is_a("verb", "be") and not is_existential)

    def cite(self, *units: Unit) -> None:
        for unit in units:
            self.rules += unit.rule_ids
