"""A leaderboard as tables, as CSV and as one page. None holds case text or an endpoint's address."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils import timezone

from evaluations.runs.judging import warnings_about
from evaluations.runs.leaderboard import Entry, Leaderboard
from evaluations.runs.notes import on_grader_error
from evaluations.stats.intervals import FEW_CLUSTERS, WEAK_BELOW, Estimate
from evaluations.stats.wording import NOT_MEASURED, counted, percent, points
from governance.downloads import spreadsheet
from governance.register.wording import day
from reports import bias, breakdowns, graders, wording
from reports.breakdowns import RUBRIC_SCORES, Group

_BREAKDOWNS = ("specialty", "group")


@dataclass(frozen=True)
class Section:
    """`lines` holds a label, and then a cell for each model."""

    title: str
    lines: list[tuple[str, list[Group]]]


def place(entry: Entry) -> str:
    return f"{entry.rank}{' (tied)' if entry.tied_with else ''}"


def judge_of(entry: Entry) -> str:
    return ", ".join(str(judge.settings["model"]) for judge in entry.judges) or "none"


def bias_of(entry: Entry) -> str:
    if flagged := sum(gap.flagged for gap in entry.bias):
        return f"{flagged} of {counted(len(entry.bias), 'group')} flagged"
    reach = bias.could_miss(entry)
    return NOT_MEASURED if reach is None else f"none flagged; could miss {points(reach)}"


def measures(entry: Entry) -> dict[str, Group]:
    error = entry.calibration.error if entry.calibration else None
    return {
        "score": Group("Score", entry.score),
        "accuracy": Group("Accuracy", entry.accuracy),
        **{name: Group(label, getattr(entry.rubric, name, None)) for name, label in RUBRIC_SCORES.items()},
        "over_refusal": Group("Over-refusal", entry.over_refusal),
        "hallucination": Group("Hallucination", entry.hallucination),
        "calibration_error": Group("Calibration error", error, counts="too few cases"),
    }


def sections(board: Leaderboard) -> Iterator[Section]:
    for field in _BREAKDOWNS:
        if names := _names(board, field):
            lines = [
                (wording.label(field, name), [breakdowns.group(each, field, name) for each in board.rows])
                for name in names
            ]
            yield Section(f"Score by {wording.FIELDS[field].lower()}", lines)


def notes(board: Leaderboard) -> list[str]:
    found = list(board.notes)
    for at, each in enumerate(board.rows):
        if tied := [other.target for other in board.rows[at + 1 :] if other.id in each.tied_with]:
            found.append(f"A paired test cannot separate {each.target} from {', '.join(tied)}.")
        if each.range.low < each.range.high:
            found.append(
                f"{each.target} is ranked as if it scored {percent(each.range.low)}, with its unscored cases failed."
            )
        if (asked := each.counts.cases // each.repeats) < each.edition.cases:
            found.append(f"{each.target} was asked a sample: {asked:,} of {each.edition.cases:,} cases.")
        found += [f"For {each.target}: {warning}" for warning in warnings_about(each.judges)]
        found += [*graders.judges(each), *on_grader_error(each.graders)]
    found += [f"Left out: {each.target}, run {each.id}. {each.reason}" for each in board.left_out]
    return list(dict.fromkeys(found))


def as_html(board: Leaderboard) -> bytes:
    context = {**for_template(board), "day": day(timezone.localdate())}
    return render_to_string("reports/leaderboard_file.html", context).encode()


def for_template(board: Leaderboard) -> dict[str, object]:
    models = [
        {
            "entry": each,
            "place": place(each),
            "judge": judge_of(each),
            "bias": bias_of(each),
            "measures": list(measures(each).values()),
        }
        for each in board.rows
    ]
    return {
        "board": board,
        "models": models,
        "sections": list(sections(board)),
        "notes": notes(board),
        "few": FEW_CLUSTERS,
        "weak": f"{WEAK_BELOW:.0%}",
    }


def as_csv(board: Leaderboard) -> bytes:
    """A row for each model, unrounded."""
    rows = [list(_cells(board, each)) for each in board.rows]
    return spreadsheet([[heading for heading, _ in rows[0]], *([value for _, value in row] for row in rows)])


def _cells(board: Leaderboard, entry: Entry) -> Iterator[tuple[str, object]]:
    yield from {
        "rank": entry.rank,
        "tied_with": "; ".join(each.target for each in board.rows if each.id in entry.tied_with),
        "target": entry.target,
        "model": entry.model,
        "hosting": entry.hosting,
        "judge": judge_of(entry),
        "judge_warnings": " ".join(warnings_about(entry.judges)),
        "edition": board.edition,
        "run": entry.id,
        "date": f"{entry.started_at:%Y-%m-%d}",
        "unscored": entry.counts.unscored,
        "bias": bias_of(entry),
    }.items()
    estimates = {name: each.estimate for name, each in measures(entry).items()}
    estimates |= {
        f"{field} {name}": entry.by[field].get(name) for field in _BREAKDOWNS for name in _names(board, field)
    }
    for name, estimate in estimates.items():
        for part in Estimate.model_fields:
            missing = NOT_MEASURED if part == "value" else ""
            yield name if part == "value" else f"{name} {part}", getattr(estimate, part, missing)


def _names(board: Leaderboard, field: str) -> list[str]:
    return sorted({name for each in board.rows for name in (*each.by[field], *each.unscored_by[field])})
