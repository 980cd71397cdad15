import json
import shutil
import socket
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from threading import Thread

import pytest
import uvicorn

from semparse.api.inspection import Workbench
from semparse.web.app import application
from tests.tables.databases import SHOP

MARKUP = "<img src=x onerror=window.hit=1><b>x</b>"


@dataclass(frozen=True)
class Server:
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def send(self, method, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, response.read()

    def post(self, path, status=200, **fields):
        response, body = self.send("POST", f"/api/{path}", json.dumps(fields))
        assert response.status == status, body
        return json.loads(body)


@contextmanager
def serving(kb=None, **options):
    def app():
        return application(Workbench(kb), "test", **options)  # in the thread that serves it

    server = uvicorn.Server(uvicorn.Config(app, factory=True, log_level="error", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := Thread(target=server.run, args=[[listener]])).start()
        try:
            yield Server(listener.getsockname()[1])
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def world(private_cache):
    """The built-in geography, which no test may teach."""
    with serving(read_only=True) as server:
        yield server


@pytest.fixture(scope="session")
def store(tmp_path_factory, private_cache):
    """The shop, and a table with markup in a column's name and in a cell."""
    folder = shutil.copytree(SHOP, tmp_path_factory.mktemp("store") / "shop")
    rows = [f"widget {n},{n},plain" for n in range(2, 2_101)]
    lines = [f"name,weight,{MARKUP}", f"{MARKUP},1,=1+1", *rows]
    (folder / "gadgets.csv").write_text("\n".join(lines), encoding="utf-8")
    with serving(folder) as server:
        yield server
