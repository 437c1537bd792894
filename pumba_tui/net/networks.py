"""This machine's networks. The interfaces are asked, so that nobody is contacted."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

# Containers, virtual machines and VPNs, by what their interfaces are usually called.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|vpn|virtual|vethernet|vmware|wireguard|zerotier|wsl",
    re.IGNORECASE,
)
# Windows may call VirtualBox's own network just "Ethernet 2".
_VIRTUALBOX = "192.168.56.1"
# From the range that home routers use most.
_HOMELY = [IPv4Network(cidr) for cidr in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Network(NamedTuple):
    interface: str
    ip: str

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.interface)) or self.ip == _VIRTUALBOX


def networks() -> list[Network]:
    """Those that are up, with the likeliest to be the home network first."""
    import psutil

    def distance_from_home(network: Network) -> tuple[bool, list[bool]]:
        return network.is_virtual, [IPv4Address(network.ip) not in cidr for cidr in _HOMELY]

    try:
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except OSError:  # a sandbox may give the addresses and withhold the rest
        down = set()
    found = (
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name.partition(":")[0] not in down  # eth0:1 is a second address of eth0
        for each in addresses
        if each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    )
    return sorted(found, key=distance_from_home)
