"""A lymph node is anatomy, until the words around it call it diseased."""

from numvte.engine.grammar import Grammar
from numvte.engine.mentions.modifiers import modifiers_start
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_DISEASED_NODE = "enlarged lymph node"


def promote_node(units: list[Unit], index: int, floor: int, tokens: Tokens, grammar: Grammar) -> None:
    """Make the unit at `index` a lesion, if it is a diseased node."""
    unit, nodes, keys = units[index], grammar.layers["node"], tokens.keys
    noun = nodes.lookup(keys[unit.stop - 1])
    if noun is None or noun.term.name == "diseased" or at(units, index + 1).role == "lesion":
        return
    if noun.term.name == "disease":
        unit.role, unit.name, unit.term, unit.plural = "lesion", _DISEASED_NODE, noun.term, True
        return
    start = modifiers_start(units, index, floor, tokens)
    is_governed = start > floor + 1 and units[start - 1].is_a("preposition", "of")  # "enlargement of the nodes"
    for modifier in units[start - 2 * is_governed : index + 2]:
        sign = nodes.lookup(keys[modifier.stop - 1])
        if sign and sign.term.name == "diseased" and not modifier.negated:
            unit.role, unit.name, unit.term, unit.plural = "lesion", _DISEASED_NODE, sign.term, noun.plural
            if is_governed and modifier is units[start - 2]:
                modifier.role = units[start - 1].role = "adjective"
