"""Keeping the register current, and scoping reports. `reports` shows it with its cases."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from governance.accounts.roles import Permission
from governance.downloads import Download
from governance.files import workbook
from governance.pages.views import Visit, page, paged
from governance.register import operations, sheet, wording
from governance.register.forms import ImportForm, ScopeForm, Upload
from governance.register.models import RegisterVersion


@page(Permission.READ_SCORES)
def download(request: Visit) -> HttpResponse:
    register = operations.current_register()
    return Download(f"register-{register.version}.xlsx", sheet.write(register)).response(workbook.MEDIA_TYPE)


@page(Permission.READ_SCORES)
def history(request: Visit) -> HttpResponse:
    found = paged(request, RegisterVersion.objects.order_by("-id"), 5)
    changes = [(each, operations.changes_in(each)) for each in found]
    versions = [(each, made, made and wording.changes(made)) for each, made in changes]
    return render(request, "governance/register_history.html", {"page": found, "versions": versions})


@page(Permission.MANAGE_REGISTER, "GET", "POST")
def import_register(request: Visit) -> HttpResponse:
    if "ticket" in request.POST:
        found = _import(request, Upload.of(request.POST["ticket"]), dry_run=False)
        messages.success(request, f"Saved as version {found.changes.version}. New runs will use it.")
        return redirect("register-history")
    form = ImportForm.posted(request)
    if form.is_valid():
        with form.showing_refusal():
            found = _import(request, upload := form.upload(), dry_run=True)
            context = {"changes": found.changes, "lines": wording.imported(found), "name": upload.name}
            return render(
                request, "governance/register_preview.html", context | {"ticket": upload.ticket(found.replaces)}
            )
    return render(request, "governance/register_import.html", {"form": form})


@page(Permission.MANAGE_REGISTER, "GET", "POST")
def edit_scope(request: Visit) -> HttpResponse:
    form = ScopeForm(request.POST) if request.method == "POST" else ScopeForm.showing(operations.scope_for_report())
    if form.is_valid():
        with form.showing_refusal():
            operations.set_scope(request.actor, **form.cleaned_data)
            messages.success(request, "The scope was saved.")
            return redirect("register")
    return render(request, "governance/scope.html", {"form": form})


def _import(request: Visit, upload: Upload, *, dry_run: bool) -> operations.Imported:
    return operations.import_register(
        request.actor, upload.data, upload.name, upload.update, dry_run=dry_run, replacing=upload.replacing
    )
