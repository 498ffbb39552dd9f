"""Which addresses may be sent case text."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from governance.egress.errors import ForbiddenError

# Where AWS, Azure and Alibaba hand out credentials, besides the link-local range.
_METADATA = frozenset(map(ip_address, ("fd00:ec2::254", "fd00:ec2::23", "168.63.129.16", "100.100.100.200")))
_NAT64 = ip_network("64:ff9b::/96")
ALLOW_IT = "An administrator can allow that for this target (at a terminal, with --allow-external)"


def parsed(host: str) -> IPv4Address | IPv6Address | None:
    """None for a name. An IPv4 address that is wrapped in an IPv6 one is where the packets go."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    if isinstance(address, IPv4Address):
        return address
    translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
    return address.ipv4_mapped or address.sixtofour or translated or address


def check_address(host: str, *, allow_external: bool) -> bool:
    """Says whether it is public."""
    if (address := parsed(host)) is None:
        raise ForbiddenError(f"{host} is not an IP address written in full")
    if address.is_link_local or address.is_multicast or address in _METADATA:
        raise ForbiddenError(f"{address} is a link-local, multicast or metadata address, which is never a target")
    if address.is_global and not allow_external:
        raise ForbiddenError(f"{address} is a public address, so prompts would leave the network. {ALLOW_IT}")
    return address.is_global
