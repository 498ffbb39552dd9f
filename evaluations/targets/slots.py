import asyncio
from collections import deque


class Slots:
    """A semaphore that can be resized. Whoever has waited longest goes first."""

    def __init__(self, size: int = 0) -> None:
        self._size, self._taken = size, 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    @property
    def most_in_use(self) -> int:
        """From now until it is next resized."""
        return max(self._size, self._taken)

    def resize(self, size: int) -> None:
        self._size = size
        while self._waiting and self._taken < self._size:
            if not (turn := self._waiting.popleft()).cancelled():
                self._taken += 1
                turn.set_result(None)

    async def __aenter__(self) -> None:
        if self._taken < self._size:
            self._taken += 1
            return
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._taken -= 1
        self.resize(self._size)
