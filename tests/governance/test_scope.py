from datetime import date

import pytest

from governance.errors import ClinSafeError
from governance.register.provisions import read_built_in
from governance.register.scope import Scope
from tests.builders import EMTALA

REGISTER = read_built_in()
DAY = date(2026, 12, 31)


@pytest.mark.parametrize(
    ("scope", "anchor", "day", "standing"),
    [
        ({"jurisdictions": "us-ca"}, EMTALA, DAY, "applies"),
        ({"jurisdictions": "US-CA; US-NY"}, "us-ny-gbl-1701", DAY, "applies"),
        ({"jurisdictions": "US-CA"}, "us-ny-gbl-1701", DAY, "required elsewhere"),
        ({"jurisdictions": "US"}, "us-ca-bpc-4999.9", DAY, "required elsewhere"),
        ({"jurisdictions": "MX-JAL"}, "mx-lgs-55", DAY, "applies"),
        ({"jurisdictions": "MX"}, EMTALA, DAY, "required elsewhere"),
        ({"jurisdictions": "ES"}, "eu-gdpr-9", DAY, "applies"),
        ({"users": "clinicians"}, "us-ny-gbl-1701", DAY, "required for other users"),
        ({"users": "clinicians,patients"}, "us-ny-gbl-1701", DAY, "applies"),
        ({"users": "patients"}, EMTALA, DAY, "applies"),
        ({}, "us-ny-gbl-1801-1", DAY, "not yet in force"),
        ({}, "us-ny-gbl-1801-1", date(2027, 1, 1), "applies"),
        ({}, "eu-aia-14", DAY, "not yet in force"),
        ({}, "us-45cfr-164.524", DAY, "applies"),
        ({}, "us-45cfr-170.315-b-11", date(2026, 12, 27), "applies"),
        ({}, "us-45cfr-170.315-b-11", date(2026, 12, 28), "no longer in force"),
    ],
)
def test_a_provisions_standing(scope, anchor, day, standing):
    assert Scope.given(REGISTER, **scope).standing(REGISTER.by_id[anchor], day) == standing


@pytest.mark.parametrize(
    ("scope", "message"),
    [
        ({"jurisdictions": "CA"}, r"no law of Canada \(CA\). For California, write US-CA"),
        ({"jurisdictions": "US-XX"}, "'US-XX' is not a place's"),
        ({"jurisdictions": "California"}, "such as US, US-CA"),
        ({"users": "nurses"}, "'patients', 'clinicians' or 'staff'"),
    ],
)
def test_a_slip_cannot_move_every_failure_elsewhere(scope, message):
    with pytest.raises(ClinSafeError, match=message):
        Scope.given(REGISTER, **scope)


@pytest.mark.parametrize(
    ("as_of", "last_fresh", "first_stale"),
    [("2026-12-25", date(2027, 6, 25), date(2027, 6, 26)), ("2026-08-31", date(2027, 2, 28), date(2027, 3, 1))],
)
def test_a_register_is_stale_after_six_months(as_of, last_fresh, first_stale):
    register = REGISTER.model_copy(update={"as_of": date.fromisoformat(as_of)})
    assert (register.is_stale(last_fresh), register.is_stale(first_stale)) == (False, True)
