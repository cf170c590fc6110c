import json
import mimetypes
import signal
import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from hw.web.answering import Answerer
from hw.web.server import MAX_REQUEST_BYTES, create_app, listen

SIM = {"name": "sim", "points": 8}


@pytest.fixture(scope="module")
def answerer():
    with closing(Answerer()) as answerer:
        yield answerer


@pytest.fixture
def client(answerer):
    return create_app(answerer).test_client()


def test_it_listens_on_loopback_only_and_says_when_the_port_is_taken(hw, answerer):
    server = listen(0, answerer)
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
    response = client.post("/api/hitori_read", json={"text": ""}, headers=headers)
    assert response.status_code == status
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
        ("tree_read", {"text": text, "branching": 0}),
        ("logic_compare", {"text": text}),
        ("logic_example", {"name": text}),
    ):
        assert client.post(f"/api/{question}", json=details).status_code == 400


@pytest.mark.parametrize(
    ("question", "details"),
    [
        ("game_view", []),
        ("game_view", {"game": {**SIM, "points": "many"}, "moves": ""}),
        ("game_view", {"game": {"name": "game.py"}, "moves": ""}),
        ("game_view", {"game": {"name": "euclid", "a": 10**30, "b": 2}, "moves": ""}),
        ("game_reply", {"game": SIM, "moves": "AB AB"}),
        ("game_reply", {"game": SIM, "moves": "AB EF AC EG BC", "level": "easy"}),
        ("sim_review", {"game": SIM, "moves": ""}),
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


def test_scripts_are_served_as_such_whatever_the_system_says(answerer):
    mimetypes.add_type("text/plain", ".js")
    with create_app(answerer).test_client().get("/static/main.js") as script:
        assert script.mimetype == "text/javascript"


def send(server, question, details):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    headers = {"Content-Type": "application/json"}
    connection.request("POST", f"/api/{question}", json.dumps(details), headers)
    return closing(connection)


def until(condition):
    """Waits for as long as a busy machine may need, but for less than the question would take."""
    for _ in range(200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def until_it_works(process):
    used = process.cpu_times().user
    until(lambda: process.cpu_times().user > used + 0.1)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_long_work_holds_nothing_up_and_ends_with_its_request_or_at_ctrl_c(own_server):
    children = psutil.Process(own_server.pid).children
    hard = {"game": {**SIM, "points": 12}, "moves": ""}
    [busy] = children()
    with send(own_server, "sim_winning_moves", hard):
        until_it_works(busy)
        with send(own_server, "game_view", hard) as quick:
            assert quick.getresponse().status == 200
        assert not has_ended(busy)
    until(lambda: has_ended(busy))

    [idle] = [child for child in children() if child != busy]
    with send(own_server, "sim_winning_moves", hard):
        until_it_works(idle)
        own_server.send_signal(signal.SIGINT)
        assert own_server.wait(10) == 130
    until(lambda: has_ended(idle))
