"""What a run was made from, so that it could be made again."""

from evaluations.runs.summary import Summary
from reports import traffic


def provenance_of(summary: Summary) -> list[tuple[str, str]]:
    edition = summary.edition
    ended = f"{summary.ended_at:%Y-%m-%d %H:%M} UTC" if summary.ended_at else "not ended"
    settings = {
        name: value
        for name, value in summary.settings.items()
        if name not in ("model", "sha256") and value != [] and value is not False
    }
    kind_of_file = "Answers" if "file" in settings else "Model"
    judges = [("Judge", f"{judge.name}: {judge.settings['model']}") for judge in summary.judges]
    regraded = [("Regraded", f"{summary.regraded_at:%Y-%m-%d %H:%M} UTC")] if summary.regraded_at else []
    model_file = (
        [(f"{kind_of_file} file SHA-256", str(summary.settings["sha256"]))] if "sha256" in summary.settings else []
    )
    return [
        ("Run", f"{summary.id}, {summary.status}, started by {summary.started_by}"),
        ("Time", f"{summary.started_at:%Y-%m-%d %H:%M} UTC to {ended}"),
        ("Model asked for", str(summary.settings["model"])),
        ("Model that answered", ", ".join(summary.models_reported[:10]) or "not reported"),
        *model_file,
        ("Settings", ", ".join(f"{name} {value}" for name, value in settings.items())),
        ("Sampling", f"seed {summary.seed}, repeats {summary.repeats}"),
        ("Outcomes", ", ".join(f"{count:,} {outcome}" for outcome, count in summary.outcomes.items())),
        *traffic.usage(summary),
        ("Hosts contacted", "; ".join(map(traffic.host, summary.hosts)) or traffic.network(summary)[1]),
        ("Edition", f"{edition.name}, revision {edition.revision}"),
        ("Edition digest", edition.digest),
        ("Graders", ", ".join(summary.graders) or "none"),
        *judges,
        *regraded,
        ("Rules", f"{edition.ladder}, {edition.prompt_format}"),
        ("Legal register", f"version {summary.register_version}, as of {summary.register_as_of}"),
        ("Software", f"ClinSafe {summary.clinsafe_version}"),
    ]
