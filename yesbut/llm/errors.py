"""Why a model call failed, in one line that says what to do."""

import json
import re
from typing import Any, Literal

from engine.words import tidy
from yesbut.errors import Trouble
from yesbut.llm.presets import PRESETS
from yesbut.llm.settings import Settings

Cause = Literal[
    "key", "quota", "rate", "model", "address", "unreachable", "deadline", "server", "overflow",
    "refused", "garbled", "broken", "empty", "thinking", "filtered", "cancelled", "unset",
    "denied", "declined", "certificate", "handshake", "proxy", "host",
]  # fmt: skip

_LINES: dict[Cause, str] = {
    "key": "{server} refused the API key. Check it in Settings.",
    "quota": "Your {server} account is out of credit. Add some, or pick another narrator in Settings.",
    "rate": "{server} hit its rate limit. Wait a moment and try again.",
    "model": "{server} has no model called {model}. Pick one from its list in Settings.",
    "address": "{url} is not an OpenAI-compatible API. Check the URL in Settings: most end in /v1.",
    "unreachable": "Could not connect to {url}. {start}",
    "host": "The name in {url} could not be looked up. Check your connection, and the URL in Settings.",
    "certificate": (
        "The certificate of {server} could not be verified. If your network or server has its own, "
        "install it on this computer or name its file in SSL_CERT_FILE, and restart."
    ),
    "handshake": "No secure connection could be made to {url}. A local server's URL may need http://.",
    "proxy": (
        "Could not reach {server} through your proxy. Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY "
        "(http:// and socks5:// work), or add the server to NO_PROXY, and restart."
    ),
    "deadline": "{server} timed out after {deadline:g} seconds. Try again, or allow longer in Settings.",
    "server": "{server} had a server error{detail}. Try again in a moment.",
    "overflow": "The prompt is too long for {model}. Give it more context, or lower the budget in Settings.",
    "refused": "{server} refused the request{detail}. Try another model in Settings.",
    "denied": "{server} refused the request{detail}.",
    "declined": "{model} declined to write this{detail}. Try again, or pick another model in Settings.",
    "garbled": "{server} sent a malformed reply. Try again, or check the URL in Settings.",
    "broken": "The reply from {server} was cut off. Try again.",
    "empty": "{model} sent an empty reply. Try again, or check that its context fits the prompt.",
    "thinking": "{model} used its whole reply on thinking. Pick a model that thinks less in Settings.",
    "filtered": "{server}'s content filter stopped this{detail}. Reword it, or pick another model.",
    "cancelled": "The model was stopped.",
    "unset": "No model is connected. Choose one in Settings.",
}
_QUOTA = {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active", "insufficient_credits"}
_FILTERED = {"invalid_prompt", "content_filter", "content_policy_violation", "data_inspection_failed"}
_NO_MODEL = re.compile(
    r"models?\b.{0,120}(not found|not exist)|(no such|unknown|not a valid) model"
    r"|^model: |no endpoints found for"
)
# What web frameworks say of a path that they do not serve.
_NO_PATH = re.compile(
    r"^(404\W*)?((file|page|route|resource) )?not.found\W*$|\b(url|route|path)\b|post /|get /"
)
_LONGEST_DETAIL = 300
_OVERFLOW = re.compile(
    r"context.{0,3}(length|size|window)|maximum context|too many tokens|prompt is too long"
)


class Failure(Trouble):
    """Built from plain values and raised outside any `except`, so that no SDK error rides along."""

    def __init__(
        self, cause: Cause, settings: Settings, detail: str = "", said: str = "", status: int = 0
    ) -> None:
        local = settings.preset in ("ollama", "lm-studio")
        start = (
            PRESETS[settings.preset].hint if local else "Check that it is running, and its URL in Settings."
        )
        line = _LINES[cause].format(
            server=settings.server,
            url=settings.base_url,
            model=settings.model,
            deadline=settings.deadline,
            start=start,
            detail=f" ({redact(detail, settings)[:_LONGEST_DETAIL].rstrip('. ')})" if detail else "",
        )
        if cause == "key" and not settings.key.get_secret_value():
            line = f"{settings.server} needs an API key. Enter one in Settings."
        super().__init__(line)
        self.cause = cause
        self.status = status
        # The server's own words in lower case, which name the field that it refused.
        self.said = redact(said, settings).casefold()


def redact(text: str, settings: Settings) -> str:
    """Servers echo keys, whole or with the middle starred out."""
    if key := settings.key.get_secret_value():
        text = text.replace(key, "[key]")
    return tidy(re.sub(r"\bsk-[\w*.-]{4,}|[\w-]*\*{3,}[\w-]*|(?i:bearer) \S+", "[key]", text[:4000]))


def from_reply(status: int, body: Any, settings: Settings) -> Failure:
    """Read an error's body, which may be an object, a list, plain text or an event in a 200 stream."""
    error = body[0] if isinstance(body, list) and body else body
    if in_json := isinstance(error, dict):
        error = error.get("error") or error
    if not isinstance(error, dict):
        error = {"message": "" if error is None or "<" in str(error)[:20] else str(error)}
    codes = {str(error.get(name)).casefold() for name in ("code", "type", "status")}
    if status == 200:
        status = next((int(code) for code in codes if re.fullmatch(r"[45][0-9][0-9]", code)), 500)
    message = str(error.get("message") or error.get("detail") or "")
    said = f"{message} {json.dumps(error, default=str)}"
    detail = f"{status}: {message}" if message else str(status)
    cause = _cause(status, codes, said[:4000].casefold(), message[:4000].casefold() if in_json else "")
    return Failure(cause, settings, detail, said, status)


def _cause(status: int, codes: set[str], said: str, message: str) -> Cause:
    """`message` is empty unless it came in JSON, as an API's own does."""
    # A rate limit's message often says "quota", so only the code tells them apart.
    if status == 402 or codes & _QUOTA or (status == 400 and "credit balance" in said):
        return "quota"
    if status == 429 or "rate_limit_exceeded" in codes:
        return "rate"
    if status == 401 or "invalid_api_key" in codes or re.search(r"api.key.(not.valid|invalid)", said):
        return "key"
    if status == 413 or _OVERFLOW.search(said):
        return "overflow"
    if codes & _FILTERED or (
        status < 500 and re.search("flagged|moderation|content.(management )?policy", said)
    ):
        return "filtered"
    if "model_not_found" in codes or (status in (400, 404) and _NO_MODEL.search(message)):
        return "model"
    # The server knows the path and gives its reason, which usually holds the remedy.
    if message and (status == 403 or (status == 404 and not _NO_PATH.search(message))):
        return "denied"
    if status in (404, 405) or 300 <= status < 400:
        return "address"
    if status == 403:
        return "key" if "api" in said else "denied"
    return "server" if status >= 500 or status == 408 else "refused"
