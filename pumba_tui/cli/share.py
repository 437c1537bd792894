"""`pumba share`."""

import asyncio
import os
from argparse import Namespace
from pathlib import Path

from pumba_core.log.reader import read_file
from pumba_tui.cli.output import Failure, failing_on_bad_log, say
from pumba_tui.coach.chances import match_chances
from pumba_tui.coach.service import Coach
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.web.shared_page import shared_page, write_new
from pumba_tui.wording import sharing as words
from pumba_tui.wording.language import current_reader


def share(args: Namespace) -> None:
    with failing_on_bad_log(args.file):
        timeline = read_file(args.file).timeline
    if timeline.winner is None:
        raise Failure(words.unfinished())
    path = args.out or Path(f"{args.file.stem}.html")
    if os.path.lexists(path):  # said before the work, though `write_new` is what makes sure
        raise Failure(words.not_written(path, FileExistsError()))
    coach = Coach(Pool(Clock(), size=0), args.profile.folders)
    chances = asyncio.run(match_chances(coach, timeline))
    try:
        write_new(path, shared_page(timeline, chances, current_reader().language))
    except OSError as error:
        raise Failure(words.not_written(path, error)) from None
    say(str(path))
