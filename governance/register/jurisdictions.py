"""Places, by their ISO 3166 codes, and whose law reaches them."""

import pycountry

_EU = "EU"
_MEMBERS = frozenset(
    "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK".split()  # noqa: SIM905
)


def name_of(code: str) -> str | None:
    if code == _EU:
        return "European Union"
    place = pycountry.subdivisions.get(code=code) if "-" in code else pycountry.countries.get(alpha_2=code)  # type: ignore[no-untyped-call]
    return place.name if place else None


def known(code: str) -> str:
    code = code.strip().upper()
    if name_of(code) is None:
        raise ValueError(f"{code[:20]!r} is not a place's ISO 3166 code, such as US, US-CA or MX, nor EU")
    return code


def reaching(code: str) -> set[str]:
    """The place itself, and those that it lies in."""
    country = code.partition("-")[0]
    return {code, country, *([_EU] if country in _MEMBERS else [])}
