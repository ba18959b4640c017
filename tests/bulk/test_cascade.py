import itertools
from dataclasses import replace

import pytest

import numvte
from numvte import InputError, Label
from numvte.cascade import cascade
from numvte.cascade.routing import answer, question

DECIDED = ("CT shows three nodules.", "There are two nodules.")


def undecided(number):
    return f"CT shows {number} florbs.", "There are two florbs."


def agreeing(batch):
    return [" Entailment"] * len(batch)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_model_gets_only_undecided_pairs_in_full_batches(jobs):
    batches = []

    def model(batch):
        batches.append(list(batch))
        return ["entailment" if pair == undecided(2) else "neutral" for pair in batch]

    pairs = [DECIDED, undecided(2), DECIDED, undecided(3), undecided(4), DECIDED]
    answers = list(cascade(pairs, model, batch_size=2, jobs=jobs))
    assert batches == [[undecided(2), undecided(3)], [undecided(4)]]
    assert [(answer.verdict.premise, answer.verdict.hypothesis) for answer in answers] == pairs
    by_rules = ("contradiction", "rules")
    assert [(answer.label, answer.answered_by) for answer in answers] == [
        by_rules,
        ("entailment", "model"),
        by_rules,
        ("neutral", "model"),
        ("neutral", "model"),
        by_rules,
    ]


def test_the_model_is_not_called_for_nothing():
    (found,) = cascade([DECIDED], lambda batch: pytest.fail("the model was called"))
    assert found.to_dict()["answered_by"] == "rules"


def test_one_undecided_pair_does_not_hold_up_an_endless_source():
    answers = cascade(itertools.chain([undecided(2)], itertools.repeat(DECIDED)), agreeing, batch_size=2)
    assert next(answers).label == "entailment"


def test_the_pairs_before_a_bad_one_are_answered():
    answers = cascade([undecided(2), "no pair"], agreeing)
    assert next(answers).answered_by == "model"
    with pytest.raises(InputError, match="pair 2"):
        next(answers)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ([], "returned 0 for 1"),
        (["LABEL_0"], "'LABEL_0'"),
        ([1], "returned 1,"),
        ("neutral", "a list"),
        (None, "a list"),
    ],
)
def test_a_reply_that_is_no_labels(reply, cause):
    with pytest.raises(InputError, match=cause):
        list(cascade([undecided(2)], lambda batch: reply))


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(TypeError, match="NLIModel"):
        cascade([], "cross-encoder/nli-deberta-v3-small")
    with pytest.raises(InputError, match="at least 1"):
        cascade([], agreeing, batch_size=0)


def verdict_that_allows(*labels):
    verdict = numvte.check(*undecided(2))
    return replace(verdict, loose=Label(labels[0]), ruled_out=tuple(label for label in Label if label not in labels))


@pytest.mark.parametrize(
    ("ranking", "hold", "expected"),
    [
        (["entailment", "contradiction", "neutral"], False, ("entailment", "model")),
        (["entailment", "contradiction", "neutral"], True, ("contradiction", "model")),
        (["entailment"], True, ("neutral", "rules")),
    ],
)
def test_a_held_model_gives_its_best_possible_label(ranking, hold, expected):
    found = answer(verdict_that_allows("neutral", "contradiction"), tuple(map(Label, ranking)), hold)
    assert (found.label, found.answered_by, found.model_label) == (*expected, "entailment")
    assert not found.disputed


def test_a_held_model_is_not_asked_when_it_has_no_choice():
    verdict = verdict_that_allows("neutral")
    assert question(verdict, hold=True, audit=False) is None
    assert question(verdict, hold=False, audit=False) == undecided(2)


def test_a_model_may_give_scores():
    (found,) = cascade([undecided(2)], lambda batch: [{"neutral": 0.2, "Contradiction": 0.7, "entailment": 0.1}])
    assert (found.label, found.answered_by) == ("contradiction", "model")


@pytest.mark.parametrize("scores", [{}, {"neutral": "high"}, {"neutral": float("nan")}, {"label": "neutral"}])
def test_scores_that_are_none(scores):
    with pytest.raises(InputError, match="scores map each label"):
        list(cascade([undecided(2)], lambda batch: [scores]))


def test_an_audit_finds_disagreements_and_changes_no_decided_label():
    agreed = ("CT shows three nodules.", "There are three nodules.")
    answers = list(cascade([DECIDED, agreed, undecided(3)], agreeing, audit=True))
    assert [(found.label, found.answered_by, found.disputed) for found in answers] == [
        ("contradiction", "rules", True),
        ("entailment", "rules", False),
        ("entailment", "model", False),
    ]
    assert answers[0].to_dict()["model_label"] == "entailment"
