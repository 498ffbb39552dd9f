"""Grades stored answers, beside the asking and never in its way."""

import asyncio
from collections.abc import Callable, Sequence

from asgiref.sync import sync_to_async

from evaluations.grading.grade import grade
from evaluations.grading.judge.panel import JudgeAwayError, Panel, all_of, convene
from evaluations.grading.judge.review import Review
from evaluations.grading.ladder import LADDERS
from evaluations.grading.verdict import Verdict
from evaluations.judges.operations import access_of
from evaluations.runs.contacts import ContactLog
from evaluations.runs.models import Answered, Grade, Grading, JudgeModel
from evaluations.targets.breaker import Halt
from governance.names import printable

# Free text takes a hundred times as long to read as a choice.
_FREE_TEXT_BATCH, _BATCH = 32, 256
# Answers that wait in memory. Beyond that only their ids do, and they are read back in their turn.
_MOST_HELD = 3000


class Marker:
    """Grades what it is handed until it is closed, and then whatever else of the run is ungraded."""

    def __init__(self, grading: Grading, on_graded: Callable[[int], None] | None = None) -> None:
        self._grading = grading
        self._on_graded = on_graded
        self._ladder = LADDERS[grading.run.revision.edition.ladder]
        self._judges = [(judge, access_of(judge)) for judge in grading.judges]
        # A judge's verdicts are costly to lose, so they are stored as soon as its slots have been kept busy.
        self._batch = max((2 * judge.settings.concurrency for judge in grading.judges), default=_BATCH)
        self._handed: asyncio.Queue[list[int] | None] = asyncio.Queue()
        self._held: dict[int, Answered] = {}
        self._contacts = ContactLog(grading.run_id, "judge")
        self._excuse: Halt | None = None

    def hand(self, answers: Sequence[Answered]) -> None:
        if len(self._held) < _MOST_HELD:
            self._held |= {answer.id: answer for answer in answers}
        self._handed.put_nowait([answer.id for answer in answers])

    async def hand_ungraded(self) -> None:
        self._handed.put_nowait(await self._ungraded())

    def close(self) -> None:
        self._handed.put_nowait(None)

    async def catch_up(self) -> None:
        await self._handed.join()

    async def work(self, *, to_the_end: bool = True) -> Halt | None:
        """Says why, if a judge left some answer ungraded."""
        try:
            async with convene(self._judges, self._contacts.note) as panel:
                while not panel.halt and (ids := await self._handed.get()) is not None:
                    await self._mark_all(panel, ids)
                    self._handed.task_done()
                # Those of a worker that was killed, and a second try at those that a judge failed on.
                self._excuse = None
                await self._mark_all(panel, await self._ungraded() if to_the_end else [])
                return panel.halt or self._excuse
        finally:
            if self._contacts.has_news:
                await sync_to_async(self._contacts.store)()

    async def _ungraded(self) -> list[int]:
        return [each async for each in self._grading.ungraded().values_list("id", flat=True)]

    async def _mark_all(self, panel: Panel, ids: list[int]) -> None:
        for at in range(0, len(ids), self._batch):
            answers = await self._fetch(ids[at : at + self._batch])
            is_quick = self._judges or all(each.case.answer is not None for each in answers)
            size = self._batch if is_quick else _FREE_TEXT_BATCH
            for start in range(0, len(answers), size):
                if panel.halt:
                    return
                await self._mark(panel, answers[start : start + size])

    async def _fetch(self, ids: list[int]) -> list[Answered]:
        if self._held.keys() >= set(ids):
            return [self._held.pop(each) for each in ids]
        return await sync_to_async(self._grading.ungraded_among)(ids)

    async def _mark(self, panel: Panel, answers: list[Answered]) -> None:
        read = await asyncio.to_thread(self._read, answers)
        verdicts: Sequence[Verdict | None] = read
        if self._judges:
            verdicts = await all_of([self._review(panel, *pair) for pair in zip(answers, read, strict=True)])
        await sync_to_async(self._store)(answers, verdicts, panel.models_reported)

    def _read(self, answers: list[Answered]) -> list[Verdict]:
        return [grade(answer.case, answer.transcript, self._ladder) for answer in answers]

    async def _review(self, panel: Panel, answer: Answered, verdict: Verdict) -> Verdict | None:
        review = Review(panel, answer.case, answer.transcript, self._ladder)
        try:
            return await review.of(verdict, second_opinions=self._grading.second_opinions)
        except JudgeAwayError as error:
            self._excuse = Halt(str(error))
            return None

    def _store(
        self, answers: list[Answered], verdicts: Sequence[Verdict | None], models: list[tuple[str, str]]
    ) -> None:
        self._contacts.store()
        seen = (JudgeModel(grading=self._grading, judge=judge, model=printable(model)) for judge, model in models)
        JudgeModel.objects.bulk_create(seen, ignore_conflicts=True)
        graded = [(each.id, each.case, verdict) for each, verdict in zip(answers, verdicts, strict=True) if verdict]
        Grade.store(self._grading.number, graded)
        if self._on_graded:
            self._on_graded(len(graded))
