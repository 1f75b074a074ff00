"""The service's HTTP API, with the waiting that a home connection needs."""

import platform
import time
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from itertools import count
from typing import Any

import httpx

from . import messages
from .messages import Failure, log, tr

LONGEST_PAUSE_SECONDS = 30
WAIT_SECONDS = 20
_UNFINISHED = ("queued", "running")
_PASSING_STATUSES = (408, 429)
_PASSING_LIMITS = (
    "unfinished_jobs",
    "stored_room_bytes",
)  # they are the account's, and no fault of the files


class Refused(Failure):
    """The service will not take this request, however often it is sent."""


class SignedOut(Failure):
    pass


class Server:
    def __init__(self, url: str, token: str = "", *, attempts: int | None = None) -> None:
        """With no number of `attempts`, a request is repeated until the service answers it."""
        self._url, self._attempts = url, attempts
        headers = {"Accept-Language": messages.language, "User-Agent": "feltbook-watch"}
        self._client = httpx.Client(
            base_url=f"{url}/api/v1/",
            headers=headers | ({"Authorization": f"Bearer {token}"} if token else {}),
            timeout=httpx.Timeout(120, connect=10),
        )

    def close(self) -> None:
        self._client.close()

    def sign_in(self, email: str, password: str) -> str:
        device = f"feltbook-watch ({platform.node()[:40]})"
        form = {"email": email, "password": password, "device": device, "scope": "imports"}
        return str(self._ask("POST", "auth/login/", json=form)["token"])

    def sign_out(self) -> None:
        with suppress(SignedOut):
            self._ask("POST", "auth/logout/")

    def upload(self, files: Sequence[tuple[str, bytes]]) -> dict[str, Any]:
        """The import's report, once its job has ended."""
        parts = [("files", file) for file in files]
        job = self._ask("POST", "imports/", files=parts, data={"source": "watcher"})
        began = time.monotonic()
        while job["state"] in _UNFINISHED:
            asked = time.monotonic()
            job = self._ask("GET", f"jobs/{job['id']}/", params={"wait": WAIT_SECONDS})
            if job["state"] in _UNFINISHED:  # an older server ignores `wait`, and answers at once
                time.sleep(max(0, asked + min(0.3 + (asked - began) / 10, 5) - time.monotonic()))
        if job["state"] != "done":
            raise Refused(job["error"]["detail"] if job["error"] else tr("The import was cancelled."))
        return dict(job["result"])

    def _ask(self, method: str, path: str, **content: Any) -> dict[str, Any]:
        for attempt in count(1):
            pause: float = min(2 ** (attempt - 1), LONGEST_PAUSE_SECONDS)
            try:
                response = self._client.request(method, path, **content)
            except httpx.RequestError as error:
                reason = tr("{server} cannot be reached ({reason}).", server=self._url, reason=error)
            else:
                if (document := _document(response)) is not None and response.is_success:
                    return document
                reason = self._passing_trouble(response, document or {})
                pause = max(pause, _retry_after(response))
            if attempt == self._attempts:
                break
            log.warning("%s %s", reason, tr("Trying again in {seconds} s.", seconds=round(pause)))
            time.sleep(pause)
        raise Failure(reason)

    def _passing_trouble(self, response: httpx.Response, problem: dict[str, Any]) -> str:
        """What went wrong, if waiting may mend it. Anything else is raised."""
        status = response.status_code
        if "detail" not in problem:  # from a proxy, a hotel's sign-in page or another site
            reason = tr(
                "{server} answered {status}, and not as Feltbook does.", server=self._url, status=status
            )
            if status == 413:
                raise Refused(reason)
            return f"{reason} {response.headers.get('Location', '')}".strip()
        reason = " ".join(each["detail"] for each in problem.get("errors") or [problem])
        if status in _PASSING_STATUSES or status >= 500 or problem.get("limit") in _PASSING_LIMITS:
            return reason
        if problem.get("code") == "incomplete_body":
            return reason
        if status == 401 and "Authorization" in self._client.headers:
            raise SignedOut(tr("This computer was signed out. Run feltbook-watch again to sign in."))
        raise Refused(reason)


def _document(response: httpx.Response) -> dict[str, Any] | None:
    if response.status_code == 204:
        return {}
    try:
        document = response.json()
    except ValueError:
        return None
    return document if isinstance(document, dict) else None


def _retry_after(response: httpx.Response) -> float:
    """The header gives seconds or a date."""
    value = response.headers.get("Retry-After", "")
    try:
        return int(value) if value.isdecimal() else parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return 0
