import random
from itertools import product

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from numvte.evaluation import bootstrap as bootstrap_module
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.metrics import Scores, f1_tallies, mean_f1

LABELS = ["entailment", "neutral", "contradiction"]


def by_row(size, resamples=500, seed=0):
    return Bootstrap([f"{row:05}" for row in range(size)], resamples=resamples, seed=seed)


def values(scores):
    return [scores.precision.value, scores.recall.value, scores.f1.value]


@pytest.mark.parametrize("seed", range(25))
def test_scores_agree_with_scikit_learn(seed):
    chance = random.Random(seed)
    size = chance.choice([1, 3, 10, 200])
    gold, predicted = (chance.choices(chance.sample(LABELS, chance.randint(1, 3)), k=size) for _ in range(2))
    scores = Scores(gold, predicted, LABELS, by_row(size, resamples=5))

    def expected(**options):
        return metrics.precision_recall_fscore_support(gold, predicted, zero_division=0, **options)[:3]

    assert scores.accuracy.value == pytest.approx(metrics.accuracy_score(gold, predicted))
    assert values(scores.micro) == pytest.approx(expected(average="micro"))
    assert values(scores.macro) == pytest.approx(expected(average="macro"))
    assert values(scores.mean_of(*LABELS[:2])) == pytest.approx(expected(average="macro", labels=LABELS[:2]))
    for label in scores.labels:
        assert values(scores.mean_of(label)) == pytest.approx(expected(average="macro", labels=[label]))
        assert scores.mean_of(label).support == gold.count(label)
    if len(scores.labels) > 1:
        assert scores.confusion == metrics.confusion_matrix(gold, predicted, labels=scores.labels).tolist()


def test_an_interval_agrees_with_a_plain_bootstrap_of_scikit_learns_f1():
    chance = np.random.RandomState(1)
    gold = chance.choice(LABELS, 60)
    predicted = np.where(chance.rand(60) < 0.6, gold, chance.choice(LABELS, 60))
    draws = np.random.RandomState(7).randint(60, size=(100, 60), dtype=np.int64)
    plain = [metrics.f1_score(gold[draw], predicted[draw], labels=LABELS, average="macro") for draw in draws]
    f1 = Scores(list(gold), list(predicted), LABELS, by_row(60, resamples=100, seed=7)).macro.f1
    assert [f1.low, f1.high] == pytest.approx(np.percentile(plain, [2.5, 97.5]))


def test_copies_of_a_figures_row_do_not_narrow_the_interval():
    right = [1] * 30 + [0] * 10
    once = by_row(40).mean(right)
    tenfold = Bootstrap([f"{row:05}" for row in range(40)] * 10, resamples=500, seed=0).mean(right * 10)
    ungrouped = by_row(400).mean(right * 10)
    assert tenfold == once
    assert ungrouped.high - ungrouped.low < (once.high - once.low) / 2


def test_the_seed_decides_the_interval_and_the_order_of_rows_does_not():
    groups, scores = [str(row // 2) for row in range(80)], np.arange(80) ** 2 % 17
    first = Bootstrap(groups, resamples=200, seed=1).mean(scores)
    assert Bootstrap(groups[::-1], resamples=200, seed=1).mean(scores[::-1]) == first
    assert Bootstrap(groups, resamples=200, seed=2).mean(scores) != first


def test_resampling_in_blocks_gives_the_same_interval(monkeypatch):
    scores = np.arange(50) % 7
    whole = by_row(50).mean(scores)
    monkeypatch.setattr(bootstrap_module, "_WEIGHTS_AT_ONCE", 170)
    assert by_row(50).mean(scores) == whole


def test_a_mean_over_some_rows():
    assert by_row(4).mean([1, 0, 1, 1], where=[1, 1, 0, 0]).value == 0.5
    assert by_row(4).mean([1, 0, 1, 1], where=[0, 0, 0, 0]) is None


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (5, 5), (9, 2), (0, 12), (140, 100)])
def test_with_one_row_a_figure_the_paired_test_is_mcnemars(wins, losses):
    first, second = [1] * wins + [0] * losses + [1, 0], [0] * wins + [1] * losses + [1, 0]
    assert by_row(len(first)).p_value(first, second) == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)


@pytest.mark.parametrize("seed", range(5))
def test_the_paired_test_agrees_with_trying_every_swap(seed):
    chance = np.random.RandomState(seed)
    groups, first, second = chance.randint(8, size=40), chance.rand(40) < 0.8, chance.rand(40) < 0.5
    leads = np.bincount(groups, first.astype(int) - second, minlength=8)
    expected = np.mean([abs(leads @ signs) >= abs(leads.sum()) for signs in product((1, -1), repeat=8)])
    assert Bootstrap(list(map(str, groups)), resamples=1, seed=0).p_value(first, second) == pytest.approx(expected)


def test_equal_systems_do_not_differ():
    assert by_row(3).p_value([1, 0, 1], [1, 0, 1]) == 1


def f1_lead(gold, first, second):
    one, other = (
        metrics.f1_score(gold, row, labels=LABELS[:2], average="macro", zero_division=0) for row in (first, second)
    )
    return one - other


@pytest.mark.parametrize("seed", range(2))
def test_the_test_of_f1_agrees_with_scikit_learn_on_every_swap(seed):
    chance = np.random.RandomState(seed)
    groups, gold, second = chance.randint(5, size=20), chance.choice(LABELS, 20), chance.choice(LABELS, 20)
    first = np.where(chance.rand(20) < 0.6, gold, second[::-1])
    swaps = (np.array(swapped)[groups] for swapped in product((False, True), repeat=5))
    leads = np.abs([f1_lead(gold, np.where(swap, second, first), np.where(swap, first, second)) for swap in swaps])
    tallies = [f1_tallies(gold, answers, LABELS[:2]) for answers in (first, second)]
    found = Bootstrap(list(map(str, groups)), resamples=32, seed=0).swap_test(*tallies, mean_f1)
    assert found == pytest.approx(np.mean(leads >= leads[0] - 1e-9))


def test_random_swaps_come_near_the_exact_test_and_never_give_zero():
    first, second = np.array([[1]] * 25 + [[0]] * 15), np.array([[0]] * 25 + [[1]] * 15)
    bootstrap, total = by_row(40, resamples=5000), lambda sums: sums[:, 0]
    assert bootstrap.swap_test(first, second, total) == pytest.approx(stats.binomtest(25, 40).pvalue, abs=0.02)
    assert bootstrap.swap_test(first * 0 + 1, first * 0, total) == 1 / 5001
