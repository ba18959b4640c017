"""Finds phrases that say what counted lesions are: "consistent with metastases", "the mass was a lipoma"."""

from numvte.engine.mentions.phrase import Phrase
from numvte.engine.resolution.discourse import Discourse
from numvte.engine.text.units import at


def is_interpretation(phrase: Phrase, discourse: Discourse) -> bool:
    host, neighbor = discourse.host or discourse.last, discourse.neighbor(phrase)
    if host is None:
        return False
    is_diagnosis = bool(phrase.types) and not discourse.ontology.is_generic(phrase.types[-1])
    if phrase.reading or (is_diagnosis and phrase.doubted and phrase.first == 1):  # "May be granulomas."
        # In "the thickening represents metastases", the cue is about something that was no lesion phrase.
        has_other_subject = any(unit.role in ("finding", "descriptor") for unit in phrase.lead)
        if host.phrase.clause.sentence == phrase.clause.sentence or not has_other_subject:
            return True
    if not phrase.types or neighbor is None or neighbor.phrase.clause is not phrase.clause:
        return False
    before = phrase.before
    if before.is_a("verb", "showing"):  # "two masses, indicating recurrent carcinoma"
        lead = phrase.lead
        is_set_off = before in lead and at(lead, lead.index(before) - 1).is_a("link", "comma")
        return is_diagnosis and is_set_off and not phrase.number
    return phrase.renames(neighbor.phrase) or (before.is_a("link", "or") and not phrase.number)
