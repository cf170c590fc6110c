import socket

import pytest

from hw.web.server import MAX_REQUEST_BYTES, create_app, listen


@pytest.fixture
def client():
    return create_app().test_client()


def test_it_listens_on_loopback_only_and_says_when_the_port_is_taken(hw):
    server = listen(0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert server.socket.family == socket.AF_INET
    result = hw("web", "--port", server.port, "--no-browser")
    server.server_close()
    assert (result.exit_code, "is taken" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "127.0.0.1:8642", "Origin": "http://127.0.0.1:8642"}, 200),
        ({"Host": "other.example"}, 400),
        ({"Host": "localhost.other.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, headers, status):
    assert client.post("/api/hitori_example", json={}, headers=headers).status_code == status
    with client.get("/", headers=headers) as page:
        assert page.status_code == status


def test_a_large_request_is_refused(client):
    response = client.post("/api/hitori_read", json={"text": "1" * MAX_REQUEST_BYTES})
    assert (response.status_code, "200 KB" in response.json["error"]) == (413, True)


def test_text_is_never_a_path(client, tmp_path):
    (tmp_path / "grid").write_text("[[1, 2], [2, 1]]")
    text = str(tmp_path / "grid")
    for question, details in (
        ("hitori_read", {"text": text}),
        ("tree_worksheet", {"text": text, "convention": {}}),
        ("logic_compare", {"text": text}),
        ("logic_example", {"name": text}),
    ):
        assert client.post(f"/api/{question}", json=details).status_code == 400


@pytest.mark.parametrize(
    ("question", "details"),
    [
        ("sim_board", []),
        ("sim_board", {"points": "many", "moves": ""}),
        ("sim_board", {"points": 8, "moves": "AB AB"}),
        ("sim_reply", {"points": 8, "moves": "AB EF AC EG BC", "level": "easy"}),
        ("sim_review", {"points": 8, "moves": ""}),
        ("euclid_board", {"a": 10**30, "b": 2, "moves": ""}),
        ("tree_edit", {"text": "[1, 2]", "position": 3, "value": "1"}),
        ("tree_search", {"text": "[1, 2]", "convention": {"root": "chance"}, "step": None}),
        ("tree_random", {"branching": -1, "depth": 2}),
        ("hitori_check", {"text": "123", "shaded": [[2, 2]], "unshaded": []}),
        ("hitori_generate", {"size": 51, "difficulty": "easy"}),
    ],
)
def test_bad_questions_get_a_message(client, question, details):
    response = client.post(f"/api/{question}", json=details)
    assert (response.status_code, bool(response.json["error"])) == (400, True)
