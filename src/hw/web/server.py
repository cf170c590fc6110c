"""The server: the page's files, and one route that answers its questions."""

import logging
import socket
from collections.abc import Callable

from flask import Flask, Response, abort, request
from pydantic import ValidationError, validate_call
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from hw.errors import InputError, OutOfTime
from hw.web import games, hitori, tree

MAX_REQUEST_BYTES = 200_000

# Each question is a function, and the request's JSON object holds its arguments.
_QUESTIONS: dict[str, Callable[..., object]] = {
    question.__name__: validate_call(question)
    for question in (*games.QUESTIONS, *tree.QUESTIONS, *hitori.QUESTIONS)
}


def listen(port: int) -> BaseWSGIServer:
    """A server on the loopback address, with a thread for each request."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        with socket.create_server(("127.0.0.1", port)) as bound:
            return make_server("127.0.0.1", port, create_app(), threaded=True, fd=bound.fileno())
    except OSError:
        raise InputError(
            f"port {port} is taken or not allowed; choose another with --port"
        ) from None


def create_app() -> Flask:
    app = Flask(__name__)
    # A foreign Host means that some site has pointed its own name at this machine.
    app.config.update(
        TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES
    )

    @app.before_request
    def refuse_other_sites() -> None:
        if request.origin not in (None, f"http://{request.host}"):
            abort(403, "only hw's own page may ask")

    @app.after_request
    def confine_the_page(response: Response) -> Response:
        policy = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.post("/api/<name>")
    def answer(name: str) -> tuple[dict[str, object], int]:
        question = _QUESTIONS.get(name) or abort(404)
        try:
            arguments = request.get_json()
        except RecursionError:
            arguments = None
        if not isinstance(arguments, dict):
            abort(400, "the request must be a JSON object")
        try:
            return {"answer": question(**arguments)}, 200
        except InputError as error:
            return {"error": str(error)}, 400
        except ValidationError as error:
            fault = error.errors()[0]
            cause = "give a whole number" if fault["type"].startswith("int_") else fault["msg"]
            return {"error": f"{fault['loc'][0]}: {cause}"}, 400
        except OutOfTime as error:
            return {"error": str(error) or "out of time; the command line can work longer"}, 503

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[dict[str, object], int]:
        too_long = f"the text is over the page's limit of {MAX_REQUEST_BYTES // 1000} KB"
        return {"error": too_long if error.code == 413 else error.description}, error.code or 500

    return app
