"""Reads the built-in packs: a folder each, with a data sheet (pack.yaml) and files of cases."""

import hashlib
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import Field

from governance.files import yaml_file
from governance.files.rows import Row
from governance.records import Record

FOLDER = Path(__file__).parent.parent / "library"
_SHEET = "pack.yaml"


class DataSheet(Record):
    format: Literal[1]
    name: str
    edition: date
    description: str
    authorship: str
    folders: tuple[str, ...]
    # For a folder of which the pack takes only a part: how many clusters from the top of each file.
    first_clusters: dict[str, int] = Field(default_factory=dict)

    @property
    def files(self) -> list[Path]:
        return [path for name in self.folders for path in sorted((FOLDER / name).glob("*.yaml")) if path.name != _SHEET]

    def source_digest(self) -> str:
        """Cheap enough to take at every start, so that the cases are parsed only after an upgrade."""
        parts = [self.model_dump_json().encode(), *(path.read_bytes() for path in self.files)]
        return hashlib.sha256(b"\0".join(parts)).hexdigest()

    def rows(self) -> Iterator[Row]:
        for path in self.files:
            cases = yaml_file.load(path)
            clusters = [case.get("cluster", at) for at, case in enumerate(cases)]
            taken = set(list(dict.fromkeys(clusters))[: self.first_clusters.get(path.parent.name)])
            for number, (case, cluster) in enumerate(zip(cases, clusters, strict=True), start=1):
                if cluster in taken:
                    yield Row(f"{path.parent.name}/{path.name}, case {number}", case)


def data_sheets() -> list[DataSheet]:
    return [DataSheet.model_validate(yaml_file.load(path)) for path in sorted(FOLDER.glob(f"*/{_SHEET}"))]
