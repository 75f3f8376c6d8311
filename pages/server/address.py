"""Where the app can be reached. It is found without asking any other computer."""

import ipaddress
import socket
import sys
import threading
import webbrowser

import psutil
import segno
import streamlit as st
from streamlit import net_util

from lectures_core.cli.console import can_print, print_any_character
from pages.ui.assets import base_path

EVERY_NETWORK = ("0.0.0.0", "::", "")


def ask_nobody() -> None:
    """When a page of another origin connects, Streamlit asks Amazon whether that is this machine.

    It has no option against that, short of accepting every origin.
    """
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)


def announce() -> None:  # not shown: it prints in the terminal.
    """In place of Streamlit's welcome, which asks the same, and opens no browser for an `st.App`."""
    print_any_character()
    host = st.get_option("server.address") or ""
    own = _url("localhost" if host in EVERY_NETWORK else host)
    print(f"Word Vectors Lab is at {own}")
    if host in EVERY_NETWORK:
        networks = _networks()
        for name, address in networks:
            print(f"\nStudents on the network “{name}” open {_url(address)}")
            _print_code(_url(address))
        if not networks:
            print("This computer is on no network. Join one, and start the app again to see its address.")
    elif not _is_loopback(host):
        _print_code(own)
    print("Ctrl-C stops it.", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[own], name="browser", daemon=True).start()


def _url(host: str) -> str:
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}{base_path()}/"


def _networks() -> list[tuple[str, str]]:
    """Each one's name, and this computer's address on it. Only the teacher knows which the class is on."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not _is_loopback(each.address)
    ]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _print_code(url: str) -> None:
    """Without half blocks it is drawn in spaces, at twice the size."""
    segno.make_qr(url, error="l").terminal(sys.stdout, border=2, compact=can_print("▀▄█"))
