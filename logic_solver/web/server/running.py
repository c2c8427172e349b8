"""Opening the port, and running the server until Ctrl-C."""

import errno
import gc
import importlib
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from types import FrameType
from urllib.parse import urlsplit

import uvicorn

from logic_solver.common.errors import UsageError
from logic_solver.web.server.guards import Address
from logic_solver.web.server.house import House
from logic_solver.web.server.routes import build_app

_MOST_CONNECTIONS = 800


def serve(
    folder: Path,
    port: int,
    lan: bool,
    public_url: str | None,
    when_ready: Callable[[House, Address], None],
) -> None:
    link = _checked(public_url) if public_url else None
    with closing(House(folder)) as house, _listener(port, lan) as listener:
        host = _address_on_the_lan() if lan else "127.0.0.1"
        address = Address(link or f"http://{host}:{listener.getsockname()[1]}/", lan)
        importlib.import_module("logic_solver.logic.engines.cpsat")  # or the first SAFE would wait
        gc.freeze()
        config = uvicorn.Config(
            build_app(house, address),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=3,
        )
        when_ready(house, address)
        with suppress(KeyboardInterrupt):  # it is the usual way to stop
            _Server(config, house).run([listener])


class _Server(uvicorn.Server):
    """It ends the pages' streams when it stops, since they would never end by themselves."""

    def __init__(self, config: uvicorn.Config, house: House) -> None:
        super().__init__(config)
        self._house = house

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._house.close_rooms()
        await super().shutdown(sockets)


def _listener(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise UsageError(
            f"cannot use port {port}: {reason}", fix="Choose another --port."
        ) from None
    # Connections inherit this. Without it each small answer would wait for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address_on_the_lan() -> str:
    """The one that this machine would send from. To connect a UDP socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address kept for documentation
        except OSError:
            fix = "Join a network, or give its address with --public-url."
            with suppress(OSError):
                return socket.gethostbyname(socket.gethostname())
            raise UsageError("this machine seems to be on no network", fix=fix) from None
        return str(probe.getsockname()[0])


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.lower()}/"
    raise UsageError("--public-url must be like https://logic.example.org, with no path")
