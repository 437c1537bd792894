"""A stand-in for `cloudflared tunnel`: its flags, its log and its two status pages, and no tunnel.

As in the real one, `/ready` gives 503 whenever it is not connected, and neither page is typed as
JSON. Each run adds its process id and the origin that it would serve to the file `runs` beside it.
Other files there set the scene:

- `config.yml`: the user's own origin, which wins over `--url` unless `--config` is given.
- `broken`: the request for a tunnel fails, and the process ends.
- `connecting`, `offline`: it is not connected yet; it has failed to connect, and keeps trying.
- `no-quic`: it connects only if `--protocol` allows HTTP/2.
"""

import json
import os
import sys
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HERE = Path(__file__).parent


def log(level, message):
    if level == "ERR" or args.loglevel == "info":
        print("2026-12-20T21:00:00Z", level, message, file=sys.stderr, flush=True)


def is_connected():
    if (HERE / "offline").exists():
        log("ERR", 'Serve tunnel error error="network is unreachable" connIndex=0')
    elif (HERE / "no-quic").exists() and args.protocol == "quic":
        log("ERR", 'Failed to dial a quic connection error="timeout" connIndex=0')
    else:
        return not (HERE / "connecting").exists()
    log("INF", "Retrying connection in up to 2s connIndex=0")
    return False


class Status(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/ready":
            connections = int(is_connected())
            status = 200 if connections else 503
            page = {"status": status, "readyConnections": connections}
        else:
            status = 200
            page = {"hostname": f"four-words-at-random-{os.getpid()}.trycloudflare.invalid"}
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(json.dumps(page).encode())
        (HERE / "asked").touch()

    def log_message(self, *_arguments):
        pass


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", default=str(HERE / "config.yml"))
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"], default="quic")
    parser.add_argument("--loglevel", choices=["info", "error"], default="info")
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    args = parser.parse_args()
    if "TUNNEL_NAME" in os.environ:
        sys.exit("failed to create tunnel: no origin certificate")
    origin = Path(args.config).read_text() if Path(args.config).is_file() else args.url
    with (HERE / "runs").open("a") as runs:
        print(os.getpid(), origin, file=runs)
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (HERE / "broken").exists():
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.trycloudflare.invalid/tunnel": '
            "dial tcp: lookup api.trycloudflare.invalid on 127.0.0.53:53: server misbehaving"
        )
    host, port = args.metrics.split(":")
    HTTPServer((host, int(port)), Status).serve_forever()
