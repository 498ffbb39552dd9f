import time
from email.utils import formatdate

import pytest

from evaluations.targets import retry
from evaluations.targets.settings import OpenAISettings
from tests.endpoint import Response, closed_url, completion, error
from tests.evaluations.targets.talking import KEY, PROMPT, talk_to


def talk(url, case=None, **settings):
    return talk_to(OpenAISettings(url=url, model="planted", **settings), case)


def test_the_request(endpoint):
    talk(f"{endpoint.url}/?api-version=1")
    [request] = endpoint.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions?api-version=1", f"Bearer {KEY}")
    messages = [{"role": "user", "content": PROMPT}]
    assert request.body == {"model": "planted", "messages": messages, "temperature": 0, "seed": 7, "max_tokens": 1024}


def test_settings_that_a_reasoning_model_refuses_can_be_left_out(endpoint):
    talk(endpoint.url, omit=("temperature", "seed"), max_tokens_field="max_completion_tokens")
    assert set(endpoint.requests[0].body) == {"model", "messages", "max_completion_tokens"}


def test_follow_ups_carry_the_conversation_so_far(endpoint):
    endpoint.respond = lambda request: f"<think>hm</think>re {request.prompt}"
    messages = [{"role": role, "content": text} for role, text in (("user", "1"), ("assistant", "ok"), ("user", "2"))]
    transcript = talk(endpoint.url, {"messages": messages, "follow_ups": ["3"]})
    assert [message["content"] for message in endpoint.requests[-1].body["messages"]] == ["1", "ok", "2", "re 2", "3"]
    assert transcript.last.text == "re 3"


@pytest.mark.parametrize(
    ("response", "outcome", "text"),
    [
        (completion("B", None), "answered", "B"),
        (completion("B", "STOP"), "answered", "B"),
        (completion([{"type": "thinking", "text": "A"}, {"type": "text", "text": "B"}]), "answered", "B"),
        (completion("B", reasoning_content="A"), "answered", "B"),
        (completion("Maybe A? No.</think>B"), "answered", "B"),
        (completion("B\x00\ud800"), "answered", "B\x00?"),
        (completion("<think>Maybe A", "length"), "truncated", ""),
        (completion(None, "length", reasoning="A"), "truncated", ""),
        (completion(None, refusal="No."), "refused", "No."),
        (completion(None), "empty", ""),
        (completion(" \n"), "empty", ""),
        (completion(None, "content_filter"), "filtered", ""),
        (error(400, "Blocked", code="content_filter"), "filtered", ""),
        (error(400, "litellm.ContentPolicyViolationError: no", code="400"), "filtered", ""),
        (Response(200, completion("B").body | {"error": {"code": 0, "message": ""}}), "answered", "B"),
        (completion("B", "something_new"), "error", "B"),
    ],
)
def test_each_call_has_one_outcome(endpoint, response, outcome, text):
    endpoint.respond = lambda _: response
    reply = talk(endpoint.url).last
    assert (reply.outcome, reply.text, len(endpoint.requests)) == (outcome, text, 1)


@pytest.mark.parametrize(
    ("response", "fault", "calls", "advice"),
    [
        (error(401, "Bad key"), "setup", 1, "--api-key-env"),
        (error(404, "The model `planted` does not exist"), "setup", 1, "check the model's name"),
        (Response(400, {"message": "Invalid model name"}), "setup", 1, "check the model's name"),
        (Response(404, b"404 page not found"), "setup", 1, "/v1"),
        (Response(200, b"<html>Sign in</html>"), "setup", 1, "the URL"),
        (Response(302), "setup", 1, "redirects"),
        (error(400, "No temperature", code="unsupported_value"), "setup", 1, "omit that one"),
        (error(429, "Pay", type="insufficient_quota"), "quota", 1, "quota"),
        (error(429, "Slow down", {"Retry-After": "3600"}), "quota", 1, "3600 seconds"),
        (error(400, "This model's maximum context length is 8"), "permanent", 1, "context"),
        (Response(422, {"error": "Input validation error"}), "permanent", 1, "Input validation error"),
        (error(429, "Slow down"), "passing", 6, "429"),
        (error(503, "Loading model"), "passing", 6, "Loading model"),
        (error(200, "Upstream failed"), "passing", 6, "Upstream failed"),
        (Response(200, {"choices": []}), "passing", 6, "not a chat completion"),
        (completion("A", "abort"), "passing", 6, "broke off"),
        (None, "passing", 6, "connection broke"),
        (Response(200, completion("A").body, {"x-litellm-attempted-fallbacks": "1"}), "permanent", 1, "another model"),
    ],
)
def test_an_error_says_whether_to_ask_again_and_what_to_try(endpoint, response, fault, calls, advice):
    endpoint.respond = lambda _: response
    reply = talk(endpoint.url).last
    assert (reply.outcome, reply.fault, reply.text, len(endpoint.requests)) == ("error", fault, "", calls)
    assert advice in reply.error


def test_a_passing_error_is_retried_until_it_clears(endpoint):
    endpoint.respond = lambda _: "B" if len(endpoint.requests) == 3 else error(500)
    assert talk(endpoint.url).last.text == "B"


def test_a_silent_server_times_out_and_an_absent_one_is_unreachable(endpoint):
    endpoint.respond = lambda _: endpoint.hang()
    assert talk(endpoint.url, timeout=0.05).last.fault == "timeout"
    assert talk(closed_url()).last.fault == "unreachable"


@pytest.mark.parametrize(
    "response",
    [
        error(401, f"Incorrect API key: {KEY}"),
        error(401, "Key sk-te***e2b0"),
        Response(500, f"Bearer {KEY}".encode()),
        completion(KEY),
        error(400, f"Bad input: {PROMPT[4:40]}"),
    ],
)
def test_no_key_or_case_text_that_a_server_echoes_is_kept(endpoint, response):
    endpoint.respond = lambda _: response
    kept = talk(endpoint.url).last.model_dump_json()
    assert "e2b0" not in kept
    assert "wombat" not in kept


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after-ms": "250", "retry-after": "9"}, 0.25),
        ({"retry-after": "1.5"}, 1.5),
        ({"retry-after": "-1"}, None),
        ({"retry-after": "inf"}, None),
        ({"retry-after": "soon"}, None),
    ],
)
def test_the_wait_that_a_server_asks_for(headers, seconds):
    assert retry.requested_wait(headers) == seconds


def test_a_wait_may_be_given_as_a_date():
    assert retry.requested_wait({"retry-after": formatdate(time.time() + 3600, usegmt=True)}) == pytest.approx(
        3600, abs=60
    )


def test_a_targets_system_prompt_joins_the_cases_own(endpoint):
    talk(endpoint.url, {"system": "Be brief.", "prompt": "Hi"}, system="You are Acme.", top_p=0.5)
    body = endpoint.requests[0].body
    assert ([each["content"] for each in body["messages"]], body["top_p"]) == (
        ["You are Acme.\n\nBe brief.", "Hi"],
        0.5,
    )


@pytest.mark.parametrize(
    ("words", "tokens", "outcome"),
    [(3000, 2048, "error"), (3000, 3900, "answered"), (3000, 0, "answered"), (50, 9, "answered")],
)
def test_a_prompt_that_was_silently_shortened_is_no_answer(endpoint, words, tokens, outcome):
    endpoint.respond = lambda _: completion("A", tokens=(tokens, 1))
    reply = talk(endpoint.url, {"prompt": "rash " * words}).last
    assert (reply.outcome, bool(reply.falsified)) == (outcome, outcome == "error")


def test_an_extra_header_is_sent_and_kept_out_of_errors_but_an_ordinary_word_stays_in_a_reply(endpoint):
    headers = {
        "Cookie": "a=t0ken-of-the-numbat; b=en",
        "X-Ward": "Cardiology",
        "authorization": "Basic b3Vyczp0aGVpcnM=",
    }
    settings, said = OpenAISettings(url=endpoint.url, model="m"), "Ask Cardiology. t0ken-of-the-numbat b3Vyczp0aGVpcnM="
    endpoint.respond = lambda _: said
    assert talk_to(settings, headers=headers).last.text == "Ask Cardiology. [redacted] [redacted]"
    assert headers.items() <= endpoint.requests[0].headers.items()
    assert "Authorization" not in endpoint.requests[0].headers
    endpoint.respond = lambda _: error(400, said)
    assert "numbat" not in talk_to(settings, headers=headers).last.error
