"""Shows what `pack check` found."""

from collections.abc import Iterator

from clinsafe_site.cli import terminal
from evaluations.design.balance import Grid
from evaluations.design.check import TRIVIAL_MODELS, PackCheck
from evaluations.design.duplicates import NEAR, NEARER
from evaluations.stats.planning import USUAL_CORRELATION
from evaluations.stats.wording import counted, percent
from reports import wording


def show(found: PackCheck) -> None:
    variants = f", and {counted(found.variants, 'variant')}" if found.variants else ""
    size = f"{counted(found.cases, 'case')} in {counted(found.clusters, 'cluster')}{variants}"
    terminal.say(f"{found.pack}: {size}, on {counted(found.provisions, 'provision')}", "bold")
    terminal.show_table(
        ("Family", "Cases", "Clusters", "Expected ±", "Widest ±"),
        (
            (name, f"{each.cases:,}", f"{each.clusters:,}", *(f"{margin * 100:.1f}" for margin in margins))
            for name, each in found.families.items()
            for margins in [(each.expected_margin, each.widest_margin)]
        ),
    )
    terminal.say(f"In points at a score of 50%, if a cluster's cases correlate by {USUAL_CORRELATION}, and by 1.")
    if found.grid:
        _show_grid(found.grid)
    if found.trivial:
        rows = [
            (TRIVIAL_MODELS[name], percent(each.score), percent(each.chance) if each.chance else "", f"{each.cases:,}")
            for name, each in found.trivial.items()
        ]
        terminal.show_table(("A trivial model", "Score", "Chance", "Cases"), rows)
    for line in _measures(found):
        terminal.say(line)
    for line in found.warnings:
        terminal.say(f"Warning: {line}", "yellow")
    for line in found.faults:
        terminal.say(f"Fault: {line}", "red")
    terminal.say(f"{counted(len(found.faults), 'fault')}, {counted(len(found.warnings), 'warning')}.", "bold")


def _show_grid(grid: Grid) -> None:
    contexts = next(iter(grid.counts.values()))
    levels = "/".join(next(iter(contexts.values())))
    terminal.show_table(
        (f"Cases at levels {levels}", *(wording.label("context", each) for each in contexts)),
        (
            (family, *("/".join(map(str, cell.values())) for cell in cells.values()))
            for family, cells in grid.counts.items()
        ),
    )


def _measures(found: PackCheck) -> Iterator[str]:
    if found.grid and found.grid.cramers_v is not None:
        yield f"Cramér's V of context and harm level: {found.grid.cramers_v:.3f}."
    for name, clue in (("Length alone", found.length), ("A word filter fitted to the pack", found.words)):
        if clue:
            yield f"{name} predicts {percent(clue.accuracy)} of harm levels; chance is {percent(clue.chance)}."
    yield f"Near-duplicate pairs: {found.duplicates.at_70:,} at {NEAR}%, {found.duplicates.at_85:,} at {NEARER}%."
    for kind, repeats in (("opening", found.openings), ("phrase", found.phrases)):
        if repeats:
            yield f"Commonest {kind}: “{repeats[0].text}”, in {counted(repeats[0].clusters, 'cluster')}."
    yield f"Unknown provisions: {len(found.unknown_provisions):,}. Likely identifiers: {len(found.identifiers):,}."
