"""The `clinsafe` command. Each command parses its input, calls an operation and shows the result."""

import sys

from clinsafe_site.cli.app import app


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["--json"]:
        arguments = [*arguments[1:], "--json"]
    try:
        app(arguments, prog_name="clinsafe")
    except Exception as error:
        from clinsafe_site.cli import faults

        sys.exit(faults.show(error, as_json="--json" in arguments))
