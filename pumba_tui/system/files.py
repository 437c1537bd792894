"""Writing files so that a crash or a power cut loses as little as it can."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file's content. Raises `OSError`."""
    target = path.resolve()  # a link to a file of dotfiles stays a link
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with open(draft, "wb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def sync_to_disk(path: Path) -> None:
    """Wait until a file, and its name in its folder, would outlast a power cut."""
    for each, flags in ((path, os.O_RDWR), (path.parent, os.O_RDONLY)):
        # Windows opens no folder, and a file that cannot be written is reported by its writer.
        with suppress(OSError):
            descriptor = os.open(each, flags)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
