"""The list of commands."""

import typer

from clinsafe_site.cli import (
    accounts,
    comparing,
    demo,
    gates,
    grading,
    operating,
    packs,
    register,
    reports,
    runs,
    server,
    targets,
)

app = typer.Typer(
    help="Test a clinical language model against the duties that bind a hospital.",
    epilog="Exit status: 0 done or passed, 1 failed, 2 bad input or set-up, 3 incomplete or inconclusive.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can print local variables, and so credentials.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    demo.demo,
    runs.run,
    runs.runs,
    runs.show,
    runs.results,
    runs.resume,
    grading.regrade,
    grading.grade,
    reports.report,
    comparing.compare,
    comparing.leaderboard,
    comparing.plan,
    gates.gate,
    gates.gates,
    server.serve,
    server.worker,
    operating.scheduler,
    operating.backup,
    operating.restore,
    operating.upgrade,
    operating.doctor,
):
    app.command()(command)
app.add_typer(packs.app, name="pack")
app.add_typer(register.app, name="register")
app.add_typer(register.scope_app, name="scope")
app.add_typer(targets.app, name="target")
app.add_typer(gates.policy_app, name="policy")
app.add_typer(grading.judge_app, name="judge")
app.add_typer(accounts.user_app, name="user")
app.add_typer(accounts.token_app, name="token")
app.add_typer(accounts.audit_app, name="audit")
app.add_typer(operating.key_app, name="key")
app.add_typer(operating.archive_app, name="archive")
app.add_typer(demo.model_app, name="model")
