"""Playing across machines. Only `server` and `client` import websockets."""
