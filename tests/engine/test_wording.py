"""The label follows from what is said, and not from how it is worded."""

import re
from random import Random

import pytest

import numvte

from .drawn_pairs import KINDS, NUMERALS, PLACES, cases, listed, named, place_words

POLICIES = ("medvte", "closed")
SYNONYMS = [
    ("CT shows", "CT demonstrates", "CT reveals", "The scan depicts"),
    ("at least", "no fewer than", "a minimum of"),
    ("at most", "no more than", "a maximum of"),
    ("fewer than", "less than"),
    ("larger than", "bigger than", "greater than"),
    ("outside the", "outside of the"),
    ("in total", "in all", "altogether"),
    ("in the", "within the"),
    ("Most of", "The majority of"),
    ("multiple", "several", "numerous"),
    ("noncalcified", "non-calcified", "uncalcified"),
    ("1 cm", "10 mm"),
    ("It is not true that", "It is false that", "It is not the case that"),
    *((word, str(number)) for number, word in enumerate(NUMERALS) if number > 1),
]
VERBS = [("shows", "shown"), ("reveals", "revealed"), ("demonstrates", "demonstrated"), ("depicts", "depicted")]


@pytest.fixture(scope="module")
def pairs():
    drawn = (case for kind in KINDS if kind != "value" for case in cases(kind, draws=10, seed=1))
    return [(premise, hypothesis, policy) for premise, hypothesis, policy, _ in drawn if isinstance(premise, str)]


def assert_alike(wordings):
    """Each item holds pairs that mean the same. Most must be decided, or nothing would be shown."""
    verdicts = [[numvte.check(*pair) for pair in alike] for alike in wordings]
    decided = [[verdict for verdict in alike if verdict.decided] for alike in verdicts]
    differing = [alike for alike in decided if len({verdict.loose for verdict in alike}) > 1]
    assert [[(v.premise, v.hypothesis, v.policy, v.loose) for v in alike] for alike in differing] == []
    compared = [alike for alike in decided if len({(v.premise, v.hypothesis) for v in alike}) > 1]
    assert len(compared) >= 0.6 * len(verdicts)
    assert {alike[0].loose for alike in compared} == set(numvte.Label)


def with_synonyms(text, random):
    others = {word: [other for other in words if other != word] for words in SYNONYMS for word in words}
    # A numeral before another, or in a size, stays as it is.
    pattern = rf"\b(?:{'|'.join(sorted(others, key=len, reverse=True))})\b(?! mm| cm|,? \d| and \d)"
    return re.sub(pattern, lambda found: random.choice(others[found[0]]), text)


def test_synonyms_keep_the_label(pairs):
    random = Random(1)
    assert_alike(
        [(p, h, policy), (with_synonyms(p, random), with_synonyms(h, random), policy)] for p, h, policy in pairs
    )


def conjuncts(random):
    """Groups in places of their own, and claims about some of them that may be one off."""
    groups = [(random.randint(2, 4), random.choice(["cyst", "nodule"]), place) for place in random.sample(PLACES, 3)]
    claims = [(number + random.choice([0, 0, 0, 1, -1]), noun, place) for number, noun, place in groups[:2]]
    return (
        [f"{NUMERALS[n]} {named(noun, n)} in {place_words(*at)}" for n, noun, at in some] for some in (groups, claims)
    )


def test_the_order_of_conjuncts_keeps_the_label():
    random, wordings = Random(2), []
    for policy in POLICIES * 30:
        shown, claimed = conjuncts(random)
        orders = [(shown, claimed), (shown[::-1], claimed), (random.sample(shown, 3), claimed[::-1])]
        wordings.append([(f"CT shows {listed(p)}.", f"MRI shows {listed(h)}.", policy) for p, h in orders])
    assert_alike(wordings)


def test_active_and_passive_keep_the_label():
    random, wordings = Random(3), []
    for policy in POLICIES * 25:
        active, passive = random.choice(VERBS)
        premises, hypotheses = (
            [f"CT {active} {words}.", f"{words[0].upper()}{words[1:]} are {passive} by CT."]
            for words in map(listed, conjuncts(random))
        )
        wordings.append([(premise, hypothesis, policy) for premise in premises for hypothesis in hypotheses])
    assert_alike(wordings)


def test_a_claim_and_its_negation_are_never_both_entailed(pairs):
    opposite = {"entailment": "contradiction", "contradiction": "entailment", "neutral": "neutral"}
    decided = []
    for premise, hypothesis, policy in pairs:
        negation = f"It is not true that {hypothesis[0].lower()}{hypothesis[1:]}"
        claim, denial = (numvte.check(premise, words, policy) for words in (hypothesis, negation))
        assert (claim.loose, denial.loose) != ("entailment", "entailment"), (premise, negation, policy)
        if claim.decided and denial.decided:
            decided.append((premise, negation, policy, denial.loose == opposite[claim.loose]))
    assert [case for *case, is_opposite in decided if not is_opposite] == []
    assert len(decided) >= 0.6 * len(pairs)


def raised(text, found):
    return f"{text[: found.start()]}{NUMERALS[NUMERALS.index(found[0]) + 1]}{text[found.end() :]}"


def trace(verdict):
    return [(claim.count, claim.premise_count, claim.other_count, claim.reason) for claim in verdict.claims]


def test_each_numeral_of_a_claim_shows_in_the_trace(pairs):
    numeral, tried = re.compile(rf"\b(?:{'|'.join(NUMERALS[2:-1])})\b"), 0
    for premise, hypothesis, policy in pairs:
        verdict = numvte.check(premise, hypothesis, policy)
        for found in numeral.finditer(hypothesis) if verdict.decided else ():
            changed, tried = numvte.check(premise, raised(hypothesis, found), policy), tried + 1
            assert trace(changed) != trace(verdict), (premise, hypothesis, found[0])
    assert tried >= 60


def test_a_numeral_of_the_premise_shows_in_the_trace_only_if_it_bears_on_the_claim():
    random = Random(4)
    for policy in POLICIES * 15:
        shown, (claimed, _) = conjuncts(random)
        premise, hypothesis = f"CT shows {listed(shown)}.", f"MRI shows {claimed}."
        bearing, *others = re.finditer(r"two|three|four", premise)
        before = trace(numvte.check(premise, hypothesis, policy))
        assert trace(numvte.check(raised(premise, bearing), hypothesis, policy)) != before, premise
        assert trace(numvte.check(raised(premise, random.choice(others)), hypothesis, policy)) == before, premise


def offsets(spans):
    return [(span.start, span.end) for span in spans]


@pytest.mark.parametrize(
    ("text", "phrases", "heads"),
    [
        ("CT shows two cysts and a mass.", [(9, 18), (23, 29)], [(13, 18), (25, 29)]),
        ("<p>Two&nbsp;cysts</p>", [(3, 17)], [(12, 17)]),
        ("😀 Three ﬁbroids.", [(2, 15)], [(8, 15)]),
        ("Liver:\r\n- three nod-\nules", [(10, 25)], [(16, 25)]),
    ],
)
def test_the_offsets_of_mentions(text, phrases, heads):
    mentions = numvte.count(text).mentions
    assert (offsets(mention.phrase for mention in mentions), offsets(mentions)) == (phrases, heads)


def test_the_offsets_of_a_verdict():
    premise = "CT shows two cysts and three nodules."
    verdict = numvte.check(premise, "MRI shows three nodules and 2 cysts in a 7-year-old girl.")
    assert offsets(claim.span for claim in verdict.claims) == [(10, 23), (28, 35)]
    assert [offsets(claim.premise_spans) for claim in verdict.claims] == [[(23, 36)], [(9, 18)]]
    assert offsets(verdict.out_of_figure) == [(41, 51), (52, 56)]
    assert offsets(verdict.unsupported) == [(0, 3)]


def test_the_trace_of_a_complement_shows_the_subtraction():
    verdict = numvte.check("Seven ulcers, four of them in the stomach.", "There are five ulcers outside the stomach.")
    (claim,) = verdict.claims
    assert "claims 5 ulcers" in claim.reason and "7 ulcers, 4 in the stomach, so 3" in claim.reason
    assert (claim.premise_count, claim.relation) == (numvte.Interval(3, 3), "larger")
