from datetime import datetime

from django import template

from governance.register import wording
from governance.register.operations import scope_for_report
from governance.register.provisions import Provision
from reports import law

register = template.Library()
register.filter(law.remark)


@register.inclusion_tag("reports/citation.html")
def citation(provision: Provision, when: datetime) -> dict[str, object]:
    scope = scope_for_report()
    return {
        "provision": provision,
        "standing": law.standing(scope, scope.standing(provision, when.date())),
        "day": when.date(),
        "scope": wording.scope(scope),
        "status": wording.status(provision),
        "pedigree": wording.pedigree(provision),
    }
