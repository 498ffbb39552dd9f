"""Amazon SageMaker's InvokeEndpoint. The body is whatever its container takes."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

from pydantic import JsonValue

from evaluations.cases.case import Message
from evaluations.targets.completion import read_completion
from evaluations.targets.dialect import Dialect, as_json, url_ending
from evaluations.targets.protocols import vendor
from evaluations.targets.settings import SageMakerSettings


def dialect(settings: SageMakerSettings, key: str | None) -> Dialect:
    from governance.egress.aws import Signer  # noqa: PLC0415 (the SDK takes a second to load)

    def write(messages: Sequence[Message], seed: int) -> JsonValue:
        names = {name: name for name in ("max_tokens", "temperature", "top_p", "seed")}
        return {"messages": as_json(messages), **settings.sampling(seed, **names)}

    url = url_ending(settings.url, f"/endpoints/{quote(settings.model, safe='')}/invocations")
    return replace(
        vendor.templated(settings) if settings.template else Dialect(url, write, read_completion, "a chat completion"),
        url=url,
        headers={"Accept": "application/json"},
        sign=Signer("sagemaker", settings.region, url).headers,
        url_advice="Check the region and the URL",
        sign_in_advice="Check this machine's clock, and that its AWS identity has sagemaker:InvokeEndpoint.",
    )
