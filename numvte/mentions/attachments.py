"""Reads the words around a phrase for what they say of its lesions: places, descriptors, size and predicate."""

from numvte.graph.scope import refined
from numvte.mentions.phrase import Phrase, Traits
from numvte.mentions.places import PLACE_ROLES, PlaceReader, noun_after
from numvte.text.units import Unit, at

_OTHER_NOUNS = ("finding", "thing", "person")
_MAX_LOOK_AHEAD = 5


def read_tail(phrase: Phrase, stop: int, places: PlaceReader) -> None:
    """Read from the phrase's head up to the unit `stop`."""
    _Walk(phrase, phrase.own, places).through(phrase.clause.units, phrase.head + 1, stop)


def read_lead(phrase: Phrase, places: PlaceReader) -> list[Unit]:
    """Read what precedes a clause's first phrase: "the liver contains", "enhancement of". Returns those units."""
    lead = phrase.clause.units[: phrase.first]
    before = phrase.before
    draft = Phrase(phrase.clause, phrase.first, phrase.head)
    _Walk(draft, draft.own, places).through(lead, 0, len(lead))
    found = draft.own.places or draft.said.places
    has_verb = any(unit.role == "verb" for unit in lead)
    is_host = (
        before.role == "verb"
        or before.is_a("preposition", "with")
        or (before.is_a("link", "comma", "colon") and not has_verb)
        or (before.role in PLACE_ROLES or bool(phrase.reading))
    )
    if is_host:
        phrase.own.places = refined(found, phrase.own.places)
        phrase.each |= draft.each
        phrase.rules += draft.rules
    else:
        phrase.nearby += [site for place in found for site in place.sites]
    phrase.nearby += draft.nearby + draft.own.landmarks
    if phrase.reading or before.is_a("preposition", "of", "in"):
        for traits in (draft.own, draft.said):
            phrase.said.descriptors += traits.descriptors
            phrase.said.lacks += traits.lacks
    return lead


class _Walk:
    """Walks along a clause, and keeps track of whom its words are about."""

    def __init__(self, phrase: Phrase, traits: Traits, places: PlaceReader) -> None:
        self.phrase = phrase
        self.traits = traits
        self.places = places
        self.relation = "in"
        """How the next site relates to the lesions: in, into, near, or not at all."""
        self.elsewhere = False
        """Whether the words are now about something other than the lesions."""
        self.denied = False
        self.in_predicate = False
        self.in_main_clause = True

    def through(self, units: list[Unit], index: int, stop: int) -> None:
        while index < stop:
            if units[index].role in PLACE_ROLES:
                index = self._place(units, index, stop)
                continue
            if step := _STEPS.get(units[index].role):
                step(self, units, index)
            index += 1

    def _place(self, units: list[Unit], index: int, stop: int) -> int:
        run = self.places.read(units, index, stop)
        owner = noun_after(units, run.stop) if run.stop < stop else at(units, len(units))
        is_theirs = owner.role in ("finding", "feature") or at(units, run.stop).role == "descriptor" and index > 0
        is_theirs &= not self._follows_preposition(units, index) or owner.role == "finding"
        sites = [site for place in run.places for site in place.sites]
        if self.elsewhere or self.denied or is_theirs or not self.relation:
            self.phrase.nearby += sites
        elif self.relation == "near":
            self.traits.landmarks += sites
        elif self.relation == "into":
            self.traits.reach += run.places
        else:
            self.traits.places = refined(self.traits.places, run.places)
            self.phrase.each |= run.each
            self.phrase.cite(*units[index : run.stop])
        self.phrase.panels += "".join(unit.name for unit in units[index : run.stop] if unit.role == "panel")
        return run.stop

    @staticmethod
    def _follows_preposition(units: list[Unit], index: int) -> bool:
        return any(at(units, index - back).role in ("preposition", "relation") for back in (1, 2))

    def _enter_predicate(self) -> None:
        self.in_predicate = self.phrase.subject
        if self.phrase.definite:
            self.traits = self.phrase.said

    def verb(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        self._enter_predicate()
        self.elsewhere = False
        self.relation = unit.name if unit.role == "relation" else "in" if unit.name in ("seen", "be") else ""
        if unit.is_a("verb", "show", "showing") and index < self.phrase.first:
            self.relation = "in"
        self.phrase.cite(unit)

    def preposition(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        if unit.name in ("other", "except"):
            self.elsewhere = True
        elif unit.name == "with":
            self.relation = ""
            self.denied &= at(units, index - 1).role in ("verb", "negation")
        elif unit.name == "near":
            self.relation = "near"
        elif unit.name != "of" and (self.relation != "into" or at(units, index - 1).role in ("aside", "link")):
            self.relation = "in"
            self.denied &= at(units, index - 1).role in ("verb", "negation")

    def link(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        if unit.name in ("which", "comma", "colon") and index > self.phrase.head:
            self.traits = self.phrase.said
            self.in_main_clause &= unit.name != "which"
        if unit.name in ("plus", "made of", "including"):
            self.relation = ""
        elif unit.name == "and":
            self.relation = "" if at(units, index + 1).role not in ("preposition", "relation") else self.relation
        self.denied &= unit.name in ("or", "slash")

    def other_noun(self, units: list[Unit], index: int) -> None:
        # "In the renal allograft" still places the lesion.
        self.elsewhere |= units[index].role != "thing" or at(units, index - 1).role not in PLACE_ROLES
        self.phrase.unread_predicate |= self.in_predicate and units[index].role != "person"

    def figure_noun(self, units: list[Unit], index: int) -> None:
        self.elsewhere = False

    def word(self, units: list[Unit], index: int) -> None:
        if index == self.phrase.head + 1 and self.phrase.subject:
            self._enter_predicate()
        self.phrase.unread_predicate |= self.in_predicate and not self.elsewhere

    def descriptor(self, units: list[Unit], index: int) -> None:
        unit, following = units[index], at(units, index + 1)
        if index == self.phrase.head + 1:
            self._enter_predicate()
        while following.role in ("descriptor", "adjective", "side", "position"):
            index += 1
            following = at(units, index + 1)
        if not self.elsewhere and following.role not in ("site", "finding", "thing"):
            self.traits.describe(unit.name, unit.negated != self.denied)
            self.phrase.cite(unit)

    def landmark(self, units: list[Unit], index: int) -> None:
        is_theirs = self.elsewhere or noun_after(units, index).role in _OTHER_NOUNS
        (self.phrase.nearby if is_theirs else self.traits.landmarks).append(units[index].name)

    def size(self, units: list[Unit], index: int) -> None:
        is_distance = at(units, index + 1).is_a("preposition", "near", "in") and units[index].name != "bound"
        if not (self.elsewhere or self.traits.size or (is_distance and at(units, index + 1).name == "near")):
            self.traits.size = units[index].size

    def negation(self, units: list[Unit], index: int) -> None:
        unit, phrase = units[index], self.phrase
        if unit.name in ("no", "not"):
            self.denied = True
        if unit.name == "no" or self.elsewhere or index < phrase.head:
            return
        if unit.name == "not":
            applies = phrase.subject and self.in_main_clause and _denies_presence(units, index)
        else:
            applies = unit.name in ("absent", "ended", "removed") and noun_after(units, index + 1).role != "finding"
            applies &= not at(units, index - 1).is_a("negation", "not") and (self.in_main_clause or unit.name == "ended")
        if applies:
            phrase.negated, phrase.gone, self.denied = not phrase.negated or unit.name != "not", unit.name not in ("not", "absent"), False
            phrase.cite(unit)

    def cue(self, units: list[Unit], index: int) -> None:
        unit = units[index]
        if unit.is_a("doubt", "after") and not self.elsewhere:
            self.phrase.doubted = True
        elif unit.is_a("background", "unseen") and (self.phrase.subject or not self.elsewhere):
            self.phrase.background = "unseen"
        else:
            self.elsewhere |= unit.role == "background"
            return
        self.phrase.cite(unit)

    def panel(self, units: list[Unit], index: int) -> None:
        opens_next = at(units, index - 1).role == "link" and index + 2 >= len(units) > self.phrase.head + 1
        if not opens_next:
            self.phrase.panels += units[index].name

    def aside(self, units: list[Unit], index: int) -> None:
        inner = units[index].inner
        stated = next((unit for unit in inner if unit.is_a("count", "n is")), None)
        if stated and index <= self.phrase.head + 2:
            self.phrase.number = stated
            self.phrase.cite(stated)
        elif not self.elsewhere and any(unit.role in ("site", "size", "descriptor", "background") for unit in inner):
            walk = _Walk(self.phrase, self.phrase.said, self.places)
            walk.relation = self.relation
            walk.through(inner, 0, len(inner))
        elif any(unit.is_a("background", "unseen") for unit in inner) and self.phrase.subject:
            self.phrase.background = "unseen"


def _denies_presence(units: list[Unit], index: int) -> bool:
    """True of "are not seen" and "could not be shown", and false of "do not show enhancement"."""
    passive = at(units, index - 1).is_a("verb", "be")
    for unit in units[index + 1 : index + _MAX_LOOK_AHEAD]:
        if unit.is_a("verb", "seen"):
            return True
        if unit.is_a("verb", "show"):
            return passive and noun_after(units, index + 2).role != "descriptor" and at(units, index + 2).role != "descriptor"
        if unit.role not in ("filler", "adjective", "verb"):
            break
    return False


_STEPS = {
    "verb": _Walk.verb,
    "relation": _Walk.verb,
    "preposition": _Walk.preposition,
    "link": _Walk.link,
    **dict.fromkeys(_OTHER_NOUNS, _Walk.other_noun),
    **dict.fromkeys(("picture", "pointer", "modality"), _Walk.figure_noun),
    "word": _Walk.word,
    "descriptor": _Walk.descriptor,
    "landmark": _Walk.landmark,
    "size": _Walk.size,
    "negation": _Walk.negation,
    "doubt": _Walk.cue,
    "background": _Walk.cue,
    "panel": _Walk.panel,
    "aside": _Walk.aside,
}
