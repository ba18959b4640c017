"""Text from web pages, language models and PDFs gives the tokens of clean text, with offsets into the original."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numvte.engine.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("There is **no** mass, *one* __cyst__ and _a_ `stone`", "There is no mass, one cyst and a stone"),
        ("***Two*** cysts, **one *small* mass**, **a *stone***", "Two cysts, one small mass, a stone"),
        ("**Nodules: **none", "Nodules: none"),
        ("**twenty**-three cysts, **2**-**4** masses", "twenty-three cysts, 2-4 masses"),
        ("~~three~~ two [cysts](https://example.org/3) \\(a\\)", "two cysts (a)"),
        ("## Nodules\nNone", "Nodules: None"),
        ("```text\nTwo cysts\n```\n---", "Two cysts"),
        ("| Liver | 2 cysts | 5 mm |", "Liver: 2 cysts, 5 mm"),
        ("<table><tr><td>Cysts</td><td>2</td></tr></table>", "Cysts: 2"),
        ('<P class="a>b">T<sub>2</sub> shows <b>no</b> mass<sup>3,4</sup><!-- 2 cysts --></P>', "T2 shows no mass"),
        ("<s><p hidden>Two <s>three</s> cysts</p></s>", "Two cysts"),
        ("<image> Two CYSTS12", "(image) Two cysts"),
        (r"$2$ cysts and \(\geq 3\) masses for $5 or $6", "2 cysts and ≥ 3 masses for $5 or $6"),
        ("Nodules\nNone", "Nodules: None"),
        ("\x1b[1;32mTwo\x1b[0m cysts", "Two cysts"),
        ("<answer>Two cysts</answer>", "Two cysts"),
        ("&lt;p&gt;Two&nbsp;cysts &amp;gt; 2&#160;cm &#x26; a mass&lt;/p&gt;", "Two cysts > 2 cm & a mass"),
        ("Liver --> two cysts; spleen => 1 cyst; lung → none", "Liver: two cysts; spleen: 1 cyst; lung: none"),
        ("2 cm -> 4 cm", "2 cm → 4 cm"),
        ("> > Two cysts and\n> 3 masses", "Two cysts and 3 masses"),
        ("„Two“ <<cysts>>", "Two cysts"),
        ("1. Two cysts", "Two cysts"),
        ("(3) Two cysts", "Two cysts"),
        ("-2 cysts", "2 cysts"),
        ("* Two cysts", "Two cysts"),
        ("IMPRESSION: 1. Two cysts. 2. A mass.", "IMPRESSION: Two cysts. A mass."),
        ("FINDINGS:, A cyst.,IMPRESSION:,1. A cyst.,2. No mass.", "FINDINGS: A cyst. IMPRESSION: A cyst. No mass."),
        ("nod-\r\n  ules, me- tastasis, NOD-\nULES, cyst-\nectomy", "nodules, metastasis, NODULES, cystectomy"),
        ("twenty-\nthree ring-\nenhancing T2-\nweighted 2-\n4", "twenty-three ring-enhancing T2-weighted 2-4"),
        ("twenty-ﬁve calci ﬁ ed ﬁ broids, e ff usion", "twenty-five calcified fibroids, effusion"),
        ("\ufefftwo\u200bnod\u200bules and 1\u200d2 cy\xad\nsts", "two nodules and 12 cysts"),
        ("cysts12,13 and masses4\u20136.", "cysts and masses."),
        ("Two cysts.12 A mass,3 and a stone [4, 5] or polyp[6][7]¹,²", "Two cysts. A mass, and a stone or polyp"),
        ("in segment7, with2 cysts measuring3 cm", "in segment 7, with 2 cysts measuring 3 cm"),
        ("A cyst (arrow)12 and masses^3,4, stones^5^ or GISTs6, 7.", "A cyst (arrow) and masses, stones or GISTs."),
        ("<center>3 cysts<sup>a</sup><sup><span>(4; 5)</span></sup>", "(center) 3 cysts"),
        ("<!-- <b>3 masses</b> --><script>if (a<3) go()</script><think>4?\n5?</think>2 cysts", "2 cysts"),
        ("<|im_start|>assistant\n3 cysts<|im_end|>", "3 cysts"),
        ("<span>No effusion</span><span>Cyst</span>", "No effusion\nCyst"),
        ("&gt 3&#160cysts", "> 3 cysts"),
        ("There isn\xb4t one, and isn\u02bct a mass", "There isn't one, and isn't a mass"),
        ("[Two cysts][1] and a [mass](https://example.org/a_(b))", "Two cysts and a mass"),
        (r"There is \*\*no\*\* mass, ==two== cysts and \_\_a stone\_\_", "There is no mass, two cysts and a stone"),
        ("Two cysts【4:0†source】 and a mass [cite: 1, 2].", "Two cysts and a mass."),
        ("Two cysts :contentReference[oaicite:3]{index=3} and a mass[web:2]", "Two cysts and a mass"),
        ("Two cysts [[3]](#r3) and a mass[4](https://example.org/4).", "Two cysts and a mass."),
        ("There are [2](https://example.org) cysts", "There are 2 cysts"),
        ("###Two cysts", "Two cysts"),
        (r"\boxed{3} cysts, $\geq$2 masses and \[4\] stones", "3 cysts, ≥2 masses and 4 stones"),
        (r"\begin{itemize}\item No mass \item Cyst\end{itemize}", "- No mass\n- Cyst"),
        (r"No effusion\nTwo\u00a0cysts, n $\neq 2$", "No effusion\nTwo cysts, n ≠ 2"),
        ("Liver: [Two cysts].\n[No mass]", "Liver: Two cysts.\nNo mass"),
        ('```json\n{"cysts": 2, "masses": 0}\n```', "cysts: 2\n\nmasses: 0"),
        ("['No mass', 'Two cysts, one stone']", "No mass\nTwo cysts, one stone"),
        ("Cyst | 2\nMass | 0", "| Cyst | 2 |\n| Mass | 0 |"),
        ("No effusion | Cyst", "No effusion\nCyst"),
        ("Cysts ▶ 2, liver ~> 2 masses", "Cysts: 2, liver: 2 masses"),
        ("ﬁ\nve \uf001broids, calcif ied, ﬁf teen", "five fibroids, calcified, fifteen"),
    ],
)
def test_tokens_are_those_of_clean_text(text, clean, grammar):
    found, expected = tokenize(text, grammar), tokenize(clean, grammar)
    assert (found.keys, found.dashed) == (expected.keys, expected.dashed)
    assert [found.hyphenated(index) for index in found.dashed] == [expected.hyphenated(index) for index in found.dashed]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("a cyst (*) and a mass (*), (**) or (**)", "a cyst ( * ) and a mass ( * ) , ( * * ) or ( * * )"),
        ("T2* and T2*, 2*3*4 cm", "t2 * and t2 * , 2 * 3 * 4 cm"),
        ("*P<0.05, **P<0.01, **P<0.02", "* p < 0.05 , * * p < 0.01 , * * p < 0.02"),
        ("* marks a cyst", "* marks a cyst"),
        ("> 3 cysts <5 mm and >2 mm", "> 3 cysts < 5 mm and > 2 mm"),
        ("a mass (→)", "a mass ( → )"),
        ("Cysts: 1. Masses: 2. Stones: 0.", "cysts : 1 . masses : 2 . stones : 0 ."),
        ("1.5 cm cyst in segment\n4. The rest", "1.5 cm cyst in segment 4 . the rest"),
        ("There are [2] cysts of [5] mm. Masses: [0]", "there are [ 2 ] cysts of [ 5 ] mm . masses : [ 0 ]"),
        ("BRCA1 and Fig.2 The H&E; stain", "brca1 and fig . 2 the h & e ; stain"),
        ("1 - Cyst\n3 - Masses", "1 cyst \n 3 masses"),
        ("- Masses - None", "masses none"),
        ("of five, cm^2, x<y and z>3", "of 5 , cm ^ 2 , x < y and z > 3"),
        ("pre- and post- contrast, cut off five", "pre and post contrast , cut off 5"),
    ],
)
def test_signs_with_a_meaning_stay(text, keys, grammar):
    assert tokenize(text, grammar).keys == keys.split(" ")


MARKS = ["☐", "🔴", "§", "∙", "·", "▪", "●", "\u2212", "\uf0d8"]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{mark} no effusion\n{mark} cyst" for mark in MARKS),
        *(f"{mark} no effusion {mark} cyst" for mark in "·▪●➤"),
        *(
            f"{form.format(1)}No effusion\n{form.format(2)}Cyst"
            for form in ("{} - ", "{}- ", "{}: ", "#{} ", "[{}] ", "{}\t", "{}\ufe0f\u20e3 ")
        ),
        "① No effusion ② Cyst",
    ],
)
def test_a_list_reads_the_same_with_any_bullets(text, grammar):
    assert tokenize(text, grammar).keys == ["no", "effusion", "\n", "cyst"]


def test_a_list_that_lost_its_line_breaks(grammar):
    listed = tokenize("Findings:\n- No effusion\n- Cyst", grammar)
    assert tokenize("Findings: \u2013 No effusion \u2013 Cyst", grammar).keys == listed.keys


def test_offsets_index_the_original(grammar):
    text = "<p>1. **Fi ve** nod-\nules12 &gt; 2&nbsp;cm</p>"
    tokens = tokenize(text, grammar)
    assert tokens.text == text
    assert list(map(tokens.written, range(5))) == ["Fi ve", "nod-\nules", "&gt;", "2", "cm"]


PIECES = [*"*_`#|<>~\\[]()-:.,\n\r •\u200b\xad\ud800ﬁ12", "<p>", "</b>", "<br>", "&amp;", "&#0;", "fi", "No", "of"]
PIECES += ["cysts", "twenty", "two", "hundred", "a", "HCC", "1. ", "- ", "**", "->", "b", "A", "HISTORY:"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_mixture_gives_tokens_in_order(split, text):
    tokens, _ = split(text)
    assert tokens.starts == sorted(tokens.starts)
    assert all(0 <= start <= end <= len(text) for start, end in zip(tokens.starts, tokens.ends, strict=True))
    assert all(tokens.keys)
