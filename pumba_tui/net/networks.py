"""This machine's networks. The interfaces are asked, so that nobody is contacted."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

# Containers, virtual machines and VPNs, by what their interfaces are usually called.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|vpn|virtual|wireguard|zerotier|wsl",
    re.IGNORECASE,
)
# From the range that home routers use most.
_HOMELY = [IPv4Network(cidr) for cidr in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Network(NamedTuple):
    interface: str
    ip: str

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.interface))


def networks() -> list[Network]:
    """The likeliest to be the home network first."""
    import ifaddr

    def distance_from_home(network: Network) -> tuple[bool, list[bool]]:
        return network.is_virtual, [IPv4Address(network.ip) not in cidr for cidr in _HOMELY]

    found = (
        Network(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    )
    return sorted(found, key=distance_from_home)
