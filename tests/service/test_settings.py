"""The settings, as a container presents them."""

import os
import sys

import pytest

from tests.support import output_of
from warpopt_service.settings import Settings, read_settings


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has affinity")
def test_the_defaults_follow_the_cpus_that_the_process_may_use():
    script = """
import argparse, os, threading, time
os.cpu_count = lambda: 64
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
from warpopt_service.client import compiler
from warpopt_service.settings import Settings, WorkerSettings
compiler.add_arguments(parser := argparse.ArgumentParser())
def thread(_):
    time.sleep(0.02)
    return threading.get_ident()
threads = set(compiler.Compiler(parser.parse_args([])).map(thread, range(4)))
print(Settings().workers, WorkerSettings().workers, len(threads))"""
    assert output_of(sys.executable, "-c", script) == "1 1 1\n"


@pytest.mark.parametrize("address", ["tcp://10.96.0.7:80", "tcp://[fd00::7]:80"])
def test_the_variables_of_a_service_named_warpopt_are_not_settings(monkeypatch, address):
    links = {"PORT": address, "PORT_80_TCP": address, "PORT_80_TCP_PORT": "80", "NAME": "/a/b"}
    links |= {"SERVICE_HOST": "10.96.0.7", "SERVICE_PORT": "80", "WORKERS": "3"}
    monkeypatch.setattr(os, "environ", {f"WARPOPT_{name}": links[name] for name in links})
    settings = read_settings(Settings, "serve", [])
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 8000, 3)
    assert read_settings(Settings, "serve", ["--port", "81"]).port == 81


@pytest.mark.parametrize(
    ("variable", "flags"),
    [("80a", []), ("http://host:80", []), ("tcp://", []), ("80", ["--port", "tcp://10.0.0.1:80"])],
)
def test_a_bad_port_is_named(monkeypatch, capsys, variable, flags):
    monkeypatch.setenv("WARPOPT_PORT", variable)
    with pytest.raises(SystemExit):
        read_settings(Settings, "serve", flags)
    assert "--port or WARPOPT_PORT: Input should be a valid integer" in capsys.readouterr().err
