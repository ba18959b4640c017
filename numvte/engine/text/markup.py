"""Takes HTML and Markdown off a text. What they say of its layout is kept, as line breaks."""

import html
import re
from collections.abc import Iterator
from html.entities import html5

from numvte.engine.text.edits import Edit, EditedText
from numvte.engine.text.tex import tex_text
from numvte.engine.text.wordlist import WordList

NEW_ITEM, FORCED_BREAK, NEW_BLOCK = "\u2029", "\u2028", "\n\n"

_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};?|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,30};|nbsp|[gl]t(?![a-z]))")
_UNSHOWN = re.compile(
    r"""<!--(?:(?!<!--).)*?--> | <[!?](?:doctype|xml)[^<>]*> | <((?<!^<)s)\b[^<>]*>[^<]*</s>
    | <(script|style|del|strike|think)\b[^<>]*>(?:(?!<\2\b).)*?</\2>
    | <sup\b[^<>]*>(?:(?:</?(?:a|xref|span)\b[^<>]*>|[\d\s,;()\[\]\u2013-])+|[a-z](?:,[a-z])*)</sup>""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_SPECIAL_TOKEN = re.compile(r"<\|\w+\|>(?:assistant\n)?")
# A style sheet parts such neighbours on the page.
_BETWEEN_SPANS = re.compile(r"(?<=[a-z]{2})</span>(?=<span\b[^<>]*>[A-Z\d])")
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

_LINK = re.compile(
    r"""!?\[(?P<inner>[^\[\]]*)\]
    (?:\((?:\w+:|[#/.]|[\w-]+[./][a-z])(?:[^\s()]|\(\w+\))*(?:[ ]"[^"\n]*")?\) | (?<=[A-Za-z]\])\[\w{1,20}\])""",
    re.VERBOSE,
)
_FORMULA = re.compile(
    r"""\$(?:\\[A-Za-z]+|[<>])\$ | \${1,2}(?=[\w\\<>])[^$\n]{0,60}[^$\s]\${1,2}(?!\d)
    | \\\((?=[^()]{0,60}[\d\\][^)])[^()]{1,60}\\\) | (?<!\S)\\\[[ ]*\d+[ ]*\\\](?=[ ][a-z])""",
    re.VERBOSE,
)
_TEX_LAYOUT = re.compile(r"\\(?:(?:begin|end)\{\w+\}|(?P<item>item)\b)")
# What is left of a string that was written out as JSON, and never read back.
_STRING_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|(?:\\r)?\\n(?!(?:eq?|u|ot|ewline)\b)")
_FENCED_DATA = re.compile(r"\s*(?:```\w*\s*)?(?:\{\s*[\"']|\[\s*(?:\{\s*)?[\"']).*[\]}]\s*(?:```\s*)?", re.DOTALL)
_DATA_PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?P<mark>[\[\]{},])""")
# Converters escape the marks that they take for text. A lone one stays escaped, so that it pairs with no other.
_ESCAPED_EMPHASIS = re.compile(r"((?:\\[*_]){2,3})(?P<inner>[^\s\\](?:[^\\\n]{0,2000}[^\s\\])?)\1")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?P<inner>\w(?:[^=\n]*[^\s=])?)==(?![\w=])")
# A chat model's sources: "[[3]](#ref3)", "[oaicite:0]" and the like. Their numbers count nothing.
_CITED_SOURCE = re.compile(
    r"""\[\\?\[\d{1,3}\\?\]\]\([^\s()]+\) | \u3010\d[^\u3010\u3011\n]{0,200}\u3011
    | (?::contentReference)?\[(?:oaicite|cite|citation|web|source):[ ]?\d[\d, ]*\](?:\{index=\d+\})?""",
    re.VERBOSE,
)
_STRUCK = re.compile(r"~~[^~\n]+~~")
# A lone star is a mark on the figure, a footnote or a times sign: "(*)", "T2*", "*P < 0.05", "2*3 cm".
_EMPHASES = (
    re.compile(r"(?<![\w*\\])\*(?P<inner>[^\s*),;:](?:[^*]*[^\s*(\\])?)\*(?![^\W_]|\*(?!\*))"),
    re.compile(r"\*\*(?![Pp]\s?[<=])(?P<inner>[^\s*),;](?:[^*]|\*(?!\*)){0,2000}?\*?)(?<!\()\*\*(?!\*)"),
    re.compile(r"(?<![^\W_])(_{1,3})(?P<inner>[^\s_](?:[^_]*[^\s_])?)\1(?![^\W_])"),
    re.compile(r"(`{1,3})(?P<inner>[^`\n]+)\1"),
    re.compile(r"\\(?:text(?:bf|it|rm)?|emph|underline|boxed)\{(?P<inner>[^{}]*)\}"),
)
# A dictation template leaves its brackets round a whole statement: "Liver: [Two cysts]".
_TEMPLATE_FIELD = re.compile(r"\[(?:(?<=^.)|(?<=: .))(?P<inner>[^\[\]\n]*[a-z]{3}[^\[\]\n]{0,99})\](?=[. ]*\r?$)", re.M)
_ESCAPE = re.compile(r"\\(?=[*_#>~.+|\[\]()\n-])")
_RULE = re.compile(r"^[ \t]*(?:[-=_*|:][-=_*|: \t]{2,}|```\w*)\r?$", re.MULTILINE)
_HEADING = re.compile(
    r"^ {0,3}#{1,6}(?:[ \t]+|(?=[A-Z]))(?!of\b|\s)(?P<inner>[^\r\n]*[^\s#])[ \t#]*(?:\r?\n|\Z)", re.MULTILINE
)
_BARE_VALUE = re.compile(r"\s*\w+\.?[ \t]*\r?$", re.MULTILINE)
_QUOTED = re.compile(r"^[ \t]*(?:>[ \t]*)+", re.MULTILINE)
_ROW = re.compile(r"^(?:(?P<framed>[ \t]*\|.*\|[ \t]*\r?$)|.*? \| .*)", re.MULTILINE)
_CELL_BORDER = re.compile(r"\|[|\s]*")
ARROWS = "→↦⇒⇢⇨⟶⟹➔➙➛➜➝➞➟➠➡➢➤⮕▶►"
_ARROW = re.compile(rf"<?[-~\u2013\u2014]{{1,3}}>|<?={{1,2}}>(?!\d)|<-{{1,3}}(?=\s)|[{ARROWS}]")
_ANGLE_QUOTES = re.compile(r"<<|>>+")
_WORD_BEFORE = re.compile(r"([^\W_]+|\)) *$")
_WORD_AFTER = re.compile(r" *\w")


def strip_string_escapes(edited: EditedText) -> None:
    edited.replace(_STRING_ESCAPE, lambda escape: chr(int(escape[0][2:], 16)) if escape[0][1] == "u" else "\n")


def strip_html(edited: EditedText) -> None:
    """Entities go first, since a page that was escaped once too often still means its tags."""
    edited.replace(_ENTITY, _character)
    if "<" in edited.text:
        edited.replace(_UNSHOWN, "")
        edited.replace(_SPECIAL_TOKEN, NEW_BLOCK)
        edited.replace(_BETWEEN_SPANS, FORCED_BREAK)
        closed = {tag[2].lower() for tag in _TAG.finditer(edited.text) if tag[1] or tag["empty"]}
        edited.replace(_TAG, lambda tag: _tag(tag, closed))


def _tag(tag: re.Match[str], closed: set[str]) -> str | None:
    """Words in angle brackets that are no tag get round ones, lest ">" be read as a bound: "<none>", "<a cyst>"."""
    name = tag[2].lower()
    if name in closed or _TAGS.get(name) or (name in _TAGS and not tag["flag"]):
        return _TAGS.get(name, " ")
    is_inequality = tag["flag"] and tag.string[tag.end() : tag.end() + 1].isdecimal()
    return None if is_inequality else f"({tag[0][1:-1]})"


def strip_markdown(edited: EditedText, words: WordList) -> None:
    if _FENCED_DATA.fullmatch(edited.text):
        edited.replace(_DATA_PIECE, lambda piece: piece["mark"] and NEW_BLOCK)
    edited.replace(_RULE, NEW_BLOCK)
    edited.replace(_FORMULA, lambda formula: tex_text(formula[0]))
    edited.replace(_TEX_LAYOUT, lambda command: NEW_ITEM if command["item"] else NEW_BLOCK)
    edited.replace(_STRUCK, "")
    edited.replace(_CITED_SOURCE, "")
    for pattern in (_LINK, _ESCAPED_EMPHASIS, _HIGHLIGHT, *_EMPHASES, _EMPHASES[0]):
        edited.unwrap(pattern)
    edited.replace(_ESCAPE, "")
    edited.unwrap(_TEMPLATE_FIELD)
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
    rows = list(_ROW.finditer(text)) if "|" in text else []
    for row in rows:
        for number, border in enumerate(_CELL_BORDER.finditer(text, *row.span()), 0 if row["framed"] else 1):
            # In a lone line without a frame, the bars part statements: "No effusion | Liver cyst".
            parts_statements = len(rows) == 1 and not row["framed"] and text[border.end() :][:1].isupper()
            is_edge = number == 0 or border.end() == row.end() or parts_statements
            yield *border.span(), NEW_BLOCK if is_edge else ": " if number == 1 else ", "


def _arrow(arrow: re.Match[str], words: WordList) -> str:
    """Between words an arrow is a colon. It stays one sign after a number, and as a mark on the figure: "(→)"."""
    if arrow.string.startswith(arrow[0]) and "\n" not in arrow.string:
        return "•"  # a list that has lost its line breaks
    before = _WORD_BEFORE.search(arrow.string, max(arrow.start() - 40, 0), arrow.start())
    if not before or not _WORD_AFTER.match(arrow.string, arrow.end()):
        return "→"
    return "→" if words.role(before[1]) == "count" or words.is_in("unit", before[1]) else ":"
