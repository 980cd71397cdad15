"""The HTTP side: the page, the API, and the refusal of requests from elsewhere.

A knowledge base and its caches are for one thread, so each request is answered on the event loop,
whole and in order of arrival.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from semparse.answering.answer import Answer
from semparse.api.inspection import Workbench
from semparse.ccg.records import Record
from semparse.errors import SemparseError
from semparse.web.endpoints import ENDPOINTS, Endpoints
from semparse.web.fields import read_fields

MAX_BODY = 128 * 1024  # bytes
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"\[([0-9a-f:.]+)\](?::\d+)?|([\w.-]+)(?::\d+)?")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def application(base: Workbench, name: str, host: str = "", read_only: bool = False) -> Starlette:
    """`name` is the page's title, and `host` a name that it may be reached by besides loopback."""
    endpoints = Endpoints(base, name, read_only)
    static = Path(__file__).with_name("static")
    files = {path.name: path for path in static.iterdir() if path.suffix in _TYPES}

    async def api(request: Request) -> Response:
        if (path := request.path_params["path"]) not in ENDPOINTS:
            raise HTTPException(404, f"no such endpoint; there are: {', '.join(ENDPOINTS)}")
        (respond, names), body = ENDPOINTS[path], await _body(request)
        try:
            return _json(respond(endpoints, read_fields(body, names)))
        except SemparseError as error:
            return _error(400, str(error))

    async def page(request: Request) -> Response:
        if (path := files.get(request.path_params.get("file", "index.html"))) is None:
            raise HTTPException(404)
        return Response(path.read_bytes(), headers=_HEADERS, media_type=_TYPES[path.suffix])

    return Starlette(
        routes=[
            Route("/api/{path}", api, methods=["POST"]),
            Route("/", page),
            Route("/static/{file}", page),
        ],
        middleware=[Middleware(_SameOrigin, host)],
        exception_handlers={HTTPException: _refusal, Exception: _refusal},
    )


class _SameOrigin:
    """Another site can point its name at this address, or have a visitor's browser post here."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._names = app, {*_LOOPBACK, host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        objection = self._objection(scope) if scope["type"] == "http" else ""
        await (_error(403, objection) if objection else self._app)(scope, receive, send)

    def _objection(self, scope: Scope) -> str:
        headers, address = Headers(scope=scope), (scope.get("server") or [""])[0]
        found = _HOST.fullmatch(host := headers.get("host", "").lower())
        if not found or (found[1] or found[2]) not in {*self._names, address}:
            return "this server does not answer to that Host; use its address, or --host"
        if any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")):
            return "requests from the pages of another Origin are refused"
        return ""


async def _body(request: Request) -> bytes:
    body, refusal = b"", HTTPException(413, f"the body is larger than {MAX_BODY:,} bytes")
    if int(request.headers.get("content-length", 0)) > MAX_BODY:
        raise refusal
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_BODY:
                raise refusal
    except ClientDisconnect:
        raise HTTPException(400, "the body was cut off") from None
    return body


async def _refusal(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return _error(500, "semparse failed on this request; its log has the cause")
    response = _error(error.status_code, error.detail)
    response.headers.update(error.headers or {})
    return response


def _error(status: int, reason: str) -> Response:
    return _json(Answer(status="error", reason=reason).to_json(), status)


def _json(record: Record, status: int = 200) -> Response:
    """Half of a surrogate pair, which UTF-8 cannot hold, goes out as JSON's own escape."""
    body = json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, _HEADERS, "application/json")
