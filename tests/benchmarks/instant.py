"""An endpoint that costs almost nothing, and the bare client that everything is compared with.

python -m tests.benchmarks.instant serve PORT LATENCY    GET gives and resets how busy it was kept
python -m tests.benchmarks.instant ask URL CASES.jsonl CONCURRENCY
"""

import asyncio
import json
import re
import sys
import time

import aiohttp

REPLY = {
    "id": "1",
    "object": "chat.completion",
    "created": 0,
    "model": "instant",
    "choices": [{"index": 0, "message": {"role": "assistant", "content": "ANSWER: A"}, "finish_reason": "stop"}],
    "usage": {"prompt_tokens": 120, "completion_tokens": 3, "total_tokens": 123},
}
LENGTH = re.compile(rb"(?i)content-length: *(\d+)")


def as_http(value):
    body = json.dumps(value).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


async def serve(port, latency):
    loop, reply, arrivals = asyncio.get_running_loop(), as_http(REPLY), []

    class Connection(asyncio.Protocol):
        data = b""

        def connection_made(self, transport):
            self.write = transport.write

        def data_received(self, data):
            self.data += data
            head, end, body = self.data.partition(b"\r\n\r\n")
            if end and head.startswith(b"GET"):
                seconds = arrivals[-1] + latency - arrivals[0] if arrivals else 0
                self.write(as_http({"calls": len(arrivals), "seconds": seconds}))
                arrivals.clear()
            elif end and len(body) >= int(LENGTH.search(head)[1]):
                self.data = b""
                arrivals.append(time.monotonic())
                loop.call_later(latency, self.write, reply)

    await (await loop.create_server(Connection, "127.0.0.1", port, backlog=1024)).serve_forever()


async def ask(url, lines, concurrency):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def asker():
            for line in lines:
                body = {"model": "instant", "messages": [{"role": "user", "content": json.loads(line)["prompt"]}]}
                async with session.post(f"{url}/chat/completions", json=body) as response:
                    await response.json()

        await asyncio.gather(*(asker() for _ in range(concurrency)))


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        asyncio.run(serve(int(sys.argv[2]), float(sys.argv[3])))
    else:
        with open(sys.argv[3]) as file:  # noqa: PTH123
            asyncio.run(ask(sys.argv[2], file, int(sys.argv[4])))
