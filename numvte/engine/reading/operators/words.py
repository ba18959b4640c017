"""What one word says of a phrase."""

from __future__ import annotations

from typing import TYPE_CHECKING

from numvte.engine.graph.scope import Place, Value, merged
from numvte.engine.logic.interval import SEVERAL, SOME, Interval
from numvte.engine.reading.operators.traits import place_in
from numvte.engine.reading.phrases import Phrase, Traits
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.words import Word
from numvte.engine.text.units import JUST_OVER, Size, Unit

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter

SHARES = {"most": Size(50 + JUST_OVER, 100, is_bound=True), "minority": Size(0, 50 - JUST_OVER, is_bound=True)}


def apply_word(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    word = reader.words[form.start]
    if word.keyword and word.keyword.role == "name":
        phrase.rules += (word.keyword.rule,)
        reader.apply(reader.meanings[word.keyword.name], phrase, traits)
    elif "PLACE" in word.symbols:
        place_in(reader, Form("in", (form,)), phrase, traits)
    else:
        phrase.marks.update(("comparative",) * (word.symbols[0] in ("LARGER", "SMALLER")))
        for unit in word.units:
            _apply_unit(reader, unit, word, phrase, traits)
            phrase.rules += unit.rule_ids


def _apply_unit(reader: Interpreter, unit: Unit, word: Word, phrase: Phrase, traits: Traits) -> None:
    role = unit.role
    if role == "descriptor":
        if unit.negated:
            traits.lacks = merged(traits.lacks, (unit.name,))
        elif phrase.plural and (others := _opposed(reader, unit.name, traits)):  # "benign and malignant tumors"
            traits.descriptors = tuple(name for name in traits.descriptors if name not in others)
            traits.options += (tuple(Traits(descriptors=(name,)) for name in (unit.name, *others)),)
        else:
            traits.descriptors = merged((unit.name,), traits.descriptors)
    elif role == "count":
        _set_number(reader, phrase, word, unit.count)
    elif role in ("determiner", "pronoun", "negation"):
        _determine(reader, unit, phrase)
    elif role == "size":
        _set_size(unit, phrase, traits)
    elif "SHARE" in word.symbols and phrase.kind == "ones" and phrase.head is word:
        phrase.share, phrase.plural = unit.size, True
    elif unit.size:
        traits.values += (Value(unit.name, number=unit.size),)
    elif role in ("lesion", "aspect"):
        phrase.types = (unit.name, *phrase.types) if role == "lesion" else phrase.types
    elif role == "landmark" and unit.negated:
        traits.outside += (Place((unit.name,)),)
    elif role == "landmark":
        traits.landmarks += (unit.name,)
    elif role == "doubt":
        phrase.marks.add("doubted")
    elif role in ("word", "finding", "thing") and reader.is_content(unit):
        traits.words = (reader.keys[unit.stop - 1], *traits.words)


def _opposed(reader: Interpreter, descriptor: str, traits: Traits) -> list[str]:
    return [name for name in traits.descriptors if reader.ontology.opposed("descriptor", (name,), (descriptor,))]


def _set_number(reader: Interpreter, phrase: Phrase, word: Word, count: Interval | None) -> None:
    unit = word.units[0]
    if phrase.number and count and not count.overlap(phrase.number):
        reader.leave_unread(word)
        return
    phrase.number = (count and phrase.number and count.overlap(phrase.number)) or count
    phrase.numeral = phrase.numeral or word
    if unit.term and unit.role == "count":
        phrase.marks.add("both" if unit.attribute("definite") else "single" if unit.name == "single" else "vague")
    if count == SOME and unit.term and phrase.head.units[0].plural:  # "some nodules"
        phrase.number = SEVERAL
    if phrase.number and (phrase.kind == "ones" or phrase.number.min > 1):
        phrase.plural |= phrase.number.max != 1


def _determine(reader: Interpreter, unit: Unit, phrase: Phrase) -> None:
    name = unit.name
    if name == "others":
        phrase.marks.update(("other", "the") if reader.keys[unit.first] == "the" else ("other",))
    elif name in SHARES:
        phrase.share = SHARES[name]
    elif not (name == "each" and reader.keys[unit.first] == "either"):
        phrase.marks.update((name, "same") if reader.keys[unit.stop - 1] == "same" else (name,))
    if reader.keys[unit.first] == "neither" and phrase.kind == "lesion" and not phrase.head.units[0].plural:
        phrase.marks.add("presumed")
    phrase.plural |= name in ("others", "they", "most") or (phrase.kind == "ones" and name in ("all", "each", "none"))
    phrase.plural |= phrase.kind == "ones" and reader.keys[unit.first] in ("these", "those")
    phrase.plural &= reader.keys[unit.first] != "this"
    if name == "another" and (ordinal := reader.grammar.layers["ordinal"].lookup(reader.keys[unit.stop - 1])):
        phrase.rank = int(ordinal.term.name) if ordinal.term.name.isdecimal() else 0


def _set_size(unit: Unit, phrase: Phrase, traits: Traits) -> None:
    if unit.items and unit.name != "range":
        traits.sizes += tuple(unit.items)
    elif traits.size and unit.size and phrase.plural and not (traits.size.is_bound or unit.size.is_bound):
        traits.sizes, traits.size = (traits.size, unit.size), None  # "6 mm on the right and 9 mm on the left"
    elif traits.sizes and unit.size and not unit.size.is_bound:
        traits.sizes += (unit.size,)
    elif traits.size is None or unit.size is None or not (traits.size.is_bound and unit.size.is_bound):
        traits.size = traits.size or unit.size
    else:
        traits.size = Size(max(traits.size.low, unit.size.low), min(traits.size.high, unit.size.high), is_bound=True)
