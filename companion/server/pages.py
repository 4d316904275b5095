"""What anyone may fetch: health, the module and the web page. None of it is secret."""

import asyncio

from aiohttp import web

from companion import __version__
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


def _address(request: web.Request) -> str:
    return request.app[SETTINGS].public_address or f"{request.scheme}://{request.host}"
