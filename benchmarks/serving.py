"""The server: a one-game sheet against an empty route, each page's answer, and a soak under many house rules."""

import json
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import STATURE, seconds
from workload import one_game_sheets


@contextmanager
def server():
    """A server on this machine. Gives its port and its process id."""
    with subprocess.Popen(
        [*STATURE, "serve", "--port", "0", "--no-browser"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield int(re.search(r":(\d+)/", process.stderr.readline())[1]), process.pid
        finally:
            process.terminate()


def post(connection, path, body):
    connection.request("POST", path, json.dumps(body).encode())
    response = connection.getresponse()
    content = response.read()
    assert response.status == 200, content
    return content


def throughput(port, path, requests):
    """Requests a second from wrk. A client in Python is too slow to keep an empty route busy."""
    with TemporaryDirectory() as folder:
        script = Path(folder, "post.lua")
        bodies = ",".join(f"[==[{json.dumps(request)}]==]" for request in requests)
        script.write_text(f"b={{{bodies}}} i=0 request=function() i=i%#b+1 return wrk.format('POST',nil,nil,b[i]) end")
        command = ["wrk", "-t1", "-c16", "-d3", "-s", script, f"http://127.0.0.1:{port}{path}"]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in report
    return float(re.search(r"Requests/sec: *(\S+)", report)[1])


def run():
    if not shutil.which("wrk"):
        print("The HTTP race needs wrk, which is not installed.", file=sys.stderr)
        return
    varied = one_game_sheets(20_000)
    with server() as (port, _):
        for what, requests in (("20,000 different creatures", varied), ("the same 20 creatures", varied[:20])):
            rounds = [[throughput(port, path, requests) for path in ("/health", "/api/sheet")] for _ in range(4)]
            empty, sheets = map(max, zip(*rounds, strict=True))
            yield f"a one-game sheet over HTTP, {what} (the aim is 0.5x)", 1 / sheets, "an empty route", 1 / empty


def budgets():
    from stature.web.pages import PAGES

    table = {"name": "t", "text": "name,height (ft)\n" + "".join(f"c{n},{n % 40 + 1}\n" for n in range(100))}
    with server() as (port, _), closing(HTTPConnection("127.0.0.1", port)) as connection:
        times = {}
        for name in PAGES:
            visit = {"upload": table if name == "convert" else {}}
            times[name] = median(seconds(lambda: post(connection, f"/view/{name}", visit), 1) for _ in range(15))  # noqa: B023
    slowest = max(times, key=times.get)
    yield f"The slowest page's answer ({slowest})", times[slowest], 0.05


def soak(duration=60, clients=32):
    """Clients that each keep changing their house rules, and check that they get their own. Needs Linux."""
    requests = one_game_sheets(5000)

    def client(number):
        end, count = time.monotonic() + duration, 0
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            while time.monotonic() < end:
                stealth = number * 100 + count // 100 % 100
                rules = [f'system = "rise"\n[sizes.Large]\nstealth = {stealth}']
                request = {**requests[count % 5000], "systems": ["rise"], "rules": rules}
                request["creature"] += ", SM +1" * (count % 2)
                request["creature"] = request["creature"].replace("5e:", "rise: Large,")
                assert (
                    json.loads(post(connection, "/api/sheet", request))["answers"]["rise"]["stealth"]["value"]
                    == stealth
                )
                count += 1
        return count

    with server() as (port, pid), ThreadPoolExecutor(clients) as pool:
        counts, memory = pool.map(client, range(clients)), []
        for _ in range(6):
            time.sleep(duration / 6)
            memory.append(int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024)
        return f"{sum(counts):,} requests from {clients} clients in {duration} s, all right. Memory in MB: {memory}."
