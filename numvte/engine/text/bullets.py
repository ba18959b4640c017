"""Takes the bullets and numbers off a list's items, so that "1." is no count and "-" joins nothing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from numvte.engine.text.edits import Edit, EditedText
from numvte.engine.text.markup import NEW_ITEM
from numvte.engine.text.wordlist import WordList

_LINE_START = r"(?:^|(?<=[\r\u2028\u2029]))[ \t\xa0]*"
# For a set in a pattern: dots, arrows, ringed numbers, shapes and dingbats, Word's symbol fonts, and emoji.
BULLETS = "•‣⁃∙⋅·§»\u2190-\u21ff\u2460-\u24ff\u25a0-\u27bf\u2b00-\u2bff\uf020-\uf0ff\U0001f300-\U0001faff"
_DASHES = "\u2010-\u2015\u2212-"
_BULLET = re.compile(
    rf"{_LINE_START}(?:\d\u20e3|[{BULLETS}{_DASHES}]+|(?P<star>[*+])(?=[ \t]))[ \t]*(?=(?P<next>\w+|[^\s=:]))"
    r"|(?<![(\[])•(?=\s?[A-Z\d]|\s[a-z])(?<!\d•)"
    r'|(?<=[\s.])["”] (?=[A-Z])',  # what is left of a bullet when only its low byte is saved
    re.MULTILINE,
)
# A list that has lost its line breaks. At a line's start, a second dash would more often set off a value.
_RUN_IN_LIST = re.compile(
    rf"(?:{_LINE_START}(?=[{BULLETS}])|: )(?P<bullet>[{BULLETS}{_DASHES}]) [^\r\n\u2028\u2029]+", re.MULTILINE
)
_RUN_IN_BULLET = re.compile(rf"(?<!\S)(?:[{BULLETS}](?= \w)|(?<!\d )[{_DASHES}](?= [A-Z\d]))")
# These marks could also follow a count, so they number a list only in a row from 1.
_WEAK_NUMBER = re.compile(
    rf"{_LINE_START}(?:#(\d\d?)[:.]?|\[(\d\d?)\]|(\d\d?)(?: ?[:{_DASHES}]|(?=\t)))[ \t]+(?=[A-Z])", re.MULTILINE
)
_NUMBER = re.compile(
    rf"(?:(?P<line>{_LINE_START})|(?<=[.:;,])(?<!\d[.:,])[ \t]*|(?<=\d[.:;,])[ \t]+)"
    r"(?:(?P<n>\d{1,2})(?:\.\)?|\))|(?(line)\((?P<enclosed>\d{1,2})\)|(?!)))"
    r"(?(line)(?:[ \t]+(?=\S)|(?=[A-Za-z]{2}))|(?:[ \t]+(?=[A-Z\d])|(?=[A-Z])))",
    re.MULTILINE,
)
_ENDING = re.compile(r"([^\W_]*)([^\w\s]?)(\s*)$")
# Some exports write a comma for each line break: "FINDINGS:, No mass.,IMPRESSION:,1. Normal".
_AFTER_HEADING = re.compile(r": *,")
_COMMA_FOR_BREAK = re.compile(r"(?<=:) *,|(?<=\w\w\.) *,(?= *[A-Z]|\d)|,(?= *[A-Z][A-Z /]{2,40}:|\d\d?\. )")


def strip_bullets(edited: EditedText, words: WordList) -> None:
    if _AFTER_HEADING.search(edited.text):
        edited.replace(_COMMA_FOR_BREAK, "\n")
    edited.apply(_run_in_bullets(edited.text))
    edited.replace(_BULLET, lambda bullet: None if _is_legend(bullet, words) else NEW_ITEM)
    weak = [int(number[number.lastindex or 0]) for number in _WEAK_NUMBER.finditer(edited.text)]
    if len(weak) > 1 and all(number in (1, last + 1) for last, number in pairwise([0, *weak])) and weak[1] == 2:
        edited.replace(_WEAK_NUMBER, NEW_ITEM)
    edited.apply(_list_numbers(edited.text, words))


def _run_in_bullets(text: str) -> Iterator[Edit]:
    for line in _RUN_IN_LIST.finditer(text):
        found = _RUN_IN_BULLET.finditer(text, line.start("bullet"), line.end())
        bullets = [bullet for bullet in found if bullet[0] == line["bullet"] or bullet[0].isdigit()]
        if len(bullets) > 1:
            yield from ((*bullet.span(), NEW_ITEM) for bullet in bullets)


def _is_legend(bullet: re.Match[str], words: WordList) -> bool:
    """ "* marks the cyst" and "* P < 0.05" explain a sign."""
    following = bullet["next"] or ""
    return bool(bullet["star"]) and (
        following in ("p", "P") or (following.islower() and words.role(following) == "verb")
    )


def _list_numbers(text: str, words: WordList) -> Iterator[Edit]:
    """A number can also end a sentence: "Cysts: 1. Masses: 2.", or "in segment" and then "4. The" on the next line."""
    found = []
    for match in _NUMBER.finditer(text):
        ending = _ENDING.search(text, max(match.start() - 30, 0), match.start())
        word, mark, gap = ending.groups() if ending else ("", "", "")
        is_labelled = words.is_in("shortening", word) and mark == "." and word.lower() != "no"
        if not is_labelled and (mark or not (word.islower() and words.is_in("label", word))):
            found.append((match, int(match["n"] or match["enclosed"]), word, mark, gap))
    last = 0
    for index, (match, number, word, mark, gap) in enumerate(found):
        has_second = any(n == 2 and before != ":" for _, n, _, before, _ in found[index + 1 : index + 2])
        if match["line"] is None:
            opens = number == 1 and (has_second or (mark == ":" and words.is_in("section", word)))
            is_item = opens or (number == last + 1 > 1 and mark != ":")
        else:
            stands_apart = mark in (".", "!", "?") or not (word or mark) or gap.count("\n") > 1 or NEW_ITEM in gap
            opens = number == 1 and (has_second or bool(mark) or not words.is_in("label", word))
            is_item = stands_apart or opens or number == last + 1 > 1
        if is_item:
            last = number
            yield *match.span(), NEW_ITEM
