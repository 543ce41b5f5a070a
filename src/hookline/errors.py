"""What can go wrong, in the terms of the API's problem documents."""


class HooklineError(Exception):
    """`code` is stable and meant for programs; `detail` names the cause and the cure."""

    status = 500
    code = "internal_error"

    def __init__(self, detail: str, *, code: str | None = None, field: str | None = None) -> None:
        super().__init__(f"{field}: {detail}" if field else detail)
        self.code = code or self.code
        self.field = field
        self.message = detail

    @property
    def detail(self) -> str:
        return str(self)

    def within(self, parent: str) -> "HooklineError":
        """The same error, for a field that is nested in `parent`."""
        return type(self)(self.message, code=self.code, field=f"{parent}.{self.field}" if self.field else parent)


class Malformed(HooklineError):
    status, code = 400, "malformed_json"


class Unauthorized(HooklineError):
    status, code = 401, "unauthorized"


class Forbidden(HooklineError):
    status, code = 403, "forbidden"


class NotFound(HooklineError):
    status, code = 404, "not_found"


class Conflict(HooklineError):
    status, code = 409, "conflict"


class CursorExpired(HooklineError):
    status, code = 410, "cursor_expired"


class TooLarge(HooklineError):
    status, code = 413, "too_large"


class Invalid(HooklineError):
    status, code = 422, "invalid_value"


class RateLimited(HooklineError):
    status, code = 429, "rate_limited"

    def __init__(
        self, detail: str, *, code: str | None = None, field: str | None = None, retry_after_seconds: int = 1
    ) -> None:
        super().__init__(detail, code=code, field=field)
        self.retry_after_seconds = retry_after_seconds  # for the API's Retry-After header


class Unavailable(HooklineError):
    """The database is away or the server is full. The same call may work in a moment."""

    status, code = 503, "unavailable"

    @property
    def cause(self) -> str:
        """In the driver's words, for the operator's log."""
        return "; ".join(getattr(self, "__notes__", [self.detail]))


class RowLocked(Unavailable):
    """Another transaction kept a row locked for too long. The rest of the database may be working well."""


class Unreadable(HooklineError):
    """A stored value is damaged, or was encrypted under another key."""

    code = "unreadable"


class ScriptsUnavailable(HooklineError):
    """This process cannot run transformations, through no fault of the script."""

    status, code = 503, "transformations_unavailable"


class SetupError(HooklineError):
    """A setting, the key or the schema stops Hookline from starting."""

    code = "setup_error"
