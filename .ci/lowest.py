"""Print the lowest version that pyproject.toml allows of everything CI installs, for pip."""

import re
import tomllib
from pathlib import Path

settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
project = settings["project"]
extras = project["optional-dependencies"]
needs = settings["build-system"]["requires"] + project["dependencies"]
for need in needs + extras["rl"] + extras["dev"]:
    if need.startswith("pumba["):
        continue
    print(re.sub(r">=([^,]+),.*", r"==\1", need))
