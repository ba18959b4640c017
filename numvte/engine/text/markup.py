"""Takes HTML and Markdown off a text. What they say of its layout is kept, as line breaks."""

import html
import re
from collections.abc import Iterator
from html.entities import html5

from numvte.engine.text.edits import Edit, EditedText
from numvte.engine.text.tex import tex_text
from numvte.engine.text.wordlist import WordList

NEW_ITEM, FORCED_BREAK, NEW_BLOCK = "\u2029", "\u2028", "\n\n"

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,30};|nbsp)")
_UNSHOWN = re.compile(
    r"""<!--[^<]*?--> | <[!?](?:doctype|xml)[^<>]*> | <(script|style|del|strike|(?<!^<)s)\b[^<>]*>[^<]*</\1>
    | <sup\b[^<>]*>(?:</?(?:a|xref)\b[^<>]*>|[\d\s,\[\]\u2013-])+</sup>""",
    re.VERBOSE | re.IGNORECASE,
)
_TAG = re.compile(
    r"""(?<!<)<(/?)([A-Za-z][\w:-]*)
    (?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|\s+(?P<flag>[a-z-]+))*\s*(?P<empty>/?)>""",
    re.VERBOSE,
)
_INLINE_TAGS = "a abbr b big bold cite code em font i ins italic mark q s sc small span strong sub sup tt u wbr xref"
_BLOCK_TAGS = (
    "article blockquote body caption dd div dl dt figcaption figure h1 h2 h3 h4 h5 h6 head hr html ol p pre section "
    "table tbody thead title tr ul"
)
_TAGS = {
    **dict.fromkeys(_INLINE_TAGS.split(), ""),
    **dict.fromkeys(_BLOCK_TAGS.split(), NEW_BLOCK),
    **{"br": FORCED_BREAK, "li": NEW_ITEM, "img": " ", "input": " ", "td": "|", "th": "|"},
}

_LINK = re.compile(r"!?\[(?P<inner>[^\[\]]*)\]\((?:\w+:|[#/.]|[\w-]+[./][a-z])[^\s()]*(?: \"[^\"\n]*\")?\)")
_FORMULA = re.compile(
    r"\${1,2}(?=[\w\\<>])[^$\n]{0,60}[^$\s]\${1,2}(?!\d)|\\\((?=[^()]{0,60}[\d\\][^)])[^()]{1,60}\\\)"
)
_STRUCK = re.compile(r"~~[^~\n]+~~")
# A lone star is a mark on the figure, a footnote or a times sign: "(*)", "T2*", "*P < 0.05", "2*3 cm".
_EMPHASES = (
    re.compile(r"(?<![\w*\\])\*(?P<inner>[^\s*),;:](?:[^*]*[^\s*(\\])?)\*(?![^\W_]|\*(?!\*))"),
    re.compile(r"\*\*(?![Pp]\s?[<=])(?P<inner>[^\s*),;](?:[^*]|\*(?!\*)){0,2000}?\*?)(?<!\()\*\*(?!\*)"),
    re.compile(r"(?<![^\W_])(_{1,3})(?P<inner>[^\s_](?:[^_]*[^\s_])?)\1(?![^\W_])"),
    re.compile(r"(`{1,3})(?P<inner>[^`\n]+)\1"),
    re.compile(r"\\(?:text(?:bf|it|rm)|emph|underline)\{(?P<inner>[^{}]*)\}"),
)
_ESCAPE = re.compile(r"\\(?=[*_#>~.+|\[\]()\n-])")
_RULE = re.compile(r"^[ \t]*(?:[-=_*|:][-=_*|: \t]{2,}|```\w*)\r?$", re.MULTILINE)
_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+(?!of\b|\s)(?P<inner>[^\r\n]*[^\s#])[ \t#]*(?:\r?\n|\Z)", re.MULTILINE)
_BARE_VALUE = re.compile(r"\s*\w+\.?[ \t]*\r?$", re.MULTILINE)
_QUOTED = re.compile(r"^[ \t]*(?:>[ \t]*)+", re.MULTILINE)
_ROW = re.compile(r"^[ \t]*\|.*\|[ \t]*\r?$", re.MULTILINE)
_CELL_BORDER = re.compile(r"\|[|\s]*")
_ARROW = re.compile(r"<?[-\u2013\u2014]{1,3}>|<?={1,2}>(?!\d)|<-{1,3}(?=\s)|[→⇒⟶⟹➔➜➝➞➡]")
_ANGLE_QUOTES = re.compile(r"<<|>>+")
_WORD_BEFORE = re.compile(r"([^\W_]+|\)) *$")
_WORD_AFTER = re.compile(r" *\w")


def strip_html(edited: EditedText) -> None:
    """Entities go first, since a page that was escaped once too often still means its tags."""
    edited.replace(_ENTITY, _character)
    if "<" in edited.text:
        edited.replace(_UNSHOWN, "")
        closed = {tag[2].lower() for tag in _TAG.finditer(edited.text) if tag[1] or tag["empty"]}
        edited.replace(_TAG, lambda tag: _tag(tag, closed))


def _tag(tag: re.Match[str], closed: set[str]) -> str | None:
    """Words in angle brackets that are no tag get round ones, lest ">" be read as a bound: "<none>", "<a cyst>"."""
    name = tag[2].lower()
    if name in closed or _TAGS.get(name) or (name in _TAGS and not tag["flag"]):
        return _TAGS.get(name, " ")
    return None if tag.string[tag.end() : tag.end() + 1].isdecimal() else f"({tag[0][1:-1]})"


def strip_markdown(edited: EditedText, words: WordList) -> None:
    edited.replace(_RULE, NEW_BLOCK)
    edited.replace(_FORMULA, lambda formula: tex_text(formula[0]))
    edited.replace(_STRUCK, "")
    for pattern in (_LINK, *_EMPHASES, _EMPHASES[0]):
        edited.unwrap(pattern)
    edited.replace(_ESCAPE, "")
    edited.apply(_quote_marks(edited.text))
    edited.apply(_headings(edited.text))
    edited.apply(_cell_borders(edited.text))
    edited.replace(_ARROW, lambda arrow: _arrow(arrow, words))
    edited.replace(_ANGLE_QUOTES, " ")


def _character(entity: re.Match[str]) -> str | None:
    return html.unescape("&" + entity[1]) if entity[1][0] == "#" else html5.get(entity[1])


def _quote_marks(text: str) -> Iterator[Edit]:
    """In "> 3 nodules" and ">two" the sign is a bound, unless it quotes another line as well."""
    marks = list(_QUOTED.finditer(text))
    following = ((mark[0][-1], text[mark.end() : mark.end() + 1]) for mark in marks)
    if any(not (after.isdecimal() or after == "=" or (last == ">" and after.islower())) for last, after in following):
        yield from ((*mark.span(), "") for mark in marks)


def _headings(text: str) -> Iterator[Edit]:
    for heading in _HEADING.finditer(text):
        yield heading.start(), heading.start("inner"), NEW_BLOCK
        if heading.end("inner") < heading.end():
            is_field = heading["inner"][-1].isalpha() and _BARE_VALUE.match(text, heading.end())
            yield heading.end("inner"), heading.end(), ":\n" if is_field else NEW_BLOCK


def _cell_borders(text: str) -> Iterator[Edit]:
    """A table's row reads as a field: "| Liver | 2 cysts | 5 mm |" is "Liver: 2 cysts, 5 mm"."""
    for row in _ROW.finditer(text):
        for number, border in enumerate(_CELL_BORDER.finditer(text, *row.span())):
            is_edge = number == 0 or border.end() == row.end()
            yield *border.span(), NEW_BLOCK if is_edge else ": " if number == 1 else ", "


def _arrow(arrow: re.Match[str], words: WordList) -> str:
    """Between words an arrow is a colon. It stays one sign after a number, and as a mark on the figure: "(→)"."""
    before = _WORD_BEFORE.search(arrow.string, max(arrow.start() - 40, 0), arrow.start())
    if not before or not _WORD_AFTER.match(arrow.string, arrow.end()):
        return "→"
    return "→" if words.role(before[1]) == "count" or words.is_in("unit", before[1]) else ":"
