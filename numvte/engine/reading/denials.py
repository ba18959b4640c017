"""Settles whether each phrase of a sentence is denied or doubted.

The tree says what a negation applies to. How far it reaches along a list, or through words that were not parsed, is
for the polarity stage to say.
"""

from bisect import bisect_left

from numvte.engine.logic.interval import ONE, Interval
from numvte.engine.reading.meaning import Interpreter
from numvte.engine.reading.phrases import LESIONS, LISTED, Phrase
from numvte.engine.reading.sentences import Sentence, Text
from numvte.engine.syntax.polarity import read_statuses, with_scope_words
from numvte.engine.text.units import Unit

# A denial that governs one of these links denies the relation, and not the lesions: "no flow in an aneurysm".
_PRESUPPOSING = ("inside", "beside", "like", "origin", "except", "versus")
_OF_SPECIMENS = frozenset(("photograph", "microscopy", "histology"))
# In units.
_MAX_CONTEXT = 200


def settle_polarity(phrases: list[Phrase], sentence: Sentence, text: Text, meaning: Interpreter) -> None:
    for phrase in phrases:
        if phrase.within:
            _push_negation(phrase, phrases)
    is_question = text.tokens.key(sentence.units[-1].stop) == "?"
    if "negation" in sentence.roles or "doubt" in sentence.roles:
        _apply_reach(phrases, sentence, text, meaning)
    for phrase in phrases:
        if "removed" in phrase.marks and _may_be_specimen(phrase, text, meaning):
            phrase.marks.discard("removed")
        organ = next((organ for organ in reversed(meaning.organs) if organ.first < phrase.first), None)
        if organ and phrase.negated and phrase.types and not (phrase.own.places or phrase.said.places):
            phrase.own.places = organ.own.places  # "the adrenal glands are normal, and no mass is seen"
        if (is_question and "asked" not in phrase.marks) or text.tokens.key(phrase.head.stop) == "?":
            phrase.marks.add("doubted")
        if phrase.link in ("either", "is", "may_be") and phrase.anchor and phrase.anchor.negated:
            phrase.marks.add("absent")
    for phrase in phrases:
        is_clause = phrase.link != "either" and not any(p.anchor is phrase and p.link == "either" for p in phrases)
        is_clause &= bool(phrase.marks & {"subject", "clause"})
        if (phrase.negated and not is_clause) or phrase.link in ("may_be", "is"):  # "no mass or cyst" denies both
            phrase.within = tuple(connective for connective in phrase.within if connective.operator != "or")


def _may_be_specimen(phrase: Phrase, text: Text, meaning: Interpreter) -> bool:
    """What was taken out is gone from a scan, and is the very subject of a photograph or a slide."""
    if text.is_report or phrase.whole or phrase.number or not phrase.types:
        return False
    images = (meaning.ontology.modalities(unit.name) for unit in text.units[:_MAX_CONTEXT] if unit.role == "modality")
    return all(kinds & _OF_SPECIMENS for kinds in images) and meaning.choices.takes_rival(
        phrase.span, "may be shown as a specimen"
    )


def _push_negation(phrase: Phrase, phrases: list[Phrase]) -> None:
    """ "Does not show a mass" is "shows no mass", and "not multiple" is "at most one"."""
    denial = next((connective for connective in reversed(phrase.within) if connective.operator != "or"), None)
    if denial is None:
        return
    others = [other for other in phrases if denial in other.within and other is not phrase and other.link != "either"]
    says_little = not (phrase.number or phrase.negated or phrase.compared or phrase.whole or phrase.share)
    is_plain = says_little and not phrase.marks & {"exclusive", "floated", "all", "each", "only", "evenly"}
    if denial.operator == "false":
        if not is_plain or phrase.definite or any(other.link not in ("", "has", "shows") for other in others):
            return
        phrase.marks.add("absent")
    elif phrase.link in _PRESUPPOSING or phrase.link in ("told", "about", "of_lesion") and phrase.definite:
        if phrase.anchor and phrase.anchor.kind in LESIONS and phrase.link != "versus":
            phrase.anchor.marks.add("denies relation")
    elif is_plain:
        phrase.marks.add("absent")
    elif phrase.number and phrase.number.max is None and phrase.number.min:
        phrase.number = Interval(0, phrase.number.min - ONE.min)
    else:
        return
    phrase.within = tuple(connective for connective in phrase.within if connective != denial)


def _apply_reach(phrases: list[Phrase], sentence: Sentence, text: Text, meaning: Interpreter) -> None:
    unsettled = [phrase for phrase in phrases if _is_in_reach(phrase)]
    if not unsettled:
        return
    start, stop = (bisect_left(text.units, n, key=_first) for n in (sentence.units[0].first, sentence.units[-1].stop))
    units = with_scope_words(text.units[start:stop], text.tokens.keys, meaning.grammar)
    statuses = read_statuses(units)
    for phrase in unsettled:
        status = statuses[max(bisect_left(units, phrase.head.first + 1, key=_first) - 1, 0)]
        if status == "absent":
            is_likely = not {"shown", "a"} <= phrase.marks
            if phrase.link in LISTED or is_likely != meaning.choices.takes_rival(
                phrase.span, "may or may not be denied"
            ):
                phrase.marks.add("absent")
                anchor = phrase.anchor
                if phrase.link in LISTED and anchor and anchor.kind in LESIONS and not phrase.own.places:
                    phrase.own.places = anchor.own.places if "named site" in anchor.marks else ()
        elif status is None:
            phrase.marks.add("history")
        elif status == "uncertain" and "doubt" in sentence.roles and phrase.link != "may_be":
            phrase.marks.add("doubted")


def _first(unit: Unit) -> int:
    return unit.first


def _is_in_reach(phrase: Phrase) -> bool:
    if phrase.negated or phrase.within and phrase.within[-1].operator != "or" or phrase.link in _PRESUPPOSING:
        return False
    is_settled = ("subject" in phrase.marks and phrase.link not in LISTED) or "holds" in phrase.marks
    return phrase.kind == "lesion" and not (phrase.definite or phrase.number or is_settled or "divided" in phrase.marks)
