"""A run's calls as a queue in the database, which any number of workers may share.

Each step locks the run's row (SQLite locks the whole file), so workers take turns. No lock is held during a call.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from evaluations.cases.case import Case
from evaluations.packs.models import StoredCase
from evaluations.runs.models import INTERRUPTED, Answer, Answered, Lease, PendingCall, Run, Status
from evaluations.targets.breaker import Halt
from evaluations.targets.conversation import Transcript
from evaluations.targets.settings import Recording
from governance.audit import trail
from governance.audit.models import Action

LEASE_TIME = timedelta(seconds=20)
HEARTBEAT_SECONDS = LEASE_TIME.total_seconds() / 5
_MOST_WORKERS = 4


class LeaseLostError(Exception):
    """Another worker has taken over."""


class Call(NamedTuple):
    id: int
    case_id: int
    repeat: int
    case: Case


class Asked(NamedTuple):
    """It is `settled` when asking again would not help."""

    call: Call
    transcript: Transcript
    settled: bool


@dataclass(frozen=True)
class Claim:
    """`may_get_more` if calls are waiting for a slot, or for a helper that might yet give them up."""

    calls: list[Call]
    slots: int
    may_get_more: bool


@transaction.atomic
def take_lease(run_id: str, *, as_helper: bool = False) -> Lease | None:
    run = _locked(run_id).get()
    if run.has_ended or (as_helper and not has_room_for_a_helper(run)):
        return None
    _locked(run_id).update(status=Status.RUNNING)
    return Lease.objects.create(run=run, expires_at=timezone.now() + LEASE_TIME, is_helper=as_helper)


def has_room_for_a_helper(run: Run) -> bool:
    if (
        run.grading.judges
        or run.has_budget
        or getattr(run.settings, "rate_limit", None)
        or run.settings.kind == "llama"
    ):
        # Each worker would take the whole of a judge's concurrency, the budget or the rate; or load the model again.
        return False
    live = list(run.leases.filter(expires_at__gt=timezone.now()).values_list("is_helper", flat=True))
    most = 0 if isinstance(settings := run.settings, Recording) else min(settings.concurrency, _MOST_WORKERS)
    return False in live and len(live) < most and run.pending.filter(lease=None, failures=0).exists()


@transaction.atomic
def claim(lease: Lease, count: int, *, concurrency: int, in_use: int) -> Claim:
    """A worker that has more than its share keeps those slots until it reports that it no longer uses them."""
    _renew(lease)
    lease.run.leases.filter(expires_at__lt=timezone.now()).delete()
    others = dict(lease.run.leases.exclude(id=lease.id).exclude(slots=None).values_list("id", "slots"))
    share = len(range(sum(each < lease.id for each in others), concurrency, len(others) + 1))
    slots = max(min(share, concurrency - sum(filter(None, others.values()))), 0)
    Lease.objects.filter(id=lease.id).update(slots=max(slots, in_use))
    # Calls that failed before go last, so that they cannot stop a resumed run from reaching the others.
    free = lease.run.pending.filter(lease=None).order_by("failures", "id")
    if lease.is_helper:
        free = free.filter(failures=0)
    columns = ("id", "case_id", "repeat", "case__sealed_content", "case__revision_id", "case__key")
    rows = list(free.values_list(*columns)[: count if slots else 0])
    PendingCall.objects.filter(id__in=[row[0] for row in rows]).update(lease=lease)
    with_helpers = lease.run.pending.filter(lease__is_helper=True)
    may_get_more = not rows and ((not slots and free.exists()) or (not lease.is_helper and with_helpers.exists()))
    return Claim([Call(row[0], row[1], row[2], StoredCase.content.open(*row[3:])) for row in rows], slots, may_get_more)


@transaction.atomic
def keep(lease: Lease) -> None:
    """While it only grades."""
    _renew(lease)
    Lease.objects.filter(id=lease.id).update(slots=None)


@transaction.atomic
def store(lease: Lease, batch: Sequence[Asked]) -> list[Answered]:
    """A call that might succeed another time stays pending, and stays under this lease so that it is not retaken."""
    _renew(lease)
    settled = [(call, transcript) for call, transcript, is_settled in batch if is_settled]
    for call, transcript, _ in (each for each in batch if not each.settled):
        error = PendingCall.error.seal(transcript.last.error or "", lease.run_id, call.case_id, call.repeat)
        PendingCall.objects.filter(id=call.id).update(failures=F("failures") + 1, sealed_error=error)
    PendingCall.objects.filter(id__in=[call.id for call, _ in settled]).delete()
    ids = Answer.store(lease.run_id, [(call.case_id, call.repeat, transcript) for call, transcript in settled])
    return [Answered(ids[call.case_id, call.repeat], call.case, transcript) for call, transcript in settled]


@transaction.atomic
def release(lease: Lease, halt: Halt | None) -> None:
    """The last worker to leave ends the run, and a halt ends it for all of them. A helper only leaves."""
    _renew(lease)
    lease.delete()
    run = _locked(lease.run_id).get()
    others = run.leases.filter(is_helper=False, expires_at__gt=timezone.now())
    if lease.is_helper or (halt is None and others.exists()):
        return
    run.leases.all().delete()
    left = run.pending.count()
    if left or run.grading.ungraded().exists():
        halt = halt or Halt(_why_unanswered(run, left))
        run.status, run.reason = Status.FAILED if halt.is_setup else Status.INCOMPLETE, halt.reason
    else:
        run.status, run.reason = Status.COMPLETE, None
    run.ended_at = timezone.now()
    run.save()
    trail.record(trail.SYSTEM, Action.RUN_ENDED, run.id, status=run.status, unanswered=left)


def _locked(run_id: str) -> QuerySet[Run]:
    return Run.objects.select_for_update(no_key=True).filter(id=run_id)


def _renew(lease: Lease) -> None:
    _locked(lease.run_id).values("id").get()
    if not Lease.objects.filter(id=lease.id).update(expires_at=timezone.now() + LEASE_TIME):
        raise LeaseLostError


def _why_unanswered(run: Run, left: int) -> str:
    failed = run.pending.filter(failures__gt=0).last()
    return f"{left} of {run.size} calls got no answer. {failed.error}" if failed else INTERRUPTED
