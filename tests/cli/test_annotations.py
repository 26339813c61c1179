import json

import pytest

GAP = """
    format: 1
    title: Crits
    tables:
      - id: blades
        title: "100% sharp"
        dice: d6
        rows:
          - {roll: 1-3, title: Nicked}
          - {roll: 5-6, title: Slain}
"""


@pytest.fixture(autouse=True)
def on_github(monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))


def commands(text):
    return [line for line in text.splitlines() if line.lstrip().startswith("::") or "##[" in line]


@pytest.mark.parametrize("command", ["check", "odds"])
def test_a_fault_is_annotated_on_its_line(command, printgen, write):
    result = printgen(command, write(GAP, "tables/a,b.yaml"), code=1)
    (line,) = commands(result.stderr)
    assert line.startswith("::error file=tables/a%2Cb.yaml,line=9,title=gap::100%25 sharp has no row for 4%0A")
    assert "a,b.yaml:9: error" in result.stderr


def test_json_stays_pure(printgen, write):
    result = printgen("check", write(GAP), "--json", code=1)
    assert json.loads(result.stdout)["ok"] is False
    assert len(commands(result.stderr)) == 1


def test_a_warning_is_a_warning(printgen, write):
    rules = write(GAP.replace("1-3", "1-6").replace("5-6", "7"))
    assert commands(printgen("check", rules).stderr)[0].startswith("::warning file=rules.yaml,line=9,")


def test_there_are_none_elsewhere(printgen, write, monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS")
    assert commands(printgen("check", write(GAP), code=1).output) == []


@pytest.mark.parametrize("title", ["::error::boo", "##[error]boo"])
def test_a_users_text_is_no_command(title, printgen, write):
    output = printgen("odds", write(GAP.replace("1-3", "1-4").replace("100% sharp", title))).output
    assert "boo" in output and commands(output) == []
