"""Reads the words around a phrase for what they say of its lesions: places, descriptors, size and predicate."""

from numvte.engine.graph.scope import Place, refined
from numvte.engine.mentions.phrase import Phrase, Traits
from numvte.engine.mentions.places import PLACE_ROLES, PlaceReader, noun_after
from numvte.engine.mentions.polarity import read_predicate
from numvte.engine.text.units import Unit, at

_OTHER_NOUNS = ("finding", "thing", "person")
_QUALITY_ROLES = frozenset(("descriptor", "adjective", "feature", "technique", "position", "word", "aside", "filler"))
_TELLING_ROLES = PLACE_ROLES | {"landmark", "descriptor", "aside"}
_MAX_QUALITIES = 8


def read_tail(phrase: Phrase, head: int, stop: int, places: PlaceReader) -> None:
    """Read what follows the noun at `head`, up to the unit `stop`."""
    _Walk(phrase, phrase.own, head, places).through(phrase.clause.units, head + 1, stop)


def read_lead(phrase: Phrase, places: PlaceReader) -> None:
    """Read what precedes a clause's first phrase. In "the liver contains a cyst" it gives the place."""
    lead, before = phrase.clause.units[: phrase.first], phrase.before
    if not any(unit.role in _TELLING_ROLES or unit.is_a("determiner", "total") for unit in lead):
        return
    draft = Phrase(phrase.clause, phrase.first, phrase.head)
    _Walk(draft, draft.own, len(lead), places).through(lead, 0, len(lead))
    is_fronted = before.is_a("link", "comma", "colon") and not any(unit.role == "verb" for unit in lead)
    is_host = before.is_a("preposition", "with") and not any(unit.is_a("verb", "be") for unit in lead)
    if is_fronted or is_host or phrase.reading or before.role in ("verb", *PLACE_ROLES):
        phrase.own.places = refined(draft.own.places, phrase.own.places)
        phrase.lead_places = draft.own.places
        phrase.each |= draft.each
        phrase.rules += draft.rules
    else:
        phrase.nearby += [site for place in draft.own.places for site in place.sites]
    phrase.nearby += draft.nearby + draft.own.landmarks
    phrase.determiners |= draft.determiners & {"total"}
    if phrase.reading:  # "a hypodense area, consistent with an abscess"
        phrase.said.descriptors += draft.own.descriptors


def read_qualities(phrase: Phrase, floor: int) -> None:
    """Read "enhancement of" or "no calcified rim in" before a phrase."""
    units, index = phrase.clause.units, phrase.first - 1
    if not at(units, index).is_a("preposition", "of", "in"):
        return
    start = index
    while start > max(floor, index - _MAX_QUALITIES) and units[start - 1].role in _QUALITY_ROLES:
        start -= 1
    denied = at(units, start - 1).is_a("negation", "no")
    if start == index and isinstance(quality := at(units, index - 1).attribute("as_descriptor"), str):
        phrase.said.describe(quality, at(units, index - 2).is_a("negation", "no"))
    for unit in units[start:index]:
        if unit.role == "descriptor":
            phrase.said.describe(unit.name, unit.negated != denied)
            phrase.cite(unit)


class _Walk:
    """Walks along a clause, and keeps track of whom its words are about."""

    def __init__(self, phrase: Phrase, traits: Traits, head: int, places: PlaceReader) -> None:
        self.phrase = phrase
        self.traits = traits
        self.head = head
        self.places = places
        self.relation = "in"
        """How the next site relates to the lesions: in, into, near, or not at all."""
        self.elsewhere = False
        """Whether the words are now about something other than the lesions."""
        self.denied = False
        self.asserting = False
        """Whether the words are the subject's predicate, and say more than that it is there."""
        self.in_main_clause = True
        self.in_list = False
        self.located = False
        """Whether a preposition or a verb has opened a place."""

    def through(self, units: list[Unit], index: int, stop: int) -> None:
        while index < stop:
            if units[index].role in PLACE_ROLES:
                index = self.place(units, index, stop)
                continue
            if step := _STEPS.get(units[index].role):
                step(self, units, index)
            index += 1

    def place(self, units: list[Unit], index: int, stop: int) -> int:
        if self.relation == "near":  # in "beside the aorta in the chest", the chest is the lesion's
            stop = next(
                (i for i in range(index, min(stop, index + _MAX_QUALITIES)) if units[i].is_a("preposition", "in")), stop
            )
        run = self.places.read(units, index, stop)
        following = at(units, run.stop) if run.stop < stop else at(units, -1)
        # "Pleural effusion", "central necrosis" and "cortical thickness" place something else.
        is_modifier = following.role in ("descriptor", "feature") and not _follows_preposition(units, index)
        is_modifier |= run.stop < stop and noun_after(units, run.stop).role == "finding"
        sites = [site for place in run.places for site in place.sites]
        # A bare site after a placed lesion is a legend: "a ventricular mass (arrow) LA: left atrium".
        is_legend = bool(sites) and not self.located and self.phrase.names_site and index > self.head >= 0
        if self.elsewhere or self.denied or is_modifier or is_legend or not self.relation:
            self.phrase.nearby += sites
        elif self.relation == "near":
            self.traits.landmarks += sites
            if len(run.places) == 1 and run.places[0].side and not self.traits.places:
                self.traits.places = [Place(side=run.places[0].side)]  # what lies beside the left kidney is on the left
        elif self.relation == "into":
            self.traits.reach += run.places
        else:
            self.traits.places = refined(self.traits.places, run.places)
            self.phrase.each |= run.each
            self.phrase.cite(*(unit for unit in units[index : run.stop] if unit.role in PLACE_ROLES))
        self.phrase.panels += "".join(unit.name for unit in units[index : run.stop] if unit.role == "panel")
        return run.stop

    def enter_predicate(self, *, asserting: bool) -> None:
        self.asserting = asserting and self.phrase.subject and self.in_main_clause
        if self.phrase.definite:
            self.traits = self.phrase.said

    def verb(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        self.located, self.in_list = True, False
        is_passive = unit.is_a("verb", "show") and any(at(units, index - n).is_a("verb", "be") for n in (1, 2, 3))
        presents = is_passive or unit.is_a("verb", "seen") or unit.is_a("relation", "in")
        if index > self.head:
            self.enter_predicate(asserting=not presents)
        # Before the phrase, "effusion is seen in the pleura" goes on about the effusion.
        self.elsewhere &= index < self.head and unit.is_a("verb", "seen", "be")
        if unit.role == "relation":
            self.relation = unit.name
        else:
            self.relation = "in" if presents or unit.name == "be" or index < self.head else ""

    def preposition(self, units: list[Unit], index: int) -> None:
        unit, before = units[index], at(units, index - 1)
        self.located = True
        if unit.name != "of" and before.role not in ("verb", "negation"):
            self.denied = False
        if unit.name in ("other", "by", "except"):
            self.elsewhere = True
        elif unit.name in ("with", "near"):
            self.relation = "near" if unit.name == "near" else ""
        elif unit.name != "of" and (self.relation != "into" or before.role in ("aside", "link")):
            self.relation = "in"

    def determiner(self, units: list[Unit], index: int) -> None:
        name, following = units[index].name, at(units, index + 1)
        if name == "total" or (name == "only" and index == self.head + 1 and following.role in ("end", "link", "verb")):
            self.phrase.determiners.add(name)
        elif name == "each" and (following.role == "preposition" or following.is_a("verb", "contain", "show")):
            self.phrase.each = True

    def link(self, units: list[Unit], index: int) -> None:
        name = units[index].name
        picks_out = index == self.head + 1 and not self.phrase.types  # "one of which"
        if name in ("which", "comma", "colon") and index > self.head and not (picks_out and name == "which"):
            self.traits = self.phrase.said
            self.in_main_clause &= name != "which"
            self.asserting &= self.in_main_clause
        goes_on = at(units, index + 1).role in ("preposition", "relation") or at(units, index - 1).role == "word"
        if name in ("plus", "made of", "including") or (name == "and" and not goes_on):
            self.relation = ""
        self.denied &= name in ("or", "slash")
        self.in_list |= name in ("or", "and", "comma")
        self.located &= name != "colon"

    def other_noun(self, units: list[Unit], index: int) -> None:
        # "In the renal allograft" still places the lesion.
        self.elsewhere |= units[index].role != "thing" or at(units, index - 1).role not in PLACE_ROLES
        if self.asserting and units[index].role != "person":
            self.phrase.unread.append(units[index])

    def figure_noun(self, units: list[Unit], index: int) -> None:
        self.elsewhere = False

    def word(self, units: list[Unit], index: int) -> None:
        if index == self.head + 1:
            self.enter_predicate(asserting=True)
        if self.asserting and not self.elsewhere:
            self.phrase.unread.append(units[index])
        is_located = at(units, index - 1).is_a("determiner", "the") and at(units, index - 2).name == "in"
        is_noun = at(units, index + 1).role in ("end", "link", "preposition", "aside", "verb")
        if is_located and is_noun and not self.elsewhere:  # a site that the grammar lacks
            self.traits.words.append(units[index].name)

    def descriptor(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        if index == self.head + 1:
            self.enter_predicate(asserting=True)
        following = index + 1
        while following < index + _MAX_QUALITIES and at(units, following).role in ("descriptor", "adjective", "side"):
            following += 1
        is_listed = self.phrase.negated and self.in_list  # "no mass or hypodense area"
        if not (self.elsewhere or is_listed) and at(units, following).role not in ("site", "finding", "thing", *_VIEWS):
            self.traits.describe(unit.name, unit.negated != self.denied)
            self.phrase.cite(unit)

    def landmark(self, units: list[Unit], index: int) -> None:
        is_theirs = self.elsewhere or noun_after(units, index).role in _OTHER_NOUNS
        (self.phrase.nearby if is_theirs else self.traits.landmarks).append(units[index].name)

    def size(self, units: list[Unit], index: int) -> None:
        is_distance = at(units, index + 1).is_a("preposition", "near")
        if not (self.elsewhere or self.traits.size or is_distance):
            self.traits.size = units[index].size

    def polarity(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        if unit.is_a("background", "history", "origin"):
            self.elsewhere = True
        elif (
            index > self.head and not self.elsewhere and read_predicate(self.phrase, units, index, self.in_main_clause)
        ):
            self.phrase.cite(unit)
        elif index < self.head and units[0].is_a("negation", "no") and at(units, index + 1).role != "descriptor":
            self.relation = "in"  # "neither kidney contains" still names the place
        elif unit.is_a("negation", "no", "not", "absent"):
            self.denied = True
            self.in_list |= unit.name == "no"

    def panel(self, units: list[Unit], index: int) -> None:
        if not (index > self.head and at(units, index - 1).role == "link"):
            self.phrase.panels += units[index].name

    def aside(self, units: list[Unit], index: int) -> None:
        inner = list(units[index].inner)
        stated = next((unit for unit in inner if unit.is_a("count", "n is")), None)
        if stated and self.head < index and not self.elsewhere and len(self.traits.places) < 2:
            self.phrase.number = stated
            self.phrase.cite(stated)
        elif not self.elsewhere and any(unit.role in ("site", "size", "descriptor", "background") for unit in inner):
            walk = _Walk(self.phrase, self.phrase.said, -1, self.places)
            walk.relation = self.relation
            walk.through(inner, 0, len(inner))


def _follows_preposition(units: list[Unit], index: int) -> bool:
    return any(at(units, index - back).role in ("preposition", "relation") for back in (1, 2))


_VIEWS = ("picture", "pointer", "modality")
_STEPS = {
    "verb": _Walk.verb,
    "relation": _Walk.verb,
    "preposition": _Walk.preposition,
    "determiner": _Walk.determiner,
    "link": _Walk.link,
    "word": _Walk.word,
    "descriptor": _Walk.descriptor,
    "landmark": _Walk.landmark,
    "size": _Walk.size,
    "panel": _Walk.panel,
    "aside": _Walk.aside,
    **dict.fromkeys(_OTHER_NOUNS, _Walk.other_noun),
    **dict.fromkeys(_VIEWS, _Walk.figure_noun),
    **dict.fromkeys(("negation", "doubt", "background"), _Walk.polarity),
}
