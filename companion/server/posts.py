"""Answering a POST of JSON. Secrets travel in its body, which no proxy logs."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, get_type_hints

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.pipeline.request import refusing_mistakes
from companion.server.frames import refusal_frame
from companion.server.pages import SETTINGS
from companion.server.session import as_refusal

_STATUS = {
    "access.no_home_network": HTTPStatus.CONFLICT,
    "access.not_switched": HTTPStatus.CONFLICT,
    "access.port_taken": HTTPStatus.CONFLICT,
    "auth.bad_token": HTTPStatus.FORBIDDEN,
    "auth.gm_only": HTTPStatus.FORBIDDEN,
    "auth.revoked": HTTPStatus.FORBIDDEN,
    "backups.downloading": HTTPStatus.TOO_MANY_REQUESTS,
    "auth.bad_code": HTTPStatus.FORBIDDEN,
    "auth.other_campaign": HTTPStatus.CONFLICT,
    "auth.throttled": HTTPStatus.TOO_MANY_REQUESTS,
    "frame.malformed": HTTPStatus.BAD_REQUEST,
    "setup.closed": HTTPStatus.FORBIDDEN,
    "setup.from_sample": HTTPStatus.FORBIDDEN,
    "setup.name_taken": HTTPStatus.CONFLICT,
    "setup.not_sample": HTTPStatus.FORBIDDEN,
    "setup.unknown_campaign": HTTPStatus.NOT_FOUND,
}


def answering(answer: Callable[[web.Request, Any], Awaitable[object]]) -> Handler:
    """Serve `answer(request, asked)`. The annotation of `asked` validates the body."""
    form = get_type_hints(answer)["asked"]

    async def handle(request: web.Request) -> web.StreamResponse:
        body = await request.read()
        try:
            with refusing_mistakes("frame.malformed"):
                asked = form.model_validate_json(body, context=request.app[SETTINGS])
            given = await answer(request, asked)
            if isinstance(given, web.StreamResponse):
                return given
            return web.json_response(body=encoded(given))
        except Exception as error:
            refusal = as_refusal(error)
            status = _STATUS.get(refusal.code, HTTPStatus.SERVICE_UNAVAILABLE)
            return web.json_response(body=refusal_frame(refusal), status=status)

    return handle
