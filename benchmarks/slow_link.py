"""A relay on loopback that delays every byte, as a real link between two computers does."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_CHUNK = 2**16


@asynccontextmanager
async def slow_link(port: int, round_trip_ms: float) -> AsyncIterator[int]:
    """Yield a port that leads to `port`."""

    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop, delay = asyncio.get_running_loop(), round_trip_ms / 2_000
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (arriving := await in_flight.get())[1]:
                await asyncio.sleep(arriving[0] - loop.time())
                if not sink.is_closing():
                    sink.write(arriving[1])
            sink.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await source.read(_CHUNK):
                in_flight.put_nowait((loop.time() + delay, data))
        in_flight.put_nowait((0, b""))
        await delivering

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
