"""Runs `cardgen serve` on a free port, and asks it for things."""

import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "cardgen", "serve", str(folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            port = int(address.strip("/").rpartition(":")[2])
            yield SimpleNamespace(process=process, address=address, port=port, folder=folder)
        finally:
            process.kill()


def get(preview, path, **headers):
    connection = HTTPConnection("127.0.0.1", preview.port, timeout=600)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return SimpleNamespace(status=response.status, headers=response.headers, body=response.read())
