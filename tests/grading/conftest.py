import json

import pytest


@pytest.fixture
def grade(hw, tmp_path):
    """Run `hw grade` on a key and answers given as text. The result has `marks`, from the JSON."""

    def run(kind, key, answers, *options):
        (tmp_path / "key.txt").write_text(key, "utf-8")
        data = answers if isinstance(answers, bytes) else answers.encode()
        (tmp_path / "answers.csv").write_bytes(data)
        files = tmp_path / "key.txt", tmp_path / "answers.csv"
        result = hw("grade", kind, *files, "--json", *options)
        result.marks = list(map(json.loads, result.stdout.splitlines()))
        result.correct = [mark["correct"] for mark in result.marks]
        return result

    return run
