import base64
from typing import Any, Self

from django import forms
from django.core import signing

from governance.errors import ClinSafeError
from governance.pages.forms import DayField, Form
from governance.records import Record
from governance.register.operations import Update
from governance.register.provisions import Audience
from governance.register.scope import Scope

# It travels back and forth with the preview, and must stay within what the proxy takes.
_LARGEST_FILE = 600_000
_AUDIENCES = {
    Audience.PATIENTS.value: "Patients, their families or the public",
    Audience.CLINICIANS.value: "Clinicians",
    Audience.STAFF.value: "Staff who give no care, such as coders and schedulers",
}


class ScopeForm(Form):
    jurisdictions = forms.CharField(
        required=False,
        max_length=1000,
        help_text="Where the hospital gives care, as codes: US-CA, US-NV, MX, ES. A state brings in federal law.",
    )
    users = forms.MultipleChoiceField(
        label="Who will use the tool", choices=_AUDIENCES, required=False, widget=forms.CheckboxSelectMultiple
    )

    @classmethod
    def showing(cls, scope: Scope) -> Self:
        return cls(initial={"jurisdictions": ", ".join(scope.jurisdictions), "users": scope.users})

    def clean_jurisdictions(self) -> list[str]:
        return [self.cleaned_data["jurisdictions"]]


class Upload(Record):
    """A file that was previewed. The browser holds it until it is confirmed, so nothing is half stored."""

    name: str
    encoded: str
    update: Update
    replacing: str | None = None

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.encoded)

    def ticket(self, replacing: str) -> str:
        return signing.dumps(self.model_dump(mode="json") | {"replacing": replacing}, salt=__name__, compress=True)

    @classmethod
    def of(cls, ticket: str) -> Self:
        try:
            return cls.model_validate(signing.loads(ticket, salt=__name__))
        except signing.BadSignature:
            raise ClinSafeError("That preview is no longer valid. Choose the file again.") from None


class ImportForm(Form):
    file = forms.FileField(label="Spreadsheet", help_text="An Excel workbook (.xlsx) or CSV.")
    newer = forms.BooleanField(
        label="This is a newer register from elsewhere",
        required=False,
        help_text="Where it differs from this hospital's edits, the edits stand. Leave it for your own entries.",
    )
    as_of = DayField(
        label="As of",
        required=False,
        help_text="The day up to which the whole register has been checked. Leave it empty if you changed only a part.",
    )
    counsel = forms.CharField(
        label="Signed off by",
        required=False,
        max_length=200,
        help_text="Counsel's name, if counsel has approved every row of this file. Reports print it.",
    )
    signed_on = DayField(label="Signed off on", required=False, help_text="Today, if left empty.")

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > _LARGEST_FILE:
            raise forms.ValidationError(f"This is over {_LARGEST_FILE // 1000} kB. Import it on the command line.")
        return self.cleaned_data["file"]

    def upload(self) -> Upload:
        said = dict(self.cleaned_data)
        file = said.pop("file")
        return Upload(name=file.name, encoded=base64.b64encode(file.read()).decode(), update=Update(**said))
