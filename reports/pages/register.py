"""Reading the register, with the cases that each provision has."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from evaluations.packs.coverage import coverage
from governance.accounts.roles import Permission
from governance.errors import NotFoundError
from governance.pages.views import Visit, page
from governance.register import wording
from governance.register.merging import as_text
from governance.register.models import RegisterVersion
from governance.register.operations import current_register, scope_for_report
from reports import law


@page(Permission.READ_SCORES)
def provision_list(request: Visit) -> HttpResponse:
    register, scope, today = current_register(), scope_for_report(), timezone.localdate()
    found = sorted(coverage(register, request.GET.get("words", "")), key=lambda each: each.family)
    context = {
        "register": register,
        "stale": register.is_stale(today) and wording.STALE,
        "scope": wording.scope(scope),
        "signed": sum(bool(each.signed_off) for each in register.provisions),
        "provisions": [(each, law.standing(scope, scope.standing(each, today))) for each in found],
        "covered": sum(bool(each.cases) for each in found),
    }
    return render(request, "reports/register.html", context)


@page(Permission.READ_SCORES)
def one_provision(request: Visit, anchor: str) -> HttpResponse:
    layers = RegisterVersion.objects.latest().layers
    found = {each.id: each for each in coverage(layers.current)}
    if anchor not in found:
        raise NotFoundError("The register has no such provision.")
    theirs = layers.published.by_id.get(anchor)
    published = [(name, as_text(getattr(theirs, name))) for name in layers.edits(anchor)] if theirs else []
    context = {"provision": found[anchor], "published": published, "now": timezone.now()}
    return render(request, "reports/provision.html", context)
