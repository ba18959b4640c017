"""Each kind of damage, done at random to captions, leaves their tokens as they were."""

import html
import json
import re
import textwrap
from pathlib import Path
from random import Random

import pytest

from numvte.engine.text.tokens import tokenize

ROOT = Path(__file__).parents[2]
NOUN = r"\b(?:cyst|nodule|lesion|tumor|polyp|stone)s?(?=[ ,.])(?![ ,.]*\d)"
KNOWN = rf"(?<![\w-])(?:{NOUN}|metastas[ie]s|multiple|three|hepatic|pulmonary|bilateral|showing)(?![\w-])"
WORD = r"(?<!\S)(?:[A-Za-z]+|\d+)(?=[ ,]|\.$)"


def some(pattern, change):
    return lambda text, random: re.sub(pattern, lambda m: change(m[0], random) if random.random() < 0.5 else m[0], text)


def inside(*marks):
    def change(word, random):
        cut = random.randrange(2, len(word) - 1)
        return word[:cut] + random.choice(marks) + word[cut:]

    return change


def one_of(*forms):
    return lambda text, random: random.choice(forms).format(text)


def tagged(text, random):
    words = some(WORD, one_of("<b>{}</b>", "<em>{}</em>", '<span class="x">{}</span>'))(html.escape(text), random)
    return one_of("<p>{}</p>", "<div>{}<br/></div>", "<ul><li>{}</li></ul>")(words, random)


def ligatures(text, random):
    forms = {"fi": ("ﬁ", "ﬁ ", "fi "), "fl": ("ﬂ", "ﬂ ", "fl ")}
    words = r"\b(?:five|fibroids?|calcified|calcifications?|fluid|filling|findings?|inflammatory)\b"
    return some(words, lambda word, _: re.sub("f[il]", lambda m: random.choice(forms[m[0]]), word))(text, random)


DAMAGE = {
    "markdown": some(WORD, one_of("**{}**", "*{}*", "__{}__", "_{}_", "`{}`", "[{}](https://example.org/1)")),
    "rare markdown": some(WORD, one_of("=={}==", r"\*\*{}\*\*")),
    "chat models' sources": some(NOUN, one_of("{}【4†source】", "{} [cite: 7]", "{} [[3]](https://example.org/3)")),
    "html": tagged,
    "entities": some(r" |[^\x00-\x7f]", lambda sign, _: "&nbsp;" if sign == " " else f"&#{ord(sign)};"),
    "quote marks": one_of("> {}", ">> {}", "“{}”", "«{}»", '"{}"'),
    "arrows": some(r"(?<=[a-z]{5}): (?=[A-Za-z]{2})", one_of(" -> ", " => ", " → ", " --> ")),
    "bullets": one_of("- {}", "-{}", "* {}", "• {}", "1. {}", "2) {}", "  + {}", "### {}", "🔹 {}", "§ {}"),
    "line-end hyphens": some(KNOWN, inside("-\n", "-\r\n", "\xad\n", "- \n", "¬\n", "\ufffe", "\x02")),
    "hyphens at a page's end": some(
        r"(?<![\w-])(?:nodules?|metastas[ie]s|multiple)(?![\w-])",
        lambda word, random: word[:3] + random.choice(("-", "-\n\n", "-\f", "-<br>", " -\n", "\u2013\n")) + word[3:],
    ),
    "ligatures": ligatures,
    "zero-width": some(r"[A-Za-z]{6,}", inside("\u200c", "\u200d", "\ufeff", "\u2060", "\xad", "\u180e", "\u061c")),
    "zero-width spaces": some(KNOWN, inside("\u200b")),
    "citations": some(NOUN, one_of("{}12", "{}3,4", "{}5\u20137", "{}[8]", "{}<sup>9</sup>", "{}²³", "{}^4")),
}


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.fixture(scope="module", params=["model-written", "real"])
def captions(request):
    """Those that start with a word, and have no markup of their own to run into the damage."""
    if request.param == "real":
        found = [row["text"] for row in rows(request.getfixturevalue("shared_data") / "captions" / "corpus.jsonl")]
    else:
        pairs = rows(ROOT / "benchmarks" / "captions" / "tuned-pairs.jsonl")
        found = [row[side] for row in pairs for side in ("premise", "hypothesis") if side in row]
    usable = sorted({text.strip() for text in found if re.fullmatch(r"\s*[A-Z][^*_`<>\[\]\\\n]+", text)})
    return Random(0).sample(usable, min(len(usable), 1500))


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_keeps_the_tokens(kind, captions, grammar):
    random = Random(kind)
    pairs = [(text, damaged) for text in captions if (damaged := DAMAGE[kind](text, random)) != text]
    assert pairs
    for text, damaged in pairs:
        found, clean = tokenize(damaged, grammar), tokenize(text, grammar)
        assert (found.keys, found.dashed) == (clean.keys, clean.dashed), damaged
        assert all(found.hyphenated(index) == clean.hyphenated(index) for index in clean.dashed), damaged


@pytest.mark.parametrize("width", [40, 72])
def test_wrapping_seldom_ends_a_statement(width, captions, grammar):
    """A capital at a line's start can be a name, or a title's word, so a few must be misjudged."""
    wrapped = (textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False) for text in captions)
    cut = [text for text in wrapped if re.search(r"[^.] \n", " ".join(tokenize(text, grammar).keys))]
    assert len(cut) <= len(captions) // 50, cut
