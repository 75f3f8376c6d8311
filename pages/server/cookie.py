"""The secret by which all the tabs of one browser find one desk."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pages.ui.assets import base_path

COOKIE = "word_vectors_lab_visitor"


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def secret_in(cookies: Mapping[str, str]) -> str | None:
    secret = cookies.get(COOKIE, "")
    return secret if re.fullmatch(r"[\w-]{32}", secret, re.ASCII) else None


@dataclass
class GiveCookie:
    """It comes with the first page, because a session sees only the cookies that it connected with."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{COOKIE}={new_secret()}; Path={base_path() or '/'}; HttpOnly; {_reach()}"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        await self.app(scope, receive, send_with_cookie if _is_first_page(scope) else send)


def _reach() -> str:
    """It goes into other sites' frames only if Streamlit's own cookie does."""
    if st.get_option("server.xsrfCookieSameSite").lower() == "none":
        return "SameSite=None; Secure" + "; Partitioned" * st.get_option("server.xsrfCookiePartitioned")
    # Under Strict, a link from a course page would arrive without it, and be given another.
    return "SameSite=Lax"


def _is_first_page(scope: Scope) -> bool:
    if scope["type"] != "http":
        return False
    request = HTTPConnection(scope)
    return "text/html" in request.headers.get("accept", "") and not secret_in(request.cookies)
