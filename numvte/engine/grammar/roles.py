"""The roles that a rule can have: what the engine does with a phrase, and what a term may say about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MAIN = "main"


@dataclass(frozen=True, slots=True)
class Role:
    layer: str = MAIN
    """Phrases of one layer compete for the longest match. The other layers are looked up only where they can apply."""
    noun: bool = False
    """Whether the phrases also match in the plural."""
    attributes: Mapping[str, type] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    """The only term names that the engine understands, where they are fixed."""
    references: Mapping[str, str] = field(default_factory=dict)
    """For each attribute that names other terms, their role."""
    has_words: bool = True


# Where two roles of a layer hold the same phrase, the later role takes it.
ROLES: dict[str, Role] = {
    "thing": Role(noun=True),
    "finding": Role(noun=True, attributes={"mesh": str, "made_of": str}, references={"made_of": "lesion"}),
    "adjective": Role(),
    "technique": Role(noun=True),
    "modality": Role(noun=True, attributes={"is_a": list, "mesh": str, "site": str}, references={"is_a": "modality"}),
    "descriptor": Role(
        noun=True,
        attributes={"axis": str, "is_a": list, "type": str, "lacks": str},
        references={"is_a": "descriptor", "type": "lesion", "lacks": "descriptor"},
    ),
    "site": Role(
        noun=True,
        attributes={"within": list, "side": str, "mostly": str, "absent_from": list, "mesh": str},
        references={"within": "site", "mostly": "site", "absent_from": "site"},
    ),
    "position": Role(noun=True, attributes={"axis": str, "alone": str, "broad": bool, "median": bool}),
    "lesion": Role(
        noun=True,
        attributes={
            "is_a": list,
            "mesh": str,
            "implies": list,
            "site": str,
            "as_descriptor": str,
            "generic": bool,
            "component": bool,
            "material": bool,
            "by_site": bool,
            "only_in": list,
        },
        references={"is_a": "lesion", "implies": "descriptor", "as_descriptor": "descriptor", "only_in": "site"},
    ),
    "filler": Role(),
    "picture": Role(noun=True),
    "pointer": Role(noun=True),
    "person": Role(noun=True),
    "feature": Role(noun=True),
    "side": Role(names=("left", "right", "bilateral", "opposite", "same")),
    "verb": Role(names=("show", "showing", "seen", "be", "contain", "other")),
    "preposition": Role(names=("in", "of", "on", "near", "with", "except", "as", "by", "other")),
    "relation": Role(names=("in", "near", "into")),
    "link": Role(names=("and", "or", "comma", "slash", "colon", "break", "which", "including", "plus", "made of")),
    "determiner": Role(names=("a", "the", "another", "other", "all", "each", "any", "only", "total", "most", "also")),
    "pronoun": Role(names=("it", "they", "there", "others", "largest")),
    "quantifier": Role(attributes={"min": int, "max": int, "definite": bool}),
    "negation": Role(names=("no", "none", "not", "absent", "end of", "ended", "removal of", "removed")),
    "doubt": Role(names=("before", "after")),
    "reading": Role(names=("firm", "hedged", "lookalike")),
    "background": Role(names=("history", "origin", "unseen")),
    "spelling": Role("spelling"),
    "numeral": Role("numeral"),
    "ordinal": Role("ordinal"),
    "abbreviation": Role("abbreviation"),
    "shortening": Role("shortening"),
    "foreign": Role("foreign"),
    "bound": Role("bound", names=("at least", "more than", "at most", "fewer than", "about", "between", "n is")),
    "open_end": Role("open_end", names=("or more", "or fewer")),
    "joiner": Role("joiner", names=("times", "range", "list")),
    "unit": Role("unit", attributes={"mm": float, "ml": float, "percent": float}),
    "fraction": Role("fraction", noun=True),
    "roman": Role("roman"),
    "label": Role("label", noun=True, attributes={"graded": bool}),
    "panel": Role("panel", noun=True),
    "section": Role("section", noun=True, names=("findings", "impression", "background", "technique")),
    "prefix": Role("prefix", names=("inside", "near", "outside", "not", "left", "right")),
    "suffix": Role("suffix", noun=True),
    "aspect": Role("follower", noun=True),
    "host": Role("follower", noun=True),
    "node": Role("node", noun=True, names=("node", "diseased", "disease")),
    "cue": Role("cue"),
    "scope": Role("scope", names=("condition", "caveat", "turn", "affirmed", "rival", "harmless", "hedge")),
    "ending": Role("ending"),
    "word": Role("keyword", attributes={"alone": bool, "skippable": bool}),
    "name": Role("keyword", attributes={"symbol": str}),
    "phrase": Role("phrase", attributes={"cost": int, "open": bool}),
}
