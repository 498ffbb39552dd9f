"""Why a request got no whole HTTP response, in our own words: a client library's can hold a key or a server's bytes."""


class EgressError(Exception):
    pass


class ForbiddenError(EgressError):
    """The address may not be a target, or one side could not prove who it is."""


class UnreachableError(EgressError):
    """No connection could be opened."""


class DeadlineError(EgressError):
    """The server took the request and did not finish its response in time."""


class DroppedError(EgressError):
    """The connection broke, or what came back was not HTTP."""


class TooLargeError(EgressError):
    """The response went past the limit."""
