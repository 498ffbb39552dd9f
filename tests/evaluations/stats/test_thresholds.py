from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from evaluations.stats.sequential import anytime_interval
from evaluations.stats.series import Looks, Series
from evaluations.stats.thresholds import Threshold, Verdict
from evaluations.stats.waves import waves
from tests.simulated import FOURS, SINGLE, gate, series


def scored(right, wrong, unscored=0):
    return Series.of(enumerate([1] * right + [0] * wrong + [None] * unscored))


def wilson(right, of):
    return binomtest(right, of).proportion_ci(method="wilson")


@pytest.mark.parametrize(
    ("rows", "threshold", "verdict"),
    [
        ((696, 104), Threshold(at_least=0.84), "pass"),
        ((696, 104), Threshold(at_least=0.85), "inconclusive"),
        ((696, 104), Threshold(at_least=0.9), "fail"),
        ((696, 104), Threshold(at_most=0.9), "pass"),
        ((696, 104), Threshold(at_most=0.84), "fail"),
        ((190, 0, 10), Threshold(at_least=0.8), "pass"),
        ((160, 0, 40), Threshold(at_least=0.8), "inconclusive"),
        ((0, 160, 40), Threshold(at_most=0.2), "inconclusive"),
        ((0, 0, 40), Threshold(at_least=0), "inconclusive"),
        ((0, 0), Threshold(at_most=1), "inconclusive"),
    ],
)
def test_verdicts(rows, threshold, verdict):
    assert threshold.verdict(scored(*rows)) == verdict


def test_the_wrong_grades_that_would_undo_a_verdict():
    to_lose_a_pass = next(count for count in range(190) if wilson(190 - count, 200).low < 0.8)
    to_lose_a_fail = next(count for count in range(80) if wilson(120 + count, 200).high >= 0.8)
    found = [Threshold(0.8).wrong_grades(scored(right, 200 - right)) for right in (190, 120, 160)]
    assert found == [to_lose_a_pass, to_lose_a_fail, None]


def test_a_gap_outside_two_bounds_is_undone_at_the_nearer():
    gap, within = series([[-1]] * 60 + [[0]] * 340, is_paired=True), Threshold(-0.05, 0.05)
    count = within.wrong_grades(gap)
    verdicts = [
        within.verdict(series([[-1]] * (60 - n) + [[0]] * (340 + n), is_paired=True)) for n in (count - 1, count)
    ]
    assert verdicts == ["fail", "inconclusive"]


@pytest.mark.parametrize(("right", "verdict"), [(85, "pass"), (75, "fail")])
def test_the_cases_that_would_settle_it_do(right, verdict):
    total = 100 + Threshold(0.8).more_rows(scored(right, 100 - right))
    sizes = (total // 20 * 20 - 20, total // 20 * 20 + 20)
    found = [Threshold(0.8).verdict(scored(size * right // 100, size - size * right // 100)) for size in sizes]
    assert found == ["inconclusive", verdict]


@pytest.mark.parametrize("rows", [(80, 20), (70, 0, 30), (0, 0, 5)])
def test_more_cases_cannot_settle_a_tie_or_make_up_for_unscored_ones(rows):
    assert Threshold(0.8).more_rows(scored(*rows)) is None


@given(st.lists(st.lists(st.sampled_from([0, 0.5, 1]), min_size=1, max_size=4), min_size=1, max_size=60))
def test_an_anytime_interval_holds_its_value_and_mirrors(clusters):
    found = series(clusters, looks=Looks.ALONG_THE_WAY).estimate()
    mirrored = series([[1 - score for score in each] for each in clusters], looks=Looks.ALONG_THE_WAY).estimate()
    assert 0 <= found.low <= found.value <= found.high <= 1
    assert (mirrored.low, mirrored.high) == pytest.approx((1 - found.high, 1 - found.low), abs=1e-3)


def test_looking_after_every_cluster_breaks_the_ordinary_interval_and_not_the_anytime_one():
    draw = np.random.default_rng(0)
    runs = [FOURS.clusters(draw, 0.7, 100) for _ in range(200)]

    def ever_misses(clusters):
        return any(not (found := series(clusters[:n]).estimate()).low <= 0.7 <= found.high for n in range(5, 101, 5))

    intervals = [anytime_interval(each, 4, 0, 0.025) for each in runs]
    assert np.mean([not low <= 0.7 <= high for low, high in intervals]) <= 0.05 < np.mean(list(map(ever_misses, runs)))


def test_a_large_cluster_that_is_still_to_come_holds_the_interval_open():
    seen = series([[1]] * 60, looks=Looks.ALONG_THE_WAY)
    assert seen.estimate().low > 0.85
    assert replace(seen, largest_cluster=50).estimate().low < 0.3


@pytest.mark.parametrize(("shape", "most"), [(SINGLE, 0.15), (FOURS, 0.25)])
@pytest.mark.parametrize(("rate", "verdict"), [(0.9, Verdict.PASS), (0.7, Verdict.FAIL)])
def test_ten_points_from_the_threshold_is_decided_in_a_fraction_of_the_calls(shape, most, rate, verdict):
    draw = np.random.default_rng(0)
    ends = [gate(shape.clusters(draw, rate, 2000 // shape.sizes[0]), Threshold(0.8)) for _ in range(20)]
    assert {found for found, _ in ends} == {verdict}
    assert np.mean([calls for _, calls in ends]) / 2000 <= most


def test_waves_end_with_the_last_cluster_and_keep_the_target_busy():
    assert list(waves([4] * 21, at_once=32)) == [8, 16, 21]
