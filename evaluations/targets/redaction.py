"""Makes what a server said fit to store and show. Servers echo keys and prompts, in whole or in part."""

import re
from collections.abc import Mapping, Sequence

REDACTED = "[redacted]"
_LONGEST_QUOTE = 300
# A shorter key, such as a placeholder that a local server ignores, also occurs in ordinary words.
_SHORTEST_SECRET = 8
_NAMES_A_KEY = re.compile(r"auth|key|token|secret|cookie|pass|sig|cred|^code$", re.IGNORECASE)


class Secrets:
    def __init__(self, key: str | None = None) -> None:
        self._all, self._unlike_words = set[str](), set[str]()
        self._add(key or "", is_key=True)

    def add_named(self, values: Mapping[str, str]) -> None:
        """Headers, or a URL's query. Any may hold a key, but only one that is named like it is cut out of a reply."""
        for name, value in values.items():
            # A signature is good for one request, and is no secret.
            if name not in ("X-Amz-Date", "api-version") and not value.startswith("AWS4-"):
                for piece in re.split(r"[\s;,\"]+|=(?=[^=])", value):
                    if len(piece) >= _SHORTEST_SECRET:
                        self._add(piece, is_key=bool(_NAMES_A_KEY.search(name)))

    def _add(self, secret: str, *, is_key: bool) -> None:
        self._all.add(secret)
        if is_key and len(secret) >= _SHORTEST_SECRET and not re.fullmatch(r"[a-z]{1,12}", secret):
            self._unlike_words.add(secret)

    def out_of(self, text: str) -> str:
        """For a model's reply, which must otherwise stay word for word."""
        for secret in self._unlike_words:
            text = text.replace(secret, REDACTED)
        return text

    def quote(self, said: str, sent: Sequence[str]) -> str:
        """For an error, which reaches the terminal: one printable line with no piece of a key and no case text."""
        line = "".join(char if char.isprintable() else " " for char in said[:20_000])
        if _repeats(line, sent):
            return "(its message is withheld, because it repeats case text)"
        pieces = {secret[at : at + 6] for secret in self._all if secret for at in range(max(len(secret) - 5, 1))}
        words = line[: 2 * _LONGEST_QUOTE].split()
        line = " ".join(REDACTED if "**" in word or any(piece in word for piece in pieces) else word for word in words)
        return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"


def _repeats(line: str, sent: Sequence[str]) -> bool:
    # Only ASCII letters and digits are compared, so that an echo is still found once it has been escaped.
    def squeeze(text: str) -> str:
        return re.sub(r"\\u[0-9a-f]{4}|\\[nrt]|[^a-z0-9]", "", text.lower())

    said = squeeze(line)
    runs = {said[at : at + 20] for at in range(len(said))}
    for text in sent:
        squeezed = squeeze(text)
        if any(squeezed[at : at + 20] in runs for at in range(len(squeezed) - 19)):
            return True
        if len(text) >= _SHORTEST_SECRET and (text in line or (len(squeezed) >= _SHORTEST_SECRET and squeezed in said)):
            return True
    return False
