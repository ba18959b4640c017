r"""Simple TeX formulas as text: `$\ge 3$` is "≥ 3". A command that is not known stays as it is written."""

import re
from html.entities import html5

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_EXPONENT = re.compile(r"\^\s*(?:\{\s*(\d+)\s*\}|(\d))")
_LAYOUT = re.compile(r"\\(?:begin|end|hspace\*?)\{[^{}]*\}")
_PIECE = re.compile(r"\\([A-Za-z]+|.)|[${}^_~]|--+", re.DOTALL)
_STYLES = re.compile(
    r"(?:text|math)(?:rm|bf|bb|it|sf|tt|up|normal)?|[hm]box|boxed|rm|bf|bm|it|boldsymbol|varvec|emph|num"
    r"|ensuremath|operatorname|left|right|(?:display|text|script)style|[][()!]"
)
# HTML took most of its names for signs and Greek letters from TeX. These are the others.
_SIGNS = {
    **dict.fromkeys((",", ";", ":", " ", "\\", "quad", "qquad"), " "),
    **{"circ": "°", "cdot": "·", "to": "→", "neq": "≠", "approx": "≈", "upmu": "μ", "%": "%", "&": "&"},
    **{"textgreater": ">", "textless": "<", "textmu": "μ", "texttimes": "×", "textendash": "\u2013"},
}


def tex_text(source: str) -> str:
    """Publishers often wrap each formula in a whole document."""
    formula = source.rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0]
    formula = _EXPONENT.sub(lambda power: (power[1] or power[2]).translate(RAISED), _LAYOUT.sub(" ", formula))
    return _PIECE.sub(_text, formula).strip()


def _text(piece: re.Match[str]) -> str:
    if name := piece[1]:
        return "" if _STYLES.fullmatch(name) else _SIGNS.get(name) or html5.get(f"{name};") or f"{piece[0]} "
    return {"~": " ", "-": "\u2013"}.get(piece[0][0], "")
