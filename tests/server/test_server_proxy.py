"""The server behind a proxy, with the nginx configuration of docs/servers/hosting.md."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from serving import PASSWORD, PATIENCE, SHOWHAND, Client, Server, User, connect, errors, httpx

from showhand.cli import main

PAGE = Path(__file__).resolve().parents[2] / "docs/servers/hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SITE, PROXY = "cards.example.com", "127.0.0.2"

many_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


class Trusting(Server):
    def __init__(self, folder, *proxies, **environment):
        self.flags = [f"--trusted-proxy={proxy}" for proxy in proxies]
        self.env = {k: v for k, v in os.environ.items() if k != "FORWARDED_ALLOW_IPS"} | environment
        super().__init__(folder / "showhand.db")

    def start(self):
        command = [*SHOWHAND, "serve", "--port", "0", "--db", self.db, *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.env)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])


class Visitor:
    """Reaches a port of 127.0.0.1 from another loopback address; with `tls`, as https://SITE."""

    def __init__(self, address, port, tls=None):
        self.address, self.port, self.tls = address, port, tls
        self.scheme = "https" if tls else "http"
        self.headers = {"Host": f"{SITE}:{port}", "Origin": f"{self.scheme}://{SITE}:{port}"}

    def post(self, path, body, **headers):
        transport = httpx.HTTPTransport(verify=self.tls or False, local_address=self.address)
        with httpx.Client(transport=transport, trust_env=False, timeout=PATIENCE) as client:
            return client.post(
                f"{self.scheme}://127.0.0.1:{self.port}/api/{path}",
                json=body,
                headers=self.headers | headers,
                extensions={"sni_hostname": SITE},
            )

    def sign_up(self, **headers):
        """The parts of the cookie."""
        reply = self.post("signup", {"name": uuid4().hex[:12], "password": PASSWORD}, **headers)
        assert reply.status_code == 200, reply.text
        return reply.headers["set-cookie"].split("; ")

    def gets_a_secure_cookie(self):
        return "Secure" in self.sign_up(**{"X-Forwarded-Proto": "https"})

    def is_cut_off_while_claiming_new_addresses(self):
        fields = {"name": self.address, "password": PASSWORD}
        claims = ({"X-Forwarded-For": f"127.1.0.{number}"} for number in range(1, 80))
        return any("this address" in self.post("login", fields, **claim).text for claim in claims)


def socket_to(port, host, table, cookie, origin, tls=None):
    """A WebSocket to a port of 127.0.0.1, whatever `host` it names."""
    return connect(
        f"{'wss' if tls else 'ws'}://{host}/ws/{table}",
        sock=socket.create_connection(("127.0.0.1", port)),
        ssl=tls,
        origin=origin,
        additional_headers={"Cookie": cookie},
        close_timeout=0.05,
    )


# Host and Origin


@pytest.fixture(scope="module")
def seat(module_server):
    user = User(module_server)
    return user.cookie, user.open()


def handshake(port, table, **headers):
    """The status of a WebSocket's request. Its library would tidy up the `Host`."""
    headers |= {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    lines = [f"GET /ws/{table} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as line:
        line.sendall("\r\n".join(lines).encode())
        with line.makefile("rb") as reply:
            return int(reply.readline().split()[1])


@pytest.mark.parametrize(
    ("host", "origin", "ours"),
    [
        ("cards.test", "https://cards.test", True),
        ("cards.test", "https://cards.test:8443", True),
        ("cards.test:8443", "https://cards.test:8443", True),
        ("cards.test:443", "https://cards.test", True),
        ("cards.test:80", "http://cards.test", True),
        ("cards.test", "https://cards.test:443", True),
        ("CARDS.Test:8443", "https://cards.test:8443", True),
        ("cards.test", "HTTPS://Cards.TEST", True),
        ("[::1]:8000", "http://[::1]:8000", True),
        ("[::1]", "https://[::1]:8443", True),
        ("[2001:DB8::A]:443", "https://[2001:db8::a]", True),
        ("cards.test", "https://other.test", False),
        ("cards.test", "https://www.cards.test", False),
        ("cards.test", "https://cards.test.other.test", False),
        ("cards.test", "https://cards.test@other.test", False),
        ("cards.test:8443", "https://cards.test:9443", False),
        ("cards.test:8443", "https://cards.test", False),
        ("cards.test:443", "http://cards.test", False),
        ("[::1]", "http://[::2]", False),
        ("[::1]:8000", "http://[::1]:8001", False),
        ("cards.test", "https://cards.test:x", False),
        ("cards.test", "https://[", False),
        ("cards.test", "null", False),
        ("null", "null", False),
        (":80", "null", False),
    ],
)
def test_hosts_and_origins(server, seat, host, origin, ours):
    cookie, table = seat
    reply = server.call("/api/refill", {}, host=host, origin=origin)
    assert reply.status_code == (401 if ours else 403)
    status = handshake(server.port, table, Host=host, Origin=origin, Cookie=cookie)
    assert status == (101 if ours else 403)


# --trusted-proxy


@pytest.mark.parametrize(
    "value", ["", "*", "localhost", "10.0.0.256", "10.0.0.2:80", "10.0.0.2/24", "::1,::2", "::/129"]
)
def test_a_bad_proxy_is_named(value, tmp_path, capsys):
    db = tmp_path / "new.db"
    flags = ["--trusted-proxy", "::1", "--trusted-proxy", value]
    assert main(["serve", "--port", "0", "--db", str(db), *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "--trusted-proxy must be an IP address" in line
    assert repr(value) in line
    assert not db.exists()


@many_addresses
@pytest.mark.parametrize(
    ("proxies", "environment", "trusted"),
    [
        ([], {}, {1}),
        ([], {"FORWARDED_ALLOW_IPS": "127.0.0.2"}, {2}),
        (["127.0.0.3", "::1", "127.0.0.8/30"], {"FORWARDED_ALLOW_IPS": "127.0.0.2"}, {3, 9}),
    ],
)
def test_who_is_trusted(tmp_path, proxies, environment, trusted):
    with closing(Trusting(tmp_path, *proxies, **environment)) as server:
        visitors = {n: Visitor(f"127.0.0.{n}", server.port) for n in (1, 2, 3, 9)}
        assert {n for n, visitor in visitors.items() if visitor.gets_a_secure_cookie()} == trusted
        for visitor in visitors.values():
            assert "Secure" in visitor.sign_up(Origin=f"https://{SITE}:{server.port}")


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    with closing(Trusting(tmp_path_factory.mktemp("behind"), PROXY)) as server:
        yield server


@many_addresses
def test_others_cannot_claim_an_address(behind):
    assert Visitor("127.0.0.5", behind.port).is_cut_off_while_claiming_new_addresses()


# nginx


def configuration(folder, port, upstream):
    """The page's, with this test's ports and certificate, and all of nginx's files in `folder`."""
    [site] = re.findall(r"^server \{.*?^\}", PAGE.read_text(encoding="utf-8"), re.M | re.S)
    for theirs, ours in [
        ("listen 443 ", f"listen 127.0.0.1:{port} "),
        ("http://127.0.0.1:8000", upstream),
        ("/etc/ssl/showhand", str(folder)),
    ]:
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return f"""daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{ access_log off; {paths} proxy_bind {PROXY}; {site} }}"""


@pytest.fixture(scope="module")
def nginx(behind, tmp_path_factory):
    """Its port, and a TLS context that accepts its certificate alone."""
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("needs nginx and openssl")
    folder = tmp_path_factory.mktemp("nginx")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={SITE} -addext subjectAltName=DNS:{SITE}"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(configuration(folder, port, behind.url), encoding="utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (folder / "nginx.pid").exists():  # which it writes once it listens
                assert process.poll() is None, "nginx stopped"
                assert time.monotonic() < deadline, "nginx did not start"
                time.sleep(0.02)
            yield port, ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


@many_addresses
def test_playing_through_nginx(nginx):
    port, tls = nginx
    visitor = Visitor("127.0.0.3", port, tls)
    cookie, *flags = visitor.sign_up()
    assert "Secure" in flags
    table = visitor.post("tables", {}, Cookie=cookie).json()["id"]
    host, origin = visitor.headers["Host"], visitor.headers["Origin"]
    with socket_to(port, host, table, cookie, origin, tls) as line:
        state = Client(line).do("sit")
        assert [player["name"] for player in state["players"]] == [state["you"]]
    other = f"https://other.example.com:{port}"
    assert visitor.post("tables", {}, Cookie=cookie, Origin=other).status_code == 403
    refused = pytest.raises(errors.InvalidStatus, match="403")
    with refused, socket_to(port, host, table, cookie, other, tls):
        pass


@many_addresses
def test_each_visitor_through_nginx_has_a_limit(nginx):
    assert Visitor("127.0.0.6", *nginx).is_cut_off_while_claiming_new_addresses()
    other, fields = Visitor("127.0.0.7", *nginx), {"name": "south", "password": PASSWORD}
    assert [other.post("login", fields).status_code for _ in range(3)] == [401] * 3
