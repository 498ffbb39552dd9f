from evaluations.packs.coverage import Coverage, coverage
from evaluations.packs.facts import PackFacts
from evaluations.packs.operations import current_revisions
from governance.accounts.roles import Permission
from governance.api.paging import Page, Paging
from governance.api.views import ApiView, Line, operation
from governance.register.operations import current_register


class PackPage(Page[PackFacts]):
    pass


class ProvisionSearch(Paging):
    words: Line = ""


class ProvisionPage(Page[Coverage]):
    pass


class Packs(ApiView):
    @operation(Permission.READ_SCORES)
    def get(self, query: Paging) -> PackPage:
        """List the packs, each in its newest edition."""
        return PackPage.of(self.request, query, current_revisions(), lambda some: map(PackFacts.of, some))


class Provisions(ApiView):
    @operation(Permission.READ_SCORES)
    def get(self, query: ProvisionSearch) -> ProvisionPage:
        """Search the legal register, with the number of cases that each pack has on each provision."""
        found = coverage(current_register(), query.words)
        return ProvisionPage.of(self.request, query, found, list)
