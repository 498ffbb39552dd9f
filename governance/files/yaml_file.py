"""Reads the YAML that ships with ClinSafe."""

from pathlib import Path
from typing import Any

import yaml

# Ten times as fast, where PyYAML was built with libyaml.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _LOADER)
