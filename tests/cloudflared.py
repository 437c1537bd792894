"""A stand-in for `cloudflared tunnel`: its flags and its two status pages, and no tunnel.

As in the real one, `/ready` gives 503 until it has connected, and neither page is typed as JSON.
Each run adds its process id and its `--url` to the file `runs` beside it.
"""

import json
import os
import sys
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HERE = Path(__file__).parent


class Status(BaseHTTPRequestHandler):
    def do_GET(self):
        connections = int(not (HERE / "offline").exists())
        status = 200 if connections or self.path != "/ready" else 503
        pages = {
            "/ready": {"status": status, "readyConnections": connections},
            "/quicktunnel": {
                "hostname": f"four-words-at-random-{os.getpid()}.trycloudflare.invalid"
            },
        }
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(json.dumps(pages[self.path]).encode())
        (HERE / "asked").touch()


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    args = parser.parse_args()
    with (HERE / "runs").open("a") as runs:
        print(os.getpid(), args.url, file=runs)
    if (HERE / "broken").exists():
        sys.exit(1)
    host, port = args.metrics.split(":")
    HTTPServer((host, int(port)), Status).serve_forever()
