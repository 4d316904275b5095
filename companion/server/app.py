"""Puts the service together."""

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.engine.options import Options
from companion.campaign.host import Host
from companion.server import pages
from companion.server.entrances import Entrances
from companion.server.posts import answering
from companion.server.settings import Settings
from companion.server.setup import SetupDesk

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # Foundry's pages call us from their own origin. We use no cookies, so an origin proves nothing.
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Allow-Private-Network": "true",
}


def create_app(
    engine: Engine, settings: Settings, options: Options | None = None
) -> web.Application:
    options = options or Options(limits=settings, lease_seconds=settings.lease_seconds)
    host = Host(engine, options)
    entrances = Entrances(engine, settings, host)
    app = web.Application()
    app[pages.SETTINGS] = settings
    app.add_routes(pages.routes)
    app.add_routes(SetupDesk(engine, host).routes())
    app.router.add_post("/pair", answering(entrances.pair))
    app.router.add_options("/pair", _preflight)
    app.router.add_get(r"/ws/{campaign:[\w-]+}", entrances.socket)
    app.cleanup_ctx.append(entrances.lifetime)
    app.on_shutdown.append(entrances.shut)
    app.on_response_prepare.append(_add_headers)
    return app


async def _preflight(request: web.Request) -> web.Response:
    return web.Response(status=204)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):  # it would only keep them in memory
        response.headers.update(_HEADERS)
