from functools import cached_property

from django.db import models
from django.utils import timezone

from governance.evidence import AppendOnly
from governance.register.merging import Layers
from governance.register.provisions import Register
from governance.register.scope import Scope


class RegisterVersion(AppendOnly):
    """The whole register as it stood once. A run keeps its version, so its report keeps the wording that it used."""

    source_digest = models.CharField(max_length=64, unique=True)
    content = models.JSONField()
    published = models.JSONField(null=True, help_text="The content without the site's edits. Null if it is the same.")
    installed_by = models.CharField(max_length=200, default="system")
    installed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        get_latest_by = "id"

    def __str__(self) -> str:
        return self.register.version

    @cached_property
    def register(self) -> Register:
        return Register.model_validate(self.content)

    @property
    def layers(self) -> Layers:
        return Layers(Register.model_validate(self.published) if self.published else self.register, self.register)


class HospitalScope(AppendOnly):
    """The newest is what a report is scoped to, unless it is given a scope of its own."""

    content = models.JSONField()
    set_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Scope of {self.set_at:%Y-%m-%d}"

    @classmethod
    def current(cls) -> Scope:
        newest = cls.objects.order_by("id").last()
        return Scope.model_validate(newest.content) if newest else Scope()
