"""A noun phrase, as its logical form describes it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from numvte.engine.graph.scope import Place, Scope, Value
from numvte.engine.logic.interval import ONE, SEVERAL, SOME, UNKNOWN, ZERO, Interval
from numvte.engine.logic.statements import Range
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span
from numvte.engine.text.units import Size

LESIONS = ("lesion", "ones")
"""The kinds of phrase that speak of lesions: with a noun, and with the noun left out."""
LISTED = ("list", "series", "either")
"""The links between the items of a list."""
NAMING = ("is", "may_be", "like")
"""The links by which a phrase says what other lesions are."""
_DEFINITE = frozenset(("the", "all", "each", "it", "they", "both"))
_PRONOUNS = frozenset(("it", "they", "former", "latter"))
_WITH_VERB = frozenset(("shown", "subject", "seen"))
_ABSENT = frozenset(("no", "none", "absent", "gone", "removed"))


@dataclass(slots=True, eq=False)
class Traits:
    """What some words say of the lesions."""

    places: tuple[Place, ...] = ()
    any_place: bool = False
    """Whether the places are joined by "or"."""
    reach: tuple[Place, ...] = ()
    """Places that the lesions grow into."""
    outside: tuple[Place, ...] = ()
    descriptors: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    landmarks: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    size: Size | None = None
    sizes: tuple[Size, ...] = ()
    """One for each lesion, in order."""
    values: tuple[Value, ...] = ()
    options: tuple[tuple[Traits, ...], ...] = ()
    """Of each of these lists, one holds."""
    denied: tuple[Traits, ...] = ()
    order: tuple[int, Phrase | None, Size] | None = None
    """Larger (1) than, as large (0) as, or smaller (-1) than so many times other lesions."""

    def __bool__(self) -> bool:
        is_placed = self.places or self.reach or self.outside or self.landmarks
        is_valued = self.size or self.sizes or self.values or self.order
        return bool(is_placed or is_valued or self.descriptors or self.lacks or self.options or self.denied)

    def scope(self, types: tuple[str, ...], panels: str = "") -> Scope:
        return Scope(
            types,
            self.places,
            self.descriptors,
            self.lacks,
            tuple(dict.fromkeys(panels)) if panels else (),
            self.size,
            self.landmarks,
            self.words,
            self.values,
            self.outside,
        )


class Connective(NamedTuple):
    """A `not` over some phrases, or one branch of an `or`."""

    operator: str
    start: int
    """Its first token, which tells it from others."""
    branch: int = 0


class Unread(NamedTuple):
    """Words that are said of the lesions and put them in no scope."""

    operator: str
    """`event` for a verb, `by_means` for "in", "on" or "by" something, and `aside` for any other."""
    words: list[Word]
    is_predicate: bool
    is_denied: bool = False


class Degree(NamedTuple):
    """One count, less `factor` times another, lies in `excess`."""

    excess: Range
    factor: float = 1


@dataclass(slots=True, eq=False)
class Phrase:
    kind: str
    """One of `LESIONS`, or view, region, person or thing."""
    head: Word
    first: int
    """The first token of its modifiers and determiners."""
    sentence: int
    clause: int
    types: tuple[str, ...] = ()
    also_called: tuple[str, ...] = ()
    """The type of the noun's last word alone: an epidermoid tumor is a cyst, and is called a tumor."""
    plural: bool = False
    number: Interval | None = None
    numeral: Word | None = None
    rank: int = 0
    """The 3 of "a third cyst"."""
    marks: set[str] = field(default_factory=set)
    """Its determiners, and the operators without arguments that were applied to it."""
    own: Traits = field(default_factory=Traits)
    """What picks these lesions out."""
    said: Traits = field(default_factory=Traits)
    """What is said of them besides."""
    nearby: tuple[str, ...] = ()
    """Other sites that its tail names."""
    link: str = ""
    anchor: Phrase | None = None
    """The operator that ties it to another phrase, and that phrase."""
    whole: Phrase | None = None
    """In "one of the three cysts", the phrase of the three."""
    container: Phrase | None = None
    """In "calcification in the mass", the phrase of the mass."""
    previous: Phrase | None = None
    """The lesion phrase before it in the text."""
    bearers: Interval | None = None
    """In "each of three ribs has two", the three."""
    earlier_size: Size | None = None
    share: Size | None = None
    """In percent."""
    compared: tuple[Degree, Phrase | None] | None = None
    unread: tuple[Unread, ...] = ()
    predicate: Sequence[Word] = ()
    lead: tuple[int, int] | None = None
    """The tokens of a subject and verb that name no image, as in "biopsy confirmed two"."""
    within: tuple[Connective, ...] = ()
    panels: str = ""
    view: tuple[Place, ...] = ()
    """What the images cover."""
    section: str = ""
    in_report: bool = False
    rules: tuple[str, ...] = ()
    constructions: tuple[str, ...] = ()
    """The rules of the phrases that hold its head."""
    span: Span = Span(0, 0, "")
    wording: str = ""
    """Its count as the text puts it."""

    @property
    def definite(self) -> bool:
        return not _DEFINITE.isdisjoint(self.marks)

    @property
    def further(self) -> bool:
        """Whether these are said to be other lesions than the ones before."""
        return "other" in self.marks or "another" in self.marks

    @property
    def negated(self) -> bool:
        return not _ABSENT.isdisjoint(self.marks) or self.number == ZERO

    @property
    def is_ranked(self) -> bool:
        return "largest" in self.marks or "smallest" in self.marks

    @property
    def has_verb(self) -> bool:
        """Whether a verb presents the lesions, or says something of them."""
        return not _WITH_VERB.isdisjoint(self.marks)

    @property
    def is_pronoun(self) -> bool:
        is_demonstrative = "THOSE" in self.head.symbols and not (self.own or self.number)
        return self.kind == "ones" and (is_demonstrative or not _PRONOUNS.isdisjoint(self.marks))

    @property
    def is_bare(self) -> bool:
        return not (self.number or self.definite or self.further or "a" in self.marks)

    @property
    def has_site(self) -> bool:
        return any(place.sites for place in self.own.places or self.said.places)

    @property
    def stated(self) -> Interval:
        """The count as worded, before negation and doubt."""
        if self.number:
            return self.number
        if (sizes := self.own.sizes or self.said.sizes) and (self.plural or not self.types):
            return Interval.exactly(len(sizes))
        if "tallied" in self.marks or "asked" in self.marks:
            return UNKNOWN
        if "state" in self.marks or (self.plural and "a" in self.marks and self.in_report):  # "a calculi image"
            return ONE if "a" in self.marks and (self.own.size or self.said.size) else SOME
        return SEVERAL if self.plural else ONE

    @property
    def count(self) -> Interval:
        if self.negated:
            return ZERO
        return self.stated.or_fewer() if "doubted" in self.marks else self.stated

    def count_by_place(self, places: tuple[Place, ...]) -> list[Interval]:
        """The count in each of several places, when the phrase gives it: "one in each lung"."""
        if len(places) < 2:
            return []
        if "per place" in self.marks and (self.number or not self.plural):
            return [self.count] * len(places)
        counts = [place.count for place in places if place.count]
        return counts if len(counts) == len(places) else []
