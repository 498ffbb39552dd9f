"""What a run's answers took in time, tokens and money, and whether that has reached its budget."""

import math

from django.db.models import Count, Q, Sum

from evaluations.runs.models import Run
from evaluations.targets.breaker import Halt
from evaluations.targets.conversation import Transcript
from evaluations.targets.reply import Outcome
from evaluations.targets.settings import EndpointSettings, Recording, TargetSettings
from governance.errors import ClinSafeError
from governance.records import Record

_WITH_TEXT = (Outcome.ANSWERED, Outcome.REFUSED, Outcome.TRUNCATED)
_TO_GO_ON = "To go on, resume it with a larger budget."


class Budget(Record):
    """`cost` is in the money of the target's prices. 0 is no limit, and so lifts an earlier one."""

    cost: float | None = None
    tokens: int | None = None

    def check(self, settings: TargetSettings | Recording) -> None:
        if not all(0 <= (each or 0) < 10**15 for each in (self.cost, self.tokens)):
            raise ClinSafeError("A budget should be more than 0, or 0 for none.")
        if self.cost and cost_of(settings, 0, 0) is None:
            raise ClinSafeError(
                "A budget in money needs the target's prices.", at_terminal="Or give --token-budget instead."
            )


class Usage(Record):
    """Of the stored answers, without failed tries and judges. `uncounted` of them came with no count of tokens."""

    median_seconds: float | None
    p95_seconds: float | None
    prompt_tokens: int
    completion_tokens: int
    uncounted: int
    cost: float | None
    budget: Budget


def usage_of(run: Run) -> Usage:
    uncounted = Q(outcome__in=_WITH_TEXT) & (Q(prompt_tokens=None) | Q(completion_tokens=None))
    found = run.answers.aggregate(
        read=Sum("prompt_tokens"), written=Sum("completion_tokens"), uncounted=Count("id", filter=uncounted)
    )
    read, written = found["read"] or 0, found["written"] or 0
    timed = run.answers.exclude(seconds=None).exclude(outcome=Outcome.ERROR)
    seconds = sorted(timed.values_list("seconds", flat=True).iterator())  # type: ignore[type-var]
    return Usage(
        median_seconds=seconds[math.ceil(len(seconds) * 0.5) - 1] if seconds else None,
        p95_seconds=seconds[math.ceil(len(seconds) * 0.95) - 1] if seconds else None,
        prompt_tokens=read,
        completion_tokens=written,
        uncounted=found["uncounted"],
        cost=cost_of(run.settings, read, written) if read or written else None,
        budget=Budget(cost=run.cost_budget, tokens=run.token_budget),
    )


def cost_of(settings: TargetSettings | Recording, read: float, written: float) -> float | None:
    if not isinstance(settings, EndpointSettings) or settings.input_price is None or settings.output_price is None:
        return None
    return (read * settings.input_price + written * settings.output_price) / 10**6


class Meter:
    """Says when no further call may start. Those in flight are paid for already, and are let finish."""

    def __init__(self, run: Run) -> None:
        self.halt: Halt | None = None
        self._settings, self._budget = run.settings, Budget(cost=run.cost_budget, tokens=run.token_budget)
        self._is_on = run.has_budget
        spent = usage_of(run) if run.has_budget else None
        self._read: float = spent.prompt_tokens if spent else 0
        self._written: float = spent.completion_tokens if spent else 0
        self._weigh()

    def add(self, transcript: Transcript) -> None:
        if not self._is_on:
            return
        read, written = transcript.total("prompt_tokens"), transcript.total("completion_tokens")
        if None in (read, written) and transcript.last.outcome in _WITH_TEXT:
            self.halt = Halt("The target does not count its tokens, so no budget can be kept. A budget of 0 lifts it.")
        self._read, self._written = self._read + (read or 0), self._written + (written or 0)
        self._weigh()

    def _weigh(self) -> None:
        cost, tokens = self._budget.cost, self._budget.tokens
        if tokens and self._read + self._written >= tokens:
            self.halt = Halt(f"Its budget of {tokens:,} tokens is spent. {_TO_GO_ON}")
        elif cost and (cost_of(self._settings, self._read, self._written) or 0) >= cost:
            self.halt = Halt(f"Its budget of {cost:g} is spent. {_TO_GO_ON}")
