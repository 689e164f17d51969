"""This machine's own names and addresses, and what counts as one visitor's."""

import socket
from ipaddress import IPv6Address, ip_address, ip_network

import ifaddr

# Containers, virtual machines and tunnels: a friend in the same room reaches none of them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "virtual", "hyper-v")


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_of(address: str) -> str:
    """What limits count as one address. With IPv6, a household or a school holds a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def own_names() -> list[str]:
    """In the form of `ALLOWED_HOSTS`."""
    name = socket.gethostname().lower()
    addresses = [
        ip.ip if isinstance(ip.ip, str) else f"[{ip.ip[0]}]"
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    return [".localhost", "127.0.0.1", "0.0.0.0", "[::1]", name, f"{name}.local", *addresses]


def lan_address() -> str | None:
    """The address that other devices on this network most likely reach."""
    candidates = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), address)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    best = min(candidates, key=lambda it: (it[0], not it[1].is_private), default=None)
    return str(best[1]) if best else None
