"""What anyone may fetch: health, the module, the schema and the web page. None of it is secret."""

import asyncio
from functools import cache
from typing import Any

from aiohttp import web
from pydantic.json_schema import models_json_schema

from companion import __version__
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.server import module
from companion.server.settings import Settings
from companion.shipped import PACKAGE

SETTINGS = web.AppKey("settings", Settings)
WEB = PACKAGE / "web/dist"

routes = web.RouteTableDef()

# Windows' registry may give scripts a type that browsers refuse to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_EVER = "public, max-age=31536000, immutable"


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.json_response({"status": "ok", "version": __version__})


@routes.get("/module.json")
async def module_manifest(request: web.Request) -> web.Response:
    return web.json_response(module.manifest(_address(request)))


@routes.get("/module.zip")
async def module_zip(request: web.Request) -> web.Response:
    body = await asyncio.to_thread(module.zipped, _address(request))
    return web.Response(body=body, content_type="application/zip")


@routes.get("/schema.json")
async def schema(request: web.Request) -> web.Response:
    return web.json_response(command_schema())


@routes.get("/")
async def page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(WEB / "index.html")


@routes.get(r"/assets/{name:[\w-]+-[A-Z0-9]{8}\.(js|css|svg)(\.map)?}")
async def page_file(request: web.Request) -> web.FileResponse:
    """A file's name changes with its content. aiohttp sends the gzipped copy that is beside it."""
    file = WEB / request.match_info["name"]
    if not file.is_file():
        raise web.HTTPNotFound
    kind = _TYPES.get(file.suffix, "application/json")
    return web.FileResponse(file, headers={"Content-Type": kind, "Cache-Control": _FOR_EVER})


@cache
def command_schema() -> dict[str, Any]:
    """An object with one property for each command: the schema of its arguments."""
    commands = sorted(COMMANDS.items())
    references, definitions = models_json_schema(
        [(command.arguments, "validation") for _, command in commands], title="Companion commands"
    )
    properties = {
        name: {**references[each.arguments, "validation"], "description": each.handler.__doc__}
        for name, each in commands
    }
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "type": "object", "properties": properties, **definitions}


def _address(request: web.Request) -> str:
    return request.app[SETTINGS].public_address or f"{request.scheme}://{request.host}"
