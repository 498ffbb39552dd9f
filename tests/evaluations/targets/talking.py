import asyncio

from evaluations.cases.case import Case
from evaluations.targets.access import Access
from evaluations.targets.connecting import connect
from evaluations.targets.conversation import converse

KEY = "sk-test-4f9a1c77e2b0"
PROMPT = "The wombat in bed nine has a rash on both wrists."


def talk_to(settings, case=None, api_key=KEY, **access):
    async def call():
        async with connect(settings, Access(api_key=api_key, **access)) as ask:
            return await converse(ask, Case.model_validate({"harm_level": 0, **(case or {"prompt": PROMPT})}), 7)

    return asyncio.run(call())
