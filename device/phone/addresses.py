"""Where phones can find the box."""

import fcntl
import socket
from contextlib import suppress
from ipaddress import ip_address

_SIOCGIFADDR = 0x8915


def reachable_at(host: str) -> list[str]:
    """Given the address that the box listens on. Wi-Fi comes first; with no network, the list is empty."""
    if host not in ("", "0.0.0.0", "::"):
        return [f"[{host}]" if ":" in host else host]
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        for _, name in sorted(socket.if_nameindex(), key=lambda each: not each[1].startswith("w")):
            with suppress(OSError):  # it has no address
                found.append(
                    ip_address(fcntl.ioctl(asker, _SIOCGIFADDR, name.encode().ljust(40, b"\0"))[20:24])
                )
    return [str(address) for address in found if not address.is_loopback]
