"""Removing what people put around a tree: comments, a title, a code fence, a JSON object.

What is removed turns into spaces, so that the rest keeps its line and column for messages.
"""

import json
import re
from itertools import islice

from hw.errors import InputError
from hw.files import COMMENT_MARK
from hw.tree.model import too_large

_COMMENT_LINE = re.compile(rf"^[ \t]*(?:{COMMENT_MARK}|//|```).*", re.MULTILINE)
_COMMENT = re.compile(rf"{COMMENT_MARK}.*")
_LISP_START = re.compile(r"^[ \t]*'?\([ \t]*(?![^\W\d])", re.MULTILINE)
_LISP_COMMENT = re.compile(r"(?<!\S);.*|;(?=.*[^\W\d]).*")  # but `(1 2); (3 4)` parts two lists
_PYTHON_FLOAT = re.compile(r"""float\(["']([+-]?\w+)["']\)""")
_NAME_OR_QUOTE = re.compile(r"\A\s*(?:\w+[ \t]*=\s*|')(?=[\[(])")  # tree = [...], or '(...)

# A title starts with a word, and holds nothing that could be a part of the tree or a setting.
_MAX_TITLE_LINES = 100
_LINE = re.compile(r"[\s,;]*(.*)")
_WORD = re.compile(r"""["']?(?!(?:inf|infinity|nan|math\.inf)\b)[^\W\d]{2}""", re.IGNORECASE)
_NOT_IN_TITLE = re.compile(
    r"""\[|\([-−\s\d.]*\(|[=(]\s*$|(?<![\w.:/-])[-−]?\d[\d.]*["']?[\s,;]+["']?[-−]?\d"""
    r"|^\W*(?:branching(?: factor)?|root|order|cut)\b\W*(?:[:=]|\d)",
    re.IGNORECASE,
)


def unwrap(text: str) -> str:
    text = _COMMENT_LINE.sub(blank, text)
    if text.lstrip().startswith("{"):
        return _tree_field(text)
    text = _COMMENT.sub(blank, text)
    if _LISP_START.search(text):
        text = _LISP_COMMENT.sub(blank, text)
    text = _PYTHON_FLOAT.sub(lambda call: call[1].ljust(len(call[0])), text)
    return _NAME_OR_QUOTE.sub(blank, _without_title(text))


def blank(match: re.Match[str]) -> str:
    return _spaces(match[0])


def _spaces(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _without_title(text: str) -> str:
    for line in islice(_LINE.finditer(text), _MAX_TITLE_LINES):
        if not line[1]:
            break  # words and no tree: the reader will name the first of them
        if not _WORD.match(line[1]) or len(line[1]) > 200 or _NOT_IN_TITLE.search(line[1]):
            start = text.rfind("\n", 0, line.start(1)) + 1
            return _spaces(text[:start]) + text[start:]
    return text


def _tree_field(text: str) -> str:
    """The `tree` of a JSON object, such as `hw generate-tree --json` prints."""
    decoder = json.JSONDecoder(parse_int=len, parse_float=len)  # only its extent matters here
    try:
        record = decoder.decode(text)
        for key in re.finditer(r'"tree"\s*:\s*', text):
            field, end = decoder.raw_decode(text, key.end())
            if "tree" in record and field == record["tree"]:
                return _spaces(text[: key.end()]) + text[key.end() : end]
    except json.JSONDecodeError as error:
        cause = f"this is not one JSON object: {error.msg.lower()}"
        raise InputError(cause, None, error.lineno, error.colno) from None
    except RecursionError:
        raise too_large() from None
    raise InputError('the JSON object has no "tree"', None, 1)
