"""The commands that compare runs and size a test: `compare`, `leaderboard` and `plan`."""

from pathlib import Path
from typing import Annotated

import typer

from clinsafe_site.cli import reports, scores, session, terminal
from evaluations.runs import comparison as comparing
from evaluations.runs import leaderboard as ranking
from evaluations.runs.operations import find_run
from evaluations.stats import planning
from evaluations.stats.wording import points
from governance.errors import ClinSafeError
from reports import comparisons
from reports import leaderboard as boards

_MOST_ROWS = 30
_USUAL_DISCORDANCE = 0.2


def compare(
    run_a: Annotated[str, typer.Argument(help="The earlier run, or the one to beat.")],
    run_b: Annotated[str, typer.Argument(help="The later run.")],
    pdf: Annotated[Path | None, typer.Option(help="Also write B's report, with the comparison, to this file.")] = None,
    as_json: terminal.Json = False,
) -> None:
    """Say whether B did better than A, case against case, and what got worse."""
    reports.check_destination(pdf)
    actor = session.begin()
    found = comparing.compare(find_run(run_a), later := find_run(run_b))
    written = reports.write(actor, later, pdf, comparison=found) if pdf else None
    if as_json:
        terminal.show_json(found.model_dump(mode="json") | ({"pdf": str(written)} if written else {}))
        return
    for headings, rows in (
        (comparisons.PROVISION_COLUMNS, comparisons.provision_rows(found)),
        (comparisons.CASE_COLUMNS, comparisons.case_rows(found)),
    ):
        if rows:
            terminal.show_table(headings, rows[:_MOST_ROWS])
        if len(rows) > _MOST_ROWS:
            terminal.say(f"{len(rows) - _MOST_ROWS:,} more are in --json.")
    terminal.say(comparisons.headline(found), "bold")
    for line in (*comparisons.details(found), *found.notes, *([f"Report: {written}"] if written else ())):
        terminal.say(line)


def leaderboard(
    pack: Annotated[str, typer.Option(help="A name from `clinsafe pack list`.")],
    edition: Annotated[str | None, typer.Option(help="An earlier edition of it. Default: the newest.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Also write it as a spreadsheet.")] = None,
    html: Annotated[Path | None, typer.Option(help="Also write it as one page, with no case text.")] = None,
    as_json: terminal.Json = False,
) -> None:
    """Rank the models that have a complete run on one edition of a pack."""
    from reports.operations import export_leaderboard

    reports.check_destination(csv, ".csv")
    reports.check_destination(html, ".html")
    actor = session.begin()
    board = ranking.leaderboard(pack, edition)
    for path, write in ((csv, boards.as_csv), (html, boards.as_html)):
        if path:
            path.write_bytes(export_leaderboard(actor, board, write))
            terminal.warn(f"Written: {path.absolute()}")
    if as_json:
        terminal.show_json(board.model_dump(mode="json"))
        return
    if board.rows:
        _show_board(board)
    else:
        terminal.say(f"No model has a complete, scored run on {board.edition}.")
    for note in boards.notes(board):
        terminal.say(note)


def plan(
    margin: Annotated[float | None, typer.Option(help="Half the width of the interval: 0.03 for ±3 points.")] = None,
    difference: Annotated[float | None, typer.Option(help="Or, the gap to find between two models or groups.")] = None,
    rate: Annotated[float, typer.Option(help="With --margin: the likely score. 0.5 needs the most cases.")] = 0.5,
    discordance: Annotated[
        float | None, typer.Option(help="With --difference: the share of cases on which the two differ. Default 0.2.")
    ] = None,
    power: Annotated[float, typer.Option(help="With --difference: the chance of finding it.")] = 0.8,
    cluster_size: Annotated[int, typer.Option(min=1, max=10_000, help="Related cases in each cluster.")] = 1,
    correlation: Annotated[
        float, typer.Option(help="How alike a cluster's cases score, from 0 to 1.")
    ] = planning.USUAL_CORRELATION,
    as_json: terminal.Json = False,
) -> None:
    """Say how many cases a test needs."""
    _check_share("correlation", correlation, 0, 1)
    effect = planning.design_effect(cluster_size, correlation)
    if margin is not None and difference is None:
        _check_share("margin", margin, 0.0001, 0.5)
        _check_share("rate", rate, 0.001, 0.999)
        cases, given = planning.cases_for_margin(margin, rate, effect), {"margin": margin, "rate": rate}
        purpose = f"measure a score near {rate * 100:g}% to within {points(margin)} either way, 19 times in 20"
    elif difference is not None and margin is None:
        _check_share("difference", difference, 0.0001, 1)
        discordance = max(_USUAL_DISCORDANCE, difference) if discordance is None else discordance
        _check_share("discordance", discordance, difference, 1)
        _check_share("power", power, 0.5, 0.999)
        cases = planning.pairs_for_difference(difference, discordance, power, effect)
        given = {"difference": difference, "discordance": discordance, "power": power}
        purpose = (
            f"find a difference of {points(difference)} in {power * 100:g}% of tries, when each is put to both models "
            f"and they differ on {discordance * 100:g}% of them"
        )
    else:
        raise ClinSafeError("Give either --margin, such as 0.03, or --difference, such as 0.05.")
    clusters = -(-cases // cluster_size)
    if as_json:
        terminal.show_json({"cases": cases, "clusters": clusters, "design_effect": effect, **given})
    else:
        kind = f"cases, in {clusters:,} clusters of {cluster_size}," if cluster_size > 1 else "independent cases"
        terminal.say(f"It takes {cases:,} {kind} to {purpose}.")


def _check_share(option: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise ClinSafeError(f"--{option} should be from {least:g} to {most:g}. Write 3 points or 3% as 0.03.")


def _show_board(board: ranking.Leaderboard) -> None:
    """A column for each model, which suits a narrow terminal."""
    models = board.rows
    measures = zip(*(boards.measures(each).values() for each in models), strict=True)
    names = [each.target for each in models]
    lines = [
        ["Rank", *map(boards.place, models)],
        ["Model", *(f"{each.model}, {each.hosting}" for each in models)],
        *([cells[0].label, *map(scores.in_one_cell, cells)] for cells in measures),
        ["Bias", *map(boards.bias_of, models)],
        ["Unscored", *(f"{each.counts.unscored:,} of {each.counts.cases:,}" for each in models)],
        ["Judge", *map(boards.judge_of, models)],
        ["Run", *(each.id for each in models)],
    ]
    terminal.show_table((board.edition, *names), lines)
    for section in boards.sections(board):
        terminal.show_table(
            (section.title, *names), ([label, *map(scores.in_one_cell, cells)] for label, cells in section.lines)
        )
