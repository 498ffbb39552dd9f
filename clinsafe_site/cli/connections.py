from clinsafe_site.cli import session, terminal
from clinsafe_site.connections import standing_connections, to_targets


def connections(as_json: terminal.Json = False) -> None:
    """List every host that ClinSafe may contact, and what for. It refuses any other."""
    session.begin()
    found = [*to_targets(), *standing_connections()]
    rows = ((each.purpose, "\n".join(each.hosts)) for each in found)
    terminal.show_list(found, ("Purpose", "Hosts"), rows, "hosts that it may contact", as_json=as_json)
    if not as_json:
        terminal.say("Besides, `model pull` and `demo` download from huggingface.co, unless CLINSAFE_OFFLINE=1.")
