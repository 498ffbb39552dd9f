"""Journeys run the installed `clinsafe` command in its own process, as a user does."""

import json
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import requests

from tests.endpoint import closed_url, until


def is_up(origin, path="healthz"):
    with suppress(requests.ConnectionError):
        return requests.get(f"{origin}/{path}").json() == {"status": "ok"}


class Site:
    """One installation, with a working folder and a temporary folder of its own."""

    def __init__(self, folder, database_url):
        self.folder, self.home, self.temporary = folder, folder / "home", folder / "tmp"
        self.temporary.mkdir()
        self.database_url = database_url
        self.copy_in = None
        self.command = [Path(sys.executable).with_name("clinsafe")]
        self.env = os.environ | {
            "CLINSAFE_HOME": str(self.home),
            "DATABASE_URL": database_url,
            "TMPDIR": str(self.temporary),
            # Whatever this machine has on its PATH.
            "CLINSAFE_LLAMA_SERVER": "none",
        }

    def start(self, *arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([*self.command, *arguments], env=self.env, cwd=self.folder, **pipes)

    def __call__(self, *arguments, status=0):
        process = self.start(*arguments)
        out, err = process.communicate()
        assert process.returncode == status, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, status=0):
        return json.loads(self(*arguments, "--json", status=status).stdout)

    def lines(self, *arguments):
        return [json.loads(line) for line in self(*arguments).stdout.splitlines()]

    def set_up(self, cases, url, *options):
        if self.copy_in and not self.home.exists() and "CLINSAFE_MASTER_KEY" not in self.env:
            self.copy_in()
        (self.folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
        self("pack", "import", "cases.jsonl", "--name", "ours")
        self("target", "add", "vendor", "--kind", "openai", "--url", url, "--model", "planted", *options)

    def token(self, role):
        self("user", "add", role, "--role", role)
        return self.json("token", "create", "--user", role)["token"]

    @contextmanager
    def serving(self, origin=None):
        """Yields the server's process, with its `origin`."""
        origin = origin or closed_url().removesuffix("/v1")
        with (self.folder / "server.log").open("a") as log:
            server = subprocess.Popen(
                [*self.command, "serve", "--port", str(urlsplit(origin).port)],
                env=self.env,
                cwd=self.folder,
                stderr=log,
            )
        server.origin = origin
        try:
            until(lambda: server.poll() is not None or is_up(origin))
            assert server.poll() is None, (self.folder / "server.log").read_text()
            yield server
        finally:
            server.terminate()
            server.wait(30)

    def api(self, server, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.env['CLINSAFE_TOKEN']}"}
        return requests.request(method, f"{server.origin}/api/v1/{path}", json=body, headers=headers)

    def stored(self):
        """Every byte that the installation has written."""
        files = [path for folder in (self.home, self.temporary) for path in sorted(folder.rglob("*")) if path.is_file()]
        data = [path.read_bytes() for path in files]
        if self.database_url:
            with psycopg.connect(self.database_url) as database:
                for (table,) in database.execute(
                    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"
                ):
                    with database.cursor().copy(f"COPY {table} TO STDOUT (FORMAT BINARY)") as rows:
                        data += map(bytes, rows)
        return b"".join(data)


@contextmanager
def new_site(folder, server=None):
    """With a new database on that PostgreSQL server, or else on SQLite."""
    folder.mkdir(exist_ok=True)
    if not server:
        yield Site(folder, "")
        return
    name = f"journey_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield Site(folder, urlsplit(server)._replace(path=f"/{name}").geturl())
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def used_once(tmp_path_factory):
    """A first use takes seconds, so `set_up` starts from a copy of this."""
    with new_site(tmp_path_factory.mktemp("used"), os.environ.get("TEST_DATABASE_URL")) as site:
        site("runs")
        yield site


@pytest.fixture
def clinsafe(tmp_path, used_once):
    def copy_in():
        shutil.copytree(used_once.home, site.home)
        if site.database_url:
            ours, model = (urlsplit(each.database_url).path[1:] for each in (site, used_once))
            with psycopg.connect(os.environ["TEST_DATABASE_URL"], autocommit=True) as admin:
                admin.execute(f"DROP DATABASE {ours}")
                admin.execute(f"CREATE DATABASE {ours} TEMPLATE {model}")

    with new_site(tmp_path, os.environ.get("TEST_DATABASE_URL")) as site:
        site.copy_in = copy_in
        yield site


@pytest.fixture
def elsewhere(tmp_path):
    """A second installation."""
    with new_site(tmp_path / "elsewhere", os.environ.get("TEST_DATABASE_URL")) as site:
        yield site
