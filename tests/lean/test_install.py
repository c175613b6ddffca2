"""The installer, against a channel on loopback whose packages are a few bytes each."""

import hashlib
import io
import json
import shutil
import socket
import ssl
import subprocess
import tarfile
import threading
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from commands import objects, wait_until
from lakatos.errors import SetupError
from lakatos.lean import install
from lakatos.lean.toolchain import advice_on, advised_version, find_toolchain, require_toolchain, upgrade_toolchain

SERIES = advised_version().rpartition(".")[0]
OPENSSL = shutil.which("openssl")


@pytest.fixture(autouse=True)
def bare(tmp_path, monkeypatch):
    monkeypatch.delenv("LAKATOS_LEAN", raising=False)
    for variable in ("PATH", "ELAN_HOME", "LAKATOS_CACHE"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    for variable in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(variable, "127.0.0.1")
    monkeypatch.setattr(install, "_BYTES_NEEDED", 0)
    monkeypatch.setattr(install, "_RETRIES", 1)


def package(name, version, files, depends=()):
    """Its file's name, its record in the index, and its bytes."""
    record = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": list(depends)}
    paths = {"paths_version": 1, "paths": [{"_path": path, "path_type": "hardlink"} for path in files]}
    info = {"info/index.json": json.dumps(record), "info/paths.json": json.dumps(paths)}
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:bz2") as archive:
        for path, text in (files | info).items():
            entry = tarfile.TarInfo(path)
            entry.size, entry.mode = len(text), 0o755
            archive.addfile(entry, io.BytesIO(text.encode()))
    digest = hashlib.sha256(content.getvalue()).hexdigest()
    return f"{name}-{version}-0.tar.bz2", record | {"subdir": "noarch", "sha256": digest}, content.getvalue()


def lean(version, depends=()):
    files = {"bin/lean": "", "include/lean/version.h": f'#define LEAN_VERSION_STRING "{version}"'}
    return package("lean4", version, files, depends)


@contextmanager
def channel(monkeypatch, *packages, tls=None):
    """`fault` gives the status of a file's nth request, if that is to fail."""
    index = json.dumps({"packages": {name: record for name, record, _ in packages}}).encode()
    files = {"/noarch/repodata.json": index} | {f"/noarch/{name}": content for name, _, content in packages}
    state = SimpleNamespace(asked=Counter(), fault=lambda path, nth: None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked[self.path] += 1
            status = state.fault(self.path, state.asked[self.path]) if self.path in files else 404
            body = b"" if status else files[self.path]
            self.send_response(status or 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def do_HEAD(self):
            self.send_error(404)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        monkeypatch.setenv("LAKATOS_CONDA_MIRROR", f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield state
        finally:
            server.shutdown()


def test_the_highest_patch_is_installed_through_passing_faults(monkeypatch):
    with channel(monkeypatch, lean(f"{SERIES}.2"), lean(f"{SERIES}.10"), lean("9.0.0")) as served:
        served.fault = lambda path, nth: 503 if nth == 1 else None
        installed = require_toolchain()
    assert installed == find_toolchain() and installed.version == f"{SERIES}.10"
    assert advice_on(installed) is None


def test_an_earlier_patch_serves_offline_with_advice_until_it_is_upgraded(monkeypatch):
    with channel(monkeypatch, lean(f"{SERIES}.0")):
        earlier = require_toolchain()
        assert upgrade_toolchain() == earlier
    assert advised_version() in objects("doctor")[0]["advice"]
    monkeypatch.setenv("PATH", str(earlier.root / "bin"))
    with channel(monkeypatch, lean(advised_version())) as served:
        assert require_toolchain().version == earlier.version and not served.asked
        upgrade_toolchain()
    assert require_toolchain().version == advised_version()


def test_what_was_downloaded_is_kept_until_lean_is_installed(monkeypatch, tmp_path):
    def once_the_compiler_is_unpacked(path, nth):
        if "lean4" in path:
            wait_until(lambda: list(tmp_path.glob("LAKATOS_CACHE/lean/*/compiler-1-0/cc")))
            return 404

    with channel(monkeypatch, lean(advised_version(), ["compiler"]), package("compiler", "1", {"cc": ""})) as served:
        served.fault = once_the_compiler_is_unpacked
        with pytest.raises(SetupError, match="downloads are kept"):
            require_toolchain()
        assert find_toolchain() is None
        served.fault = lambda path, nth: None
        root = require_toolchain().root
    assert served.asked["/noarch/compiler-1-0.tar.bz2"] == 1
    assert [path for path in root.parent.iterdir() if path.is_dir()] == [root]


def test_a_platform_without_lean_is_named(monkeypatch):
    with channel(monkeypatch, lean(advised_version(), ["__glibc >=99"])):  # noqa: SIM117
        with pytest.raises(SetupError, match=r"for this platform.*glibc.*elan toolchain install"):
            require_toolchain()


@pytest.mark.skipif(not OPENSSL, reason="needs openssl, to make a certificate")
def test_an_untrusted_certificate_is_named(monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    request += " -addext basicConstraints=critical,CA:false"
    subprocess.run([OPENSSL, *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with channel(monkeypatch, lean(advised_version()), tls=tls):
        with pytest.raises(SetupError, match=r"certificate .* not trusted.*SSL_CERT_FILE"):
            require_toolchain()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert require_toolchain().version == advised_version()


def test_with_no_network_and_no_lean_the_remedy_is_given(monkeypatch):
    with socket.socket() as deaf:  # bound, so the port is ours, and not listening
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("LAKATOS_CONDA_MIRROR", f"http://127.0.0.1:{deaf.getsockname()[1]}/conda-forge")
        with pytest.raises(SetupError, match=r"Check the network.*elan toolchain install"):
            require_toolchain()
    assert find_toolchain() is None
