"""Azure OpenAI: chat completions at another address, under a key or an Entra token."""

from dataclasses import replace
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from evaluations.targets.dialect import Dialect, url_ending
from evaluations.targets.protocols import openai
from evaluations.targets.settings import AzureSettings


def dialect(settings: AzureSettings, key: str | None) -> Dialect:
    found = replace(
        openai.dialect(settings, None),
        url=_url(settings),
        headers={"api-key": key} if key else {},
        url_advice="Check the URL, which looks like https://RESOURCE.openai.azure.com, and the API version",
    )
    if not settings.entra:
        return found
    from governance.egress.azure import Tokens  # noqa: PLC0415 (the SDK takes a second to load)

    cloud = "us" if (urlsplit(settings.url).hostname or "").endswith(".us") else "com"
    return replace(
        found,
        sign=Tokens(f"https://cognitiveservices.azure.{cloud}/.default").headers,
        sign_in_advice="Check its firewall, and that this identity has the role Cognitive Services OpenAI User.",
    )


def _url(settings: AzureSettings) -> str:
    """From the resource's address, or from the whole one that the portal shows."""
    parts = urlsplit(settings.url)
    query = dict(parse_qsl(parts.query)) | ({"api-version": settings.api_version} if settings.api_version else {})
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    root = path.partition("/deployments/")[0].removesuffix("/v1").removesuffix("/openai")
    if path.endswith("/v1") or "api-version" not in query:
        path = f"{root}/openai/v1"
    else:
        # Always the deployment that the report will name.
        path = f"{root}/openai/deployments/{quote(settings.model, safe='')}"
    return url_ending(parts._replace(path=path, query=urlencode(query)).geturl(), "/chat/completions")
