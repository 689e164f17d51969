"""Finds out who is really calling, once, before Django or a socket reads the scope."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

logger = logging.getLogger(__name__)
Scope = dict[str, Any]
Application = Callable[..., Awaitable[None]]
Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

_SCHEMES = {"http": ("http", "https"), "websocket": ("ws", "wss")}


class Forwarding:
    def __init__(
        self, application: Application, proxies: Sequence[Network], public_url: str | None
    ) -> None:
        self._application = application
        self._proxies = proxies
        self._public_url = public_url
        self._warned = False

    def __call__(self, scope: Scope, receive: Any, send: Any) -> Awaitable[None]:
        """No coroutine of its own, as each idle socket would keep one."""
        if scope["type"] in _SCHEMES:
            self._rewrite(scope)
        return self._application(scope, receive, send)

    def _rewrite(self, scope: Scope) -> None:
        # Daphne takes this from a header, whoever sends it.
        scope["root_path"] = ""
        # Only something that has ended the TLS can be asked for the public HTTPS name.
        secure = [f"https://{host}" for host in _listed(scope, b"host")] == [self._public_url]
        if peer := _address(scope["client"][0]) if scope.get("client") else None:
            hops = _listed(scope, b"x-forwarded-for")
            protocols = _listed(scope, b"x-forwarded-proto")
            if self._is_proxy(peer):
                peer = self._first_stranger(peer, hops)
                secure = protocols[-1] in ("https", "wss") if protocols else secure
            elif hops or protocols:
                self._warn_once(peer)
            scope["client"] = [str(peer), scope["client"][1]]
        scope["scheme"] = _SCHEMES[scope["type"]][secure]

    def _is_proxy(self, address: Address) -> bool:
        return any(address in network for network in self._proxies)

    def _first_stranger(self, peer: Address, hops: list[str]) -> Address:
        """Each proxy appends its caller, so all that lies left of a stranger may be made up."""
        for hop in reversed(hops):
            if not self._is_proxy(peer) or (caller := _address(hop)) is None:
                break
            peer = caller
        return peer

    def _warn_once(self, peer: Address) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "Ignoring X-Forwarded headers from %s. If that is your proxy, add it to "
                "MINESWEEPER_PROXIES, or all players will share its limits.",
                peer,
            )


def _listed(scope: Scope, name: bytes) -> list[str]:
    values = (value.decode("latin1") for key, value in scope["headers"] if key == name)
    return [item.strip().lower() for value in values for item in value.split(",")]


def _address(text: str) -> Address | None:
    """Some proxies add a port, and a server on `::` sees IPv4 callers in IPv6's form."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
