"""Decides whether a phrase speaks of earlier lesions again, or of new ones."""

from numvte.engine.graph.fit import Fitter, similar_size
from numvte.engine.graph.scope import Scope
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.discourse import Bearing, Discourse, Reference, Referent
from numvte.engine.text.units import VIEW_ROLES

COORDINATORS = ("and", "plus", "slash")
_MAY_REPEAT = "may repeat earlier lesions"
_MAY_BE_NEW = "may be further lesions"


def identify(phrase: Phrase, scope: Scope, following: Phrase | None, discourse: Discourse) -> Reference:
    """A phrase repeats the latest lesions that it can, unless the sentence sets it beside them."""
    fitter = discourse.fitter
    beside = {other.group for other in discourse.recent if _stands_beside(phrase, other, following, discourse)}
    possible = [other for other in discourse.recent if _is_possible(other, phrase, scope, fitter)]
    fitting = [other for other in possible if other.group not in beside]
    alike = [other for other in fitting if is_named_alike(other.group.scope, scope, fitter)]
    candidates = alike or [other for other in fitting if _may_be_renamed(other, phrase, scope, discourse)]
    if candidates:
        wholes = (other for other in candidates if not discourse.graph.whole(other.group))
        target = next((other for other in candidates if _agrees(other, phrase)), next(wholes, candidates[0]))
        return _reference_to(target, phrase, scope, bool(alike), discourse)
    is_listed = phrase.before.is_a("link", *COORDINATORS, "comma") or phrase.before.is_a("preposition", "with")
    is_sure = all(other.group.component or (is_listed and other.group in beside) for other in possible)
    return Reference(Bearing.NEW, "graph.distinct", guess="" if is_sure else _MAY_REPEAT)


def is_named_alike(first: Scope, second: Scope, fitter: Fitter) -> bool:
    return fitter.has_type(first, second) or fitter.has_type(second, first)


def rules_out(known: Scope, scope: Scope, phrase: Phrase, fitter: Fitter) -> bool:
    """Whether the phrase's type, place or size shows that it is not about the known lesions."""
    kinds, is_generic = fitter.ontology.kinds, fitter.ontology.is_generic
    pairs = [(a, b) for a in known.types if not is_generic(a) for b in scope.types if not is_generic(b)]
    # A text may give one tumor two names, but hardly as it introduces it.
    renamed = phrase.definite and any("tumor" in kinds(a) & kinds(b) for a, b in pairs)
    if pairs and not renamed and not any(a in kinds(b) or b in kinds(a) for a, b in pairs):
        return True
    # "Tumor extends into the orbit" says more of the tumor, as "the tumor" would.
    is_bare_subject = phrase.subject and not (phrase.determiners or phrase.number or phrase.plural or phrase.names_site)
    if not is_bare_subject and fitter.apart(known, Scope(places=tuple(phrase.own.places))):
        return True
    is_introduced = not (phrase.definite or phrase.plural)
    return bool(is_introduced and known.size and scope.size and not similar_size(known.size, scope.size))


def _reference_to(target: Referent, phrase: Phrase, scope: Scope, alike: bool, discourse: Discourse) -> Reference:
    """The two may differ in number, and then one is a part of the other."""
    is_title, agrees = discourse.is_title(target), _agrees(target, phrase)
    is_heading = is_title and not target.phrase.panels and (alike or agrees)
    guess = "" if phrase.definite or phrase.aspect or is_heading else _MAY_BE_NEW
    if phrase.definite and phrase.number and not (is_title and len(discourse.graph.roots) == 1):
        whole = discourse.graph.whole(target.group)
        if whole and target.group.count.below(phrase.stated):
            target = next((other for other in discourse.recent if other.group is whole), target)
        if target.group.count.below(phrase.stated):
            return Reference(Bearing.SUMMARY, "graph.summary", target)
        if phrase.stated.below(target.group.count):
            return Reference(Bearing.SUBSET, "graph.one_of", target, _MAY_BE_NEW)
    theirs = target.phrase
    is_announced = theirs.clause.sentence == 0 and not any(unit.role == "verb" for unit in theirs.lead + theirs.tail)
    if is_announced and phrase.number and phrase.stated.below(target.group.count):  # "Three cysts. A: two cysts…"
        return Reference(Bearing.SUBSET, "graph.enumeration", target)
    if agrees or phrase.aspect:
        return Reference(Bearing.SAME, "graph.same", target, guess)
    if phrase.plural:
        if is_title or target.phrase.is_bare:
            return Reference(Bearing.SAME, "graph.same", target, guess)
        if phrase.definite or alike:
            return Reference(Bearing.SUMMARY, "graph.summary", target, guess)
    elif phrase.is_bare and not discourse.ontology.is_generic(scope.types[-1]):  # the name of their disease
        return Reference(Bearing.SAME, "graph.same", target, guess)
    elif alike or is_title:
        return Reference(Bearing.SUBSET, "graph.one_of", target, guess)
    return Reference(Bearing.NEW, "graph.distinct", guess=_MAY_REPEAT)


def _agrees(other: Referent, phrase: Phrase) -> bool:
    return (other.group.count.max != 1) == phrase.plural


def _is_possible(other: Referent, phrase: Phrase, scope: Scope, fitter: Fitter) -> bool:
    known = other.group.scope
    is_other_component = other.group.component and known.types[-1] != scope.types[-1]
    return not is_other_component and not rules_out(known, scope, phrase, fitter)


def _may_be_renamed(other: Referent, phrase: Phrase, scope: Scope, discourse: Discourse) -> bool:
    """A mass may well be the tumor of another sentence. A nodule is seldom its mass, and a lymph node is neither."""
    if phrase.definite or phrase.aspect or discourse.is_title(other):
        return True
    if discourse.graph.whole(other.group):
        return False
    known, fitter = other.group.scope, discourse.fitter
    are_looks = all(map(discourse.ontology.is_generic, known.types + scope.types))
    is_node = "enlarged lymph node" in fitter.nature(scope).types | fitter.nature(known).types
    return _agrees(other, phrase) and not (are_looks or is_node or _says_also(phrase))


def _says_also(phrase: Phrase) -> bool:
    return "also" in phrase.determiners or any(unit.is_a("determiner", "also") for unit in phrase.lead + phrase.tail)


def _is_added(phrase: Phrase) -> bool:
    """True of "there is also a nodule", and false of "MRI also shows a nodule", which may be the same one."""
    return not phrase.definite and _says_also(phrase) and not any(unit.role in VIEW_ROLES for unit in phrase.lead)


def _stands_beside(phrase: Phrase, other: Referent, following: Phrase | None, discourse: Discourse) -> bool:
    """Whether the sentence sets the two side by side, so that they are different lesions."""
    theirs, before = other.phrase, phrase.before
    if _is_added(phrase) and not discourse.is_title(other):
        return True
    if theirs.clause.sentence != phrase.clause.sentence or phrase.aspect or theirs.aspect:
        return False
    is_last, same_clause = other is discourse.last, theirs.clause is phrase.clause
    is_title = discourse.is_title(other)
    if is_title and not (is_last and same_clause):
        return False
    if phrase.definite and not (is_last and same_clause and before.is_a("link", *COORDINATORS)):
        is_landmark = before.is_a("preposition", "near") or before.is_a("relation", "near")
        return is_last and is_landmark and phrase.types != theirs.types
    if before.is_a("link", "colon") or (phrase.clause.in_brackets and not theirs.clause.in_brackets):
        return False
    if before.is_a("link", "comma") and is_last and phrase.plural == theirs.plural:
        # An apposition, unless the list goes on.
        return bool(following and following.clause is phrase.clause and following.before.is_a("link", "and", "comma"))
    if before.role == "preposition":
        picks_one = before.name in ("in", "of", "by") and theirs.plural and not phrase.plural
        return same_clause and not picks_one and not (is_title and before.name in ("as", "in", "of"))
    if before.is_a("link", "break") and phrase.number and theirs.plural and not phrase.plural:
        return phrase.types != theirs.types  # "two nodules; one nodule is solid"
    if before.role == "verb":
        is_another_view = any(unit.role in VIEW_ROLES and unit.first > theirs.noun.first for unit in phrase.lead)
        return not (is_title or is_another_view)
    return True
