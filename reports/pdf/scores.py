from collections.abc import Iterator

from reportlab.platypus import Flowable

from reports import breakdowns, captions, findings, wording
from reports.pdf import charts, layout
from reports.pdf.report import Report


def scores(report: Report) -> Iterator[Flowable]:
    summary = report.summary
    yield from layout.heading("Scores", layout.SECTION)
    yield layout.paragraph(f"{findings.headline(summary)} {findings.coverage(summary)}")
    yield from map(layout.paragraph, (*findings.weak_groups(summary), *findings.flips(summary)))
    yield layout.paragraph(captions.KEY, layout.NOTE)
    yield from layout.heading("Beside the score", room=170)
    yield charts.interval_table("Measure", breakdowns.measures(summary), "Rate")
    yield layout.paragraph(captions.MEASURES, layout.NOTE)
    for field, groups in breakdowns.by_field(summary).items():
        yield from layout.heading(f"By {wording.FIELDS[field].lower()}", room=60 + 18 * min(len(groups), 5))
        if field in captions.EXPLAINED:
            yield layout.paragraph(captions.EXPLAINED[field])
        yield charts.interval_table(wording.FIELDS[field], groups)
