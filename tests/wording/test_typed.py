import pytest

from pumba_tui.wording.typed import dropped_path


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("la partida (2)", "{}/la partida (2)"),
        ("la partida (2)", r"{}/la\ partida\ \(2\)"),
        ("la partida", "'{}/la partida'"),
        ("Ana's", r"'{}/Ana'\''s'"),
        ("Ana's", "{}/Ana's"),
        (r"back\slash", r"{}/back\slash"),
    ],
)
def test_a_dropped_files_path_is_understood(name, typed, tmp_path):
    (path := tmp_path / name).touch()
    assert dropped_path(typed.format(tmp_path)) == path
