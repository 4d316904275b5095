"""Speaking the protocol on a raw socket."""

from itertools import count

_ids = count()

ZANNA = {"character": "zanna", "sheet": {"name": "Zanna", "abilities": {}, "owners": ["ann"]}}
ROLL = {"character": "zanna", "skill": "stealth"}


async def until(socket, *types):
    while (frame := await socket.receive_json())["type"] not in types:
        pass
    return frame


async def ask(socket, name, args, **more):
    """Send a command, and return its result or refusal frame."""
    await socket.send_json(
        {"type": "command", "id": str(next(_ids)), "name": name, "args": args, **more}
    )
    return await until(socket, "result", "refusal")
