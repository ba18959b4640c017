"""Undoes what typesetting leaves in copied text: invisible characters, ligatures, hyphenation and citation numbers."""

import re
import unicodedata
from collections.abc import Iterator

from numvte.engine.text.edits import Edit, EditedText
from numvte.engine.text.wordlist import WordList

# Shorter pieces are too often words by chance.
_MIN_WORD = 4
_MAX_PIECES = 20
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_ODD_APOSTROPHE = re.compile("[\xb4\u02bc]")
_INVISIBLE = re.compile(
    r"\xad[ \t]*\r?\n\s*|"
    r"[\0\xad\u034f\u061c\u180b-\u180e\u200c-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]+"
)
# What OCR and PDFium give for the hyphen at a line's end, and a soft one whose line was joined to the next.
_ODD_HYPHEN = re.compile(
    r"[¬\xad\x02\ufffe](?<=[^\W\d_].)(?:(?= [a-z])|(?<=¬)(?=\r?\n)|(?<![¬\xad])(?P<joined>)(?=[a-z]))"
)
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
_ZERO_WIDTH_SPACE = re.compile("\u200b+")
_ZERO_WIDTH_RUN = re.compile(r"[\w\u200b]+")
# Apple's fonts keep "fi" and "fl" among the private characters.
_LIGATURE = re.compile("([\ufb00-\ufb06\uf001\uf002])((?<!\ufb00)\\s+(?=[a-z]))?")
_PRIVATE_LIGATURES = {"\uf001": "fi", "\uf002": "fl"}
_GAP_AFTER_F = re.compile(r"f (?<!\bof )(?=[filt])")
_GAP_AT_LIGATURE = re.compile(r"[Ff](?:[fil] |(?<=[a-z] f)[fil])")
_BREAKING_HYPHEN = re.compile(
    r"[-\u2010\u2011](?<=[^\W_].)(?:[ \t]*(?P<line>\r\n?|\n)[ \t]*| )(?=(?P<right>[^\W\d_]+|\d))"
)
# Any other gap at a dash: a page's end, a forced break, or none, where the lines were joined.
_DASH_IN_WORD = re.compile(r"[-\u2010-\u2013](?:(?<=[A-Za-z].)\s*|(?<=[a-z] .)[ \t]*\r?\n)(?=(?P<right>[a-z]{2,}))")
_WORD = re.compile(r"[^\W_]*")
_NEXT_WORD = re.compile(r" ?([^\W\d_]+|%)")

_SOURCES = r"\d{1,3}(?:[,\u2013-]\d{1,3}){0,9}"
_FUSED = re.compile(rf"(?<=[a-z]{{3}}|[A-Z]{{2}}[A-Zs]){_SOURCES}(?:(?:, \d{{1,3}})+(?=[.;)]|$))?(?!\w|\.\d|-[^\W\d])")
_AFTER_STOP = re.compile(rf"(?<=[a-z)][.,;]){_SOURCES}(?=[\s\"”»]|$)")
_AFTER_BRACKET = re.compile(rf"\)(?<=[a-z]{{3}}.){_SOURCES}(?= )")
_CARET = re.compile(rf"\^(?<=[a-z]{{2}}[a-z).,].)(?:\{{{_SOURCES}\}}|{_SOURCES}\^?)")
_BRACKETED = re.compile(r"\[\^?\d{1,3}(?:(?:\]?(?:, ?|[\u2013-])\[?|\]\[)\d{1,3}){0,9}\]")
_RAISED = re.compile(r"[⁰¹²³⁴-⁹]{1,3}(?:[,\u2013⁻-][⁰¹²³⁴-⁹]{1,3})+")
_SENTENCE_START = re.compile(r"\W*$|\s+[A-Z](?:[a-z]|\s)|\s*\n")


def strip_invisible(edited: EditedText, words: WordList) -> None:
    edited.text = _ODD_SPACE.sub(" ", edited.text)  # one for one, so the offsets hold
    edited.text = _ODD_APOSTROPHE.sub("'", edited.text)
    edited.replace(_ODD_HYPHEN, lambda hyphen: "-" if hyphen["joined"] is None else "-\n")
    edited.replace(_INVISIBLE, "")
    edited.replace(_COLOR_CODE, "")
    if "\u200b" in edited.text:
        edited.apply(_zero_width_spaces(edited.text, words))
    edited.replace(_LIGATURE, _letters)


def _letters(ligature: re.Match[str]) -> str:
    return (_PRIVATE_LIGATURES.get(ligature[1]) or unicodedata.normalize("NFKC", ligature[1])) + " " * bool(ligature[2])


def _zero_width_spaces(text: str, words: WordList) -> Iterator[Edit]:
    """One may stand inside a word, or be all that parts two."""
    for run in _ZERO_WIDTH_RUN.finditer(text):
        if "\u200b" in run[0]:
            spaces = list(_ZERO_WIDTH_SPACE.finditer(text, *run.span()))
            cuts = _word_ends(_ZERO_WIDTH_SPACE.split(run[0]), words)
            yield from ((*space.span(), " " if number in cuts else "") for number, space in enumerate(spaces, 1))


def _word_ends(pieces: list[str], words: WordList) -> set[int]:
    """How many pieces come before each word's end, if the longest known words take them all."""
    cuts: set[int] = set()
    done = 0
    while done < len(pieces):
        joined = ((stop, "".join(pieces[done:stop])) for stop in range(min(done + _MAX_PIECES, len(pieces)), done, -1))
        done = next((stop for stop, word in joined if _is_word(word, words)), 0)
        if not done:
            return set()
        cuts.add(done)
    return cuts


def _is_word(word: str, words: WordList) -> bool:
    return word.isdecimal() or (words.knows(word) and (len(word) >= _MIN_WORD or bool(words.role(word))))


def join_ligatures(edited: EditedText, words: WordList) -> None:
    """A PDF can leave a space on either side of one: "fi ve", "calci fi ed"."""
    edited.replace(_GAP_AFTER_F, lambda gap: "f" if _parts_word(gap.string, gap.end() - 1, gap.end(), words) else None)
    if not _GAP_AT_LIGATURE.search(text := edited.text):
        return
    spaces = {space for found in _GAP_AT_LIGATURE.finditer(text) for space in _inner_spaces(text, found.start(), words)}
    if spaces:
        edited.apply((space, space + 1, "") for space in sorted(spaces))


def _parts_word(text: str, start: int, end: int, words: WordList) -> bool:
    """Whether the pieces on both sides of a gap make a word together, and the second is none by itself."""
    left, right = word_before(text, start), _word_at(text, end)
    return words.knows(left + right) and not words.knows(right)


def _inner_spaces(text: str, ligature: int, words: WordList) -> list[int]:
    start, end = ligature - len(word_before(text, ligature)), ligature + len(_word_at(text, ligature))
    middle = text[start:end].lower()
    if words.knows(middle) and len(middle) > 2:
        return []
    is_bare = middle in ("fi", "fl", "ff", "ffi", "ffl")
    before = word_before(text, start - 1) if (is_bare or start == ligature) and text[start - 1 : start] == " " else ""
    after = _word_at(text, end + 1) if middle.endswith(("fi", "fl", "ff")) and text[end : end + 1] == " " else ""
    for left, right in ((before, after), ("", after), (before, "")):
        if (left or right) and words.knows(left + middle + right):
            return [space for space, piece in ((start - 1, left), (end, right)) if piece]
    # Hardly an English word ends in "fi" or "fl".
    return [end] if after.islower() and middle.endswith(("fi", "fl")) and not words.role(after) else []


def join_hyphenated(edited: EditedText, words: WordList) -> None:
    if "- " in edited.text or not edited.text.isprintable() or not edited.text.isascii():
        edited.replace(_BREAKING_HYPHEN, lambda hyphen: _hyphen(hyphen, words))
    edited.apply(_dashes_in_words(edited.text, words))


def _dashes_in_words(text: str, words: WordList) -> Iterator[Edit]:
    for dash in _DASH_IN_WORD.finditer(text):
        start = dash.start() - (text[dash.start() - 1] == " ")
        if _parts_word(text, start, dash.end(), words):
            yield start, dash.end(), ""


def _hyphen(hyphen: re.Match[str], words: WordList) -> str | None:
    """Nothing if it only broke a word, and "-" if it joins a compound: "nod-ules", "well-defined"."""
    left, right = word_before(hyphen.string, hyphen.start()), hyphen["right"]
    known = [piece for piece in (left, right) if words.knows(piece)]
    if (left + right).isalpha() and words.knows(left + right):
        return "" if hyphen["line"] or len(known) < 2 else None
    if not hyphen["line"] or (right.istitle() and left.islower()) or words.role(right) == "link":
        return None
    if not (left + right).isalpha() or left.isupper() != right.isupper():
        return "-"
    has_word = min(len(left), len(right)) >= _MIN_WORD and bool(known)
    return "-" if (len(known) == 2 or has_word) and not words.is_in("suffix", right) else ""


def strip_citations(edited: EditedText, words: WordList) -> None:
    """Numbers that cite sources: "cysts12", "cysts.3,4 The", "cysts [5]"."""
    edited.replace(_RAISED, "")
    edited.replace(_CARET, "")
    edited.replace(_AFTER_BRACKET, lambda number: ")" if _is_followed_by_link(number, words) else None)
    edited.apply(_fused_numbers(edited.text, words))
    edited.replace(_AFTER_STOP, lambda number: "" if _cites_after_stop(number, words) else None)
    edited.replace(_BRACKETED, lambda number: "" if _cites_in_brackets(number, words) else None)


def _fused_numbers(text: str, words: WordList) -> Iterator[Edit]:
    for number in _FUSED.finditer(text):
        word, following = word_before(text, number.start()), _next_word(number)
        # A gene's name ends in a number too: "BRCA1", "Smad2".
        is_known = words.knows(word) and (len(word) >= _MIN_WORD or not word.isupper())
        is_word = word.isalpha() and (is_known or (word.islower() and len(word) > _MIN_WORD))
        if not is_word or words.knows(word + number[0]):
            continue
        is_label = words.is_in("label", word) and (word.istitle() or words.role(word) not in ("picture", "person"))
        if is_label or words.is_in("unit", following) or (following and words.leads_on(word)):
            # Only a space is missing: "segment7", "with2 cysts".
            yield number.start() - 1, number.start(), word[-1] + " "
        else:
            yield *number.span(), ""


def _cites_after_stop(number: re.Match[str], words: WordList) -> bool:
    text, stop = number.string, number.start() - 1
    word = word_before(text, stop)
    if words.is_in("shortening", word) or (word.istitle() and words.is_in("label", word)) or len(word) == 1:
        return False
    if text[stop] in ",;":
        return _is_followed_by_link(number, words) and not words.is_in("label", word)
    return _SENTENCE_START.match(text, number.end()) is not None


def _is_followed_by_link(number: re.Match[str], words: WordList) -> bool:
    """Before "and" or "the", a number counts nothing."""
    return words.role(_next_word(number)) in ("link", "determiner")


def _cites_in_brackets(number: re.Match[str], words: WordList) -> bool:
    """A dictation template puts its values in such brackets: "There are [2] cysts of [5] mm", "Cysts: [2]"."""
    before = number.string[max(number.start() - 40, 0) : number.start()].rstrip(" ")
    following = _next_word(number)
    if not before or before[-1] in ":=\n" or words.is_in("unit", following):
        return False
    word = word_before(before, len(before))
    is_counted = (
        number.string[number.start() - 1] == " "
        and following.islower()
        and words.role(following) in ("lesion", "descriptor", "site", "side")
    )
    return not is_counted and not words.leads_on(word)


def word_before(text: str, end: int) -> str:
    return _word_at(text[max(end - 40, 0) : max(end, 0)][::-1], 0)[::-1]


def _word_at(text: str, start: int) -> str:
    found = _WORD.match(text, start, start + 40)
    return found[0] if found else ""


def _next_word(number: re.Match[str]) -> str:
    found = _NEXT_WORD.match(number.string, number.end())
    return found[1] if found else ""
