import errno
import socket

import pytest

from pumba_tui.net.address import CannotListen, Endpoint, code_in, listen_on, parse_address


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("ws://127.0.0.1:7862/K7MQ-X3TD-9RWA", "http"),
        ("HTTP://127.0.0.1:7862/k7mq x3td 9rwa ", "http"),
        ("127.0.0.1:7862/K7MQ%20X3TD - 9RWA/", "http"),
        ("http://127.0.0.1:7862/K7MQ-X3TD-9RWA).", "http"),
        ("https://127.0.0.1:7862/K7MQX3TD9RWA", "https"),
    ],
)
def test_an_address_is_understood_however_it_was_copied(typed, start):
    url = parse_address(typed)
    assert url.startswith(f"{start}://127.0.0.1:7862/")
    assert code_in(url) == "K7MQX3TD9RWA"


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (socket.gaierror(8, "nodename nor servname provided"), "unknown address"),  # macOS
        (socket.gaierror(11001, "getaddrinfo failed"), "unknown address"),  # Windows
        (OSError(errno.EADDRNOTAVAIL, "any words"), "not an address of this machine"),
        (OSError(errno.EACCES, "any words"), "reserves port 80"),
        (OSError(10050, "A dead network"), "A dead network."),
    ],
)
def test_a_failed_listen_gives_the_right_reason(error, reason, monkeypatch):
    def fail(*_args):
        raise error

    monkeypatch.setattr(socket.socket, "bind", fail)
    with pytest.raises(CannotListen) as caught:
        listen_on(Endpoint(port=80))
    assert reason in str(caught.value)
