"""Puts the service together."""

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.engine.pipeline.options import Options
from companion.campaign.hosting.host import Host
from companion.server import pages, schema
from companion.server.authentication import Authenticator
from companion.server.downloads import Downloads
from companion.server.endpoints import Endpoints
from companion.server.home_network import HOME_NETWORK, HomeNetwork
from companion.server.posts import answering
from companion.server.settings import Settings
from companion.server.setup import SetupEndpoints
from companion.store.backup_schedule import BackupSchedule
from companion.store.directory import Directory

_HEADERS = {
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


def options_from(settings: Settings, backups: BackupSchedule | None = None) -> Options:
    return Options(limits=settings, lease_seconds=settings.lease_seconds, backups=backups)


def create_app(
    engine: Engine, settings: Settings, options: Options | None = None
) -> web.Application:
    host = Host(engine, options or options_from(settings))
    authenticator = Authenticator(Directory(engine), settings)
    endpoints = Endpoints(settings, host, authenticator)
    downloads = Downloads(engine, settings.data, authenticator)
    app = web.Application()
    app[pages.SETTINGS] = settings
    app[HOME_NETWORK] = HomeNetwork(settings, authenticator)
    app.add_routes(pages.routes)
    app.router.add_get("/schema.json", schema.serve)
    app.add_routes(SetupEndpoints(engine, host, authenticator).routes())
    app.router.add_post("/pair", answering(endpoints.pair))
    app.router.add_options("/pair", _preflight)
    app.router.add_post("/home-network", answering(app[HOME_NETWORK].switch))
    app.router.add_post("/export", answering(downloads.campaign))
    app.router.add_get(r"/ws/{campaign:[\w-]+}", endpoints.socket)
    app.cleanup_ctx.append(endpoints.lifetime)
    app.on_shutdown.append(endpoints.shut)
    app.on_response_prepare.append(_add_headers)
    return app


async def _preflight(request: web.Request) -> web.Response:
    return web.Response(status=204)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):  # it would only keep them in memory
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")
