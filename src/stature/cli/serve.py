"""`stature serve`: the web app and the JSON API."""

import socket
import threading
import webbrowser

import click

from stature.cli.output import remark
from stature.core.errors import StatureError, quote

USUAL_PORTS = range(8642, 8662)


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, envvar="STATURE_HOST", help="0.0.0.0 lets your network in."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), envvar="STATURE_PORT", help="[default: 8642, or the next free one]"
)
@click.option("--no-browser", is_flag=True, help="Do not open the app.")
def serve(host: str, port: int | None, no_browser: bool) -> None:
    """Start the web app and the JSON API, and open the app.

    \b
    Examples:
      stature serve
      stature serve --host 0.0.0.0 --port 8000 --no-browser
    """
    import uvicorn

    from stature.web.app import app

    listener = _listen(host, USUAL_PORTS if port is None else [port])
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    remark(f"Stature is at {address} (Ctrl-C stops it).")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


def _listen(host: str, ports: range | list[int]) -> socket.socket:
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, TypeError) as error:
            reason = str(error).partition(" (")[0].rpartition("] ")[2]
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise StatureError(f"{quote(f'{host}:{port}')} cannot be served ({reason}): try another --host or --port.")
