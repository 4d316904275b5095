import asyncio
from inspect import isawaitable

PATIENCE_SECONDS = 60


async def eventually(ask, despite=()):
    """Ask until the answer is true, and return it. For what other processes do."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            try:
                answer = ask()
                if answer := await answer if isawaitable(answer) else answer:
                    return answer
            except despite:
                pass
            await asyncio.sleep(0.02)
