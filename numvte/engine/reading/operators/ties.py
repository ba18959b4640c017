"""The operators that tie one phrase to another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from numvte.engine.graph.scope import ANY_LESION, merged, refined
from numvte.engine.reading.operators.registry import operator
from numvte.engine.reading.phrases import LESIONS, Phrase, Traits, Unread
from numvte.engine.syntax.forms import Form

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter

_LINKS = ("has", "shows", "told", "inside", "beside", "of_lesion", "origin", "about", "is", "may_be", "like", "except")
_PRESENTING = ("has", "shows", "told")


def lend_place(holder: Phrase, phrase: Phrase) -> None:
    """In "the liver contains a cyst", the subject gives the place."""
    if places := holder.own.places or holder.said.places:
        phrase.own.places = refined(places, phrase.own.places)
        phrase.own.any_place |= holder.own.any_place or len(holder.within) > len(phrase.within)
        phrase.marks |= holder.marks & {"per place"}
        phrase.marks.add("lent place")
        phrase.bearers = holder.bearers
        phrase.rules += holder.rules


@operator(*_LINKS)
def _link(reader: Interpreter, form: Form, holder: Phrase, traits: Traits) -> None:
    link = form.name
    is_inside = link == "inside" and "FROM" not in reader.words[form.start].symbols
    if reader.is_loose and link in ("of_lesion", "inside", "beside", "has"):
        link = "about" if link != "has" else "told"
    if link == "inside" and "FROM" in reader.words[form.start].symbols:
        link = "origin"
    found = reader.attached(form.arguments[0], holder, link)
    if not found:
        holder.unread += (Unread("event", reader.words[form.start : form.stop], reader.subject is holder),)
    if link in ("told", "beside", "inside") and holder.kind in LESIONS:
        holder.marks.update(("related", "flanks") if link == "beside" else ("related",))
    for phrase in found if is_inside else ():
        phrase.marks.add("holds")
    if found and holder.kind in LESIONS:
        holder.marks.update(("holder",) * (link in ("has", "shows", "is")))
        is_loosely_inside = is_inside and found[0].types != holder.types
        if link == "inside" or ((link == "of_lesion" or is_loosely_inside) and found[0].definite):
            holder.container = found[0]
    for phrase in () if holder.kind in LESIONS else found:
        if link in _PRESENTING and (holder.kind != "person" or link == "shows"):
            phrase.marks.add("shown")
        if holder.kind in ("thing", "person") and link != "of_lesion" or holder.kind == "thing":
            phrase.lead = (holder.first, phrase.first)
        if link in ("shows", "is") and holder.kind in ("thing", "view") and reader.names_pathology(holder):
            phrase.marks.add("pathology")
        if holder.kind == "person" and link in ("has", "is"):
            phrase.marks.add("patient's")
        if holder.kind != "view" and link in (*_PRESENTING, "is", "may_be"):
            if phrase is found[0] or not reader.fitter.apart(
                holder.own.scope(ANY_LESION), phrase.own.scope(ANY_LESION)
            ):
                lend_place(holder, phrase)
            phrase.marks.update(("per place",) * ("floated" in holder.marks))  # "the ribs each contain one"
            if holder.negated and not phrase.definite:
                phrase.marks.add("absent")
        if holder.kind == "thing" and link == "has" and reader.subject is holder:  # "the foo contains a cyst"
            subject = [word for word in reader.words[: form.start] if word.first >= holder.first]
            phrase.unread += (Unread("aside", subject, False),) if subject else ()
        if link in ("of_lesion", "inside") and holder.kind == "view":  # "CT shows enhancement of the mass"
            phrase.said.descriptors, phrase.said.lacks = traits.descriptors, traits.lacks
        elif link in ("of_lesion", "inside") and holder.negated:  # "no enhancement of the mass"
            phrase.said.lacks = merged(phrase.said.lacks, holder.own.descriptors)
        elif link in ("of_lesion", "inside", "is", "may_be"):
            phrase.said.descriptors = merged(phrase.said.descriptors, holder.own.descriptors)
            phrase.said.size = phrase.said.size or (holder.own.size if link in ("is", "may_be") else None)


@operator("listed", "among")
def _beside_it(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """Further lesions after a predicate: "against two in the spleen", "including two that enhance"."""
    for other in reader.attached(form.arguments[0], phrase, "list" if form.name == "listed" else "members"):
        other.marks.update(("member",) * (form.name == "among"))


@operator("seen_on", "case")
def _frame(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """An image, or a phrase about something else, that is read for what it holds."""
    reader.attached(form.arguments[0], phrase, "about")
    if form.name == "seen_on":
        phrase.marks.add("viewed")
        phrase.unread += (Unread("view", reader.words[form.start : form.stop], reader.subject is phrase),)
