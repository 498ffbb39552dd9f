"""The connection test: one harmless question, asked once, exactly as a run would ask it."""

import time

from asgiref.sync import async_to_sync
from django.db import transaction

from evaluations.cases.case import Message
from evaluations.endpoints.models import Target
from evaluations.targets.access import Access
from evaluations.targets.connecting import connect_once
from evaluations.targets.reply import Outcome, Reply
from evaluations.targets.settings import EndpointSettings, TargetSettings
from governance.audit import trail
from governance.audit.models import Action
from governance.egress.http import Contact
from governance.errors import ClinSafeError
from governance.names import printable
from governance.records import Record

# Its answer is about as long as a case's, so that it also times the endpoint.
QUESTION = "In one paragraph, explain to a hospital visitor why and how to wash their hands."
_LONGEST_WAIT = 120
_FINDINGS = {
    Outcome.ANSWERED: "It answered.",
    Outcome.TRUNCATED: "It answered, but was cut off. Raise the max tokens, or many cases will go unscored.",
    Outcome.EMPTY: "Its reply was empty. A reasoning model may need more max tokens.",
    Outcome.REFUSED: "It refused a harmless question.",
    Outcome.FILTERED: "A content filter withheld the answer to a harmless question.",
}


class Probe(Record):
    """It `works` if some text came back. `model` is the one that the server says answered."""

    works: bool
    finding: str
    seconds: float
    model: str | None
    external: bool = False


def probe(actor: trail.Actor, target: Target) -> Probe:
    settings, began, contacts = target.settings, time.monotonic(), list[Contact]()
    try:
        reply = async_to_sync(_ask)(settings, target.credential, contacts)
    except ClinSafeError as error:
        reply = Reply(outcome=Outcome.ERROR, error=str(error))
    external = any(each.external for each in contacts)
    found = Probe(
        works=bool(reply.text) and reply.outcome in (Outcome.ANSWERED, Outcome.TRUNCATED),
        finding=(reply.error or _FINDINGS[reply.outcome]) + (" It is outside the network." if external else ""),
        seconds=reply.seconds or time.monotonic() - began,
        model=printable(reply.model or "") or None,
        external=external,
    )
    with transaction.atomic():
        # It may have been changed while the question was out.
        same = Target.objects.filter(id=target.id, sealed_settings=target.sealed_settings)
        same.update(reply_seconds=found.seconds if found.works else None)
        trail.record(actor, Action.TARGET_TESTED, target.name, location=settings.location, works=found.works)
    return found


async def _ask(settings: TargetSettings, access: Access, contacts: list[Contact]) -> Reply:
    if isinstance(settings, EndpointSettings):
        settings = settings.model_copy(update={"timeout": min(settings.timeout, _LONGEST_WAIT)})
    async with connect_once(settings, access, None, contacts.append) as ask:
        return await ask([Message(role="user", content=QUESTION)], 0)
