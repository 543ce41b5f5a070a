import re
from pathlib import Path

from hookline.settings import load_settings

PAGE = (Path(__file__).parents[2] / "docs/outbox.md").read_text()


def snippets(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(*snippets("python"), names)
    names["conn"].executescript("".join(snippets("sql")))
    assert names["conn"].execute("SELECT data FROM hookline_outbox").fetchall() == [('{"id":7}',), ('{"id": 7}',)]
    names["conn"].close()
    Path("hookline.toml").write_text(*snippets("toml"))
    assert [sweep.name for sweep in load_settings({}).sweeps] == ["changes"]
