from typing import Any

from django import forms

from evaluations.endpoints.models import Target
from evaluations.packs.operations import current_revisions
from evaluations.runs.usage import Budget
from evaluations.stats.wording import counted
from governance.pages.forms import Form


def target_field(**options: Any) -> "forms.ModelChoiceField[Target]":
    return forms.ModelChoiceField(Target.objects.order_by("name"), to_field_name="name", **options)


class Budgeted(Form):
    cost = forms.FloatField(
        label="Budget", required=False, help_text="A run stops once it has cost this much, by the target's prices."
    )
    tokens = forms.IntegerField(label="Token budget", required=False, help_text="Or once it has used this many tokens.")

    @property
    def budget(self) -> Budget:
        return Budget(cost=self.cleaned_data["cost"], tokens=self.cleaned_data["tokens"])


class NewRuns(Budgeted):
    target = target_field(empty_label="Choose a target")
    packs = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple,
        help_text="Each pack gets its own score and report.",
        error_messages={"required": "Choose at least one pack."},
    )
    limit = forms.IntegerField(
        label="Sample",
        min_value=1,
        required=False,
        help_text="At most this many cases of each pack, with their variants on top. Empty means all.",
    )
    repeats = forms.IntegerField(min_value=1, max_value=100, initial=1, help_text="Times that each case is asked.")
    judge = target_field(required=False, empty_label="None", help_text="Another model, to grade rubrics.")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["packs"].choices = [  # type: ignore[attr-defined]
            (name, f"{name}, {counted(each.size, 'case')}. {each.description}")
            for each in current_revisions()
            for name in [each.edition.pack.name]
        ]
