"""The command `serve`."""

from __future__ import annotations

import socket
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import click

from semparse.cli import options
from semparse.cli.rendering import echo
from semparse.cli.running import collect_garbage
from semparse.errors import SemparseError

_GRACE = 2  # seconds that requests under way get after Ctrl-C


@click.command()
@options.kb
@options.scoring
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="By default 8000; 0 takes a free one.",
)
@click.option(
    "--host", default="127.0.0.1", metavar="NAME", help="Listen here, and not on loopback."
)
@click.option("--read-only", is_flag=True, help="Refuse to be taught.")
def serve(kb: str | None, port: int, host: str, read_only: bool, **scoring: Any) -> None:
    """Run the web workbench and its JSON API."""
    try:
        import uvicorn

        from semparse.web.app import application
    except ModuleNotFoundError as error:
        advice = 'in a clone of semparse, run: pip install ".[serve]"'
        raise SemparseError(f"serve needs {error.name}, of the extra `serve`; {advice}") from None
    from semparse.api.base import shown_location
    from semparse.api.inspection import Workbench

    with _listener(host, port) as listener, closing(Workbench(kb, **scoring)) as base:
        base.prepare()
        name = Path(shown_location(kb).partition("?")[0]).resolve().name if kb else "geography"
        app = application(base, name, host, read_only)
        address, port = listener.getsockname()[:2]
        if not ip_address(address).is_loopback:
            echo("Warning: there is no login. Whoever reaches this port can read the data.", True)
        echo(f"Serving {name} at http://{f'[{host}]' if ':' in host else host}:{port}/")
        echo("Ctrl-C stops it.")
        collect_garbage()
        config = uvicorn.Config(
            app, log_level="warning", ws="none", lifespan="off", timeout_graceful_shutdown=_GRACE
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listener(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        advice = "choose another --port or --host"
        raise SemparseError(f"cannot listen on {host}, port {port}: {cause}; {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms
    return listener
