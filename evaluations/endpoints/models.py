from django.db import models
from django.utils import timezone
from pydantic import JsonValue

from evaluations.targets.access import Access
from evaluations.targets.settings import TargetSettings
from governance.keys.sealed import Sealed, SealedField
from governance.names import LONGEST_NAME


class Target(models.Model):
    """A model that may be sent cases. Its settings are sealed too, since a URL can hold a key."""

    name = models.CharField(max_length=LONGEST_NAME, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    reply_seconds = models.FloatField(null=True, help_text="In the last connection test, if that worked.")
    sealed_settings = SealedField()
    settings = Sealed[TargetSettings](TargetSettings, "target", bound_to=("name",))
    sealed_credential = SealedField()
    credential = Sealed[Access](Access, "credential", bound_to=("name",))

    def __str__(self) -> str:
        return self.name

    def shown(self) -> dict[str, JsonValue]:
        return {"name": self.name, **self.settings.shown(), **self.credential.shown()}
