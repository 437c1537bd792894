"""Where a table is: `http://HOST:PORT/CODE`."""

import errno
import secrets
import shutil
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from pumba_tui.net.networks import networks
from pumba_tui.wording.language import _

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 7862
TUNNEL_PROGRAM = "cloudflared"
_KEY_MARK = "#seat="  # a browser keeps a fragment out of its requests, and so out of proxies' logs
_PUNCTUATION = " .,;:!)>\"'»”"  # that may follow an address in a sentence
_SCHEMES = {"": "http", "ws": "http", "http": "http", "wss": "https", "https": "https"}

# No 0, 1, I, L or O, which get mixed up. Twelve of these are 59 bits.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


class Endpoint(NamedTuple):
    """Where to listen. With no port, it is the usual one if that is free, or else any."""

    host: str = LOOPBACK
    port: int | None = None


def is_loopback(host: str) -> bool:
    return host == "::1" or host.removeprefix("::ffff:").startswith("127.")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _n in range(4)) for _n in range(3))


def code_in(path: str) -> str:
    """Return the code that ends an address, without its hyphens or any punctuation round it."""
    last = path.rstrip("/" + _PUNCTUATION).rpartition("/")[2]
    return "".join(filter(str.isalnum, last)).upper()


def private_link(address: str, key: str) -> str:
    """Return the address that moves a person's seat to whoever opens it."""
    return f"{address.rstrip('/')}/{_KEY_MARK}{key}"


def split_key(link: str) -> tuple[str, str]:
    """Return the address in a link, and its key if it is a private one."""
    address, _mark, key = link.partition(_KEY_MARK)
    return address, key.strip().rstrip(_PUNCTUATION)[:40]


def parse_endpoint(text: str) -> Endpoint:
    """Return the endpoint that `HOST` or `HOST:PORT` names. Raises `ValueError`."""
    parts = urlsplit(f"//{text}")
    if not parts.hostname or parts.netloc != text:
        raise ValueError(text)
    parts.hostname.encode("idna")
    return Endpoint(parts.hostname, parts.port)


def parse_address(text: str) -> str:
    """Return a typed or pasted address as an http or https URL. Raises `ValueError`."""
    scheme, _colon, rest = split_key(text)[0].strip().rstrip(_PUNCTUATION).rpartition("://")
    place, _slash, path = rest.partition("/")
    path = "".join(path.replace("%20", " ").split())
    parse_endpoint(place)
    url = f"{_SCHEMES.get(scheme.lower())}://{place}/{path}"
    is_plain = url.isprintable() and not set(url) & set(" #?@")
    if scheme.lower() not in _SCHEMES or not code_in(path) or not is_plain:
        raise ValueError(text)
    return url


def parse_public_url(text: str) -> str:
    """Return where a proxy serves tables, with no slash at its end. Raises `ValueError`."""
    scheme, _colon, rest = text.strip().partition("://")
    if scheme.lower() not in ("http", "https") or set(rest) & set(" #"):
        raise ValueError(text)
    url = f"{scheme.lower()}://{rest.rstrip('/')}"
    parse_address(f"{url}/CODE")
    return url


def why_no_tunnel() -> str | None:
    """Return how to install the program that makes tunnels, or None if it is there."""
    if shutil.which(TUNNEL_PROGRAM):
        return None
    commands = {
        "darwin": "brew install cloudflared",
        "win32": "winget install Cloudflare.cloudflared",
    }
    way = commands.get(sys.platform, "github.com/cloudflare/cloudflared/releases")
    return _("This needs the program cloudflared. To install it: {way}", way=way)


class CannotListen(Exception):
    """An endpoint could not be opened. The message is a sentence that says why."""


def listen_on(endpoint: Endpoint) -> socket.socket:
    """Return a socket that listens on the endpoint. Raises `CannotListen`."""
    family = socket.AF_INET6 if ":" in endpoint.host else socket.AF_INET
    both = endpoint.host == "::" and socket.has_dualstack_ipv6()
    listen = partial(socket.create_server, family=family, dualstack_ipv6=both)
    if endpoint.port is None:
        with suppress(OSError):
            return listen((endpoint.host, USUAL_PORT))
    try:
        return listen((endpoint.host, endpoint.port or 0))
    except OSError as error:
        raise CannotListen(_why_not(endpoint, error)) from None


def _why_not(endpoint: Endpoint, error: OSError) -> str:
    # A look-up's numbers are not errno's, on macOS they overlap, and Windows has its own.
    if isinstance(error.__context__ or error, socket.gaierror):
        reason = _("unknown address")
    elif error.errno == errno.EADDRINUSE:
        return _("Port {port} is already in use.", port=endpoint.port)
    elif error.errno == errno.EADDRNOTAVAIL:
        reason = _("that is not an address of this machine")
    elif error.errno in (errno.EACCES, getattr(errno, "WSAEACCES", None)):
        reason = _("the system reserves port {port}", port=endpoint.port)
    else:
        reason = str(error.strerror).partition(" (while")[0]
    return _("Pumba cannot listen on {host}: {reason}.", host=endpoint.host, reason=reason)


def addresses_of(endpoint: Endpoint, code: str) -> list[str]:
    """Return the table's address on each network that it is open to."""
    hosts = [endpoint.host]
    if endpoint.host in (EVERYWHERE, "::"):
        hosts = [network.ip for network in networks()] or [socket.gethostname()]
    return [f"http://{f'[{h}]' if ':' in h else h}:{endpoint.port}/{code}" for h in hosts]


def origin_of(listener: socket.socket) -> str:
    """Return the URL at which a program on this machine reaches a listener."""
    host, port = listener.getsockname()[:2]
    host = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
