"""Finds what a script from Svix relies on that Hookline does not give it. It errs towards finding too much."""

import re

from hookline.domain.request.url_masks import MASK, mask_url

_READS_ENV = re.compile(r"""\.\s*env\b|\[\s*["'`]env["'`]\s*\]|[{,]\s*env\s*[,}:=]|(?<![\w.$])env\s*[.\[?]""")
_SETS_URL = re.compile(r"""(?:\.\s*url|\[\s*["'`]url["'`]\s*\])\s*=(?!=)|\burl["']?\s*:""")
_APPENDS_TO_URL = re.compile(r"""(\w+\.url)\s*(?:\+=|=\s*\1\s*\+)|(\w+\.url)\s*=\s*`\$\{\2\}""")


def obstacles(code: str, url: str) -> list[str]:
    """Each is a phrase that follows "its transformation"."""
    rest = _APPENDS_TO_URL.sub("", code)
    checks = {
        "reads env": _READS_ENV.search(code),
        "reads transformationsParams": "transformationsParams" in code,
        "sets the URL, of which only the path and query may change": _SETS_URL.search(rest),
        "reads the URL, whose secret parts it would get as asterisks": MASK in mask_url(url)
        and re.search(r"\burl\b", rest),
    }
    return [what for what, applies in checks.items() if applies]
