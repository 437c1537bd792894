import subprocess
import sys
from pathlib import Path


def test_the_cores_tests_import_nothing_of_the_app():
    modules = ", ".join(f"tests.core.{path.stem}" for path in Path(__file__).parent.glob("*.py"))
    check = f"import sys, tests.conftest, {modules}; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=root, text=True).split()
    assert "pumba_core" in loaded
    assert {"textual", "pumba_tui"}.isdisjoint(loaded)
