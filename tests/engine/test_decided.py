"""A verdict is decided only if the three conditions hold, and a doubt names the words that failed one."""

import pytest

import numvte

TWO_VIEWS = "CT shows a mass. MRI shows a lesion."


def doubted(result, *words):
    return not result.decided and any(all(part in doubt for part in words) for doubt in result.doubts)


def test_the_whole_hypothesis_must_be_parsed():
    assert numvte.check("Three cysts.", "There are three cysts.").decided
    assert doubted(
        numvte.check("Three cysts.", "There are three cysts than the."), "not parsed whole", "'than' (22–26)"
    )


def test_each_number_of_the_hypothesis_must_be_compared_or_agree():
    premise, hypothesis = "Three rib fractures and a lung nodule.", "There are {} rib fractures and a lung nodule."
    assert numvte.check(premise, hypothesis.format("three")).decided
    assert doubted(numvte.check(premise, hypothesis.format("five")), "not compared in full", "'five' (10–14)")


def test_the_residue_of_the_premise_must_hold_no_number():
    assert numvte.check("CT shows two cysts, whence thereof.", "There are two cysts.").decided
    verdict = numvte.check("CT shows two cysts, whence four thereof.", "There are two cysts.")
    assert doubted(verdict, "premise was not read in full", "'four' (27–31)")


def test_every_reading_must_give_the_label():
    assert numvte.check(TWO_VIEWS, "There is a mass.").decided
    verdict = numvte.check(TWO_VIEWS, "There are two lesions.", "closed")
    assert verdict.loose == "contradiction"
    assert doubted(verdict, "another reading gives entailment", "'a lesion' (27–35)")


def test_a_spelling_repair_is_a_doubt_only_if_it_changes_the_label():
    premise = "CT shows a cyst and two metastsaes."
    verdict = numvte.check(premise, "There are two metastases.")
    assert verdict.loose == "entailment" and doubted(verdict, "'metastsaes' (24–34)", "slip")
    assert numvte.check(premise, "There is a cyst.").decided


@pytest.mark.parametrize(
    ("text", "total", "words"),
    [
        ("CT shows two cysts and three florbs.", 2, ["'florbs'", "(29–35)"]),
        (TWO_VIEWS, 1, ["another reading gives 2", "'a lesion' (27–35)"]),
        ("Two metastsaes.", 2, ["'metastsaes' (4–14)"]),
    ],
)
def test_a_count_is_undecided_for_the_same_reasons(text, total, words):
    result = numvte.count(text)
    assert result.total.min == total and doubted(result, *words)
    assert result.to_dict()["decided"] is False


def test_a_plain_count_is_decided():
    result = numvte.count("Two cysts and a mass.")
    assert result.decided and result.to_dict()["decided"] is True


@pytest.mark.parametrize(
    ("premise", "policy", "possible"),
    [
        ("Two cysts.", "medvte", ["entailment"]),
        (TWO_VIEWS, "medvte", ["entailment", "neutral"]),
        (TWO_VIEWS, "closed", ["entailment", "contradiction"]),
        ("Two cysts and three florbs.", "closed", ["entailment", "contradiction", "neutral"]),
    ],
)
def test_possible_holds_the_label_of_each_reading(premise, policy, possible):
    verdict = numvte.check(premise, "There are two lesions.", policy)
    assert list(verdict.possible) == verdict.to_dict()["possible"] == possible


def test_a_clause_may_have_sixty_words():
    def clause(length):
        return f"CT {'also ' * (length - 58)}shows two cysts{' near the aorta' * 18}."

    assert numvte.check(clause(60), "There are two cysts.").decided
    assert doubted(numvte.check(clause(61), "There are two cysts."), "premise", "'CT' (0–2)", "longer than 60")
    assert doubted(numvte.check("Two cysts.", clause(61)), "hypothesis", "'CT' (0–2)", "longer than 60")
    assert doubted(numvte.count(clause(61)), "longer than 60")


def test_twelve_open_points_are_tried():
    def verdict(points):
        return numvte.check("CT shows a mass." + " MRI shows a lesion." * points, "There is a mass.")

    assert verdict(12).decided
    assert doubted(verdict(13), "too many readings", "13 points")
