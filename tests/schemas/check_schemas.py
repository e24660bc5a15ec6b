"""Holds the project's own files to schemas/, and shows that the schemas refuse what the program refuses.

Usage: check_schemas.py CAMPAIGN_PROGRAM
"""

import functools
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
SCHEMAS = {path.name: json.loads(path.read_text("utf-8")) for path in (ROOT / "schemas").glob("*.schema.json")}


class EditorLoader(yaml.CSafeLoader):
    """Reads as editors do, by YAML 1.2: `No` and `1:30` are text, and so is every key."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


SCALARS = {"null": "~|null|", "bool": "true|false", "int": "[-+]?[0-9]+", "float": r"-?[0-9]+\.[0-9]+"}
for tag, pattern in SCALARS.items():
    EditorLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)
EditorLoader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))


def documents_in(path: Path) -> list[Any]:
    return [document for document in yaml.load_all(path.read_text("utf-8"), EditorLoader) if document is not None]


@functools.cache
def validator(kind: str) -> jsonschema.Draft7Validator:
    name = f"{kind}.schema.json"
    return jsonschema.Draft7Validator(SCHEMAS[name], resolver=jsonschema.RefResolver(name, SCHEMAS[name], SCHEMAS))


def fault_in(document: Any, kind: str) -> str | None:
    error = jsonschema.exceptions.best_match(validator(kind).iter_errors(document))
    return None if error is None else f"{'/'.join(map(str, error.absolute_path))}: {error.message[:300]}"


def kind_of(document: dict[str, Any]) -> str | None:
    """None for a file that has no schema, such as a table of units."""
    marks = {
        "case": {"given", "expect", "steps"},
        "state": {"ruleset"},
        "ruleset": {"extends", "game"},
        "map": {"terrain", "territories"},
        "inputs": SCHEMAS["inputs.schema.json"]["properties"].keys() - {"format"},
    }
    return next((kind for kind, keys in marks.items() if keys & document.keys()), None)


def campaign(*arguments: str, folder: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([PROGRAM, *arguments], cwd=folder, capture_output=True, encoding="utf-8", check=False)


class Schemas(unittest.TestCase):
    def test_each_is_a_schema(self) -> None:
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)

    def test_the_projects_files_hold(self) -> None:
        kinds = set()
        for folder in ("rulesets", "examples", "tests/rulings", "tests/pasted"):
            for path in sorted((ROOT / folder).rglob("*.yaml")):
                for document in documents_in(path):
                    if kind := kind_of(document):
                        kinds.add(kind)
                        with self.subTest(file=str(path.relative_to(ROOT)), name=document.get("name")):
                            self.assertIsNone(fault_in(document, kind))
        self.assertLessEqual({"case", "state", "ruleset", "map"}, kinds)

    def test_the_schemas_and_the_program_agree(self) -> None:
        for trial in documents_in(Path(__file__).with_name("trials.yaml")):
            for verdict in ("good", "bad"):
                for document in trial[verdict]:
                    with self.subTest(document), tempfile.TemporaryDirectory() as folder:
                        fault = fault_in(document, trial["kind"])
                        self.assertEqual(fault is None, verdict == "good", fault)
                        Path(folder, "file.yaml").write_text(json.dumps(document), "utf-8")
                        Path(folder, "state.yaml").write_text(json.dumps(trial.get("state")), "utf-8")
                        ran = campaign(*trial["command"].split(), folder=folder)
                        self.assertIn(ran.returncode, (0, 3) if verdict == "good" else (2,), ran.stderr)

    def test_written_states_hold(self) -> None:
        for scenario in ("winter-kings", "infernal-crown"):
            with self.subTest(scenario), tempfile.TemporaryDirectory() as folder:
                campaign("resolve", scenario, "--missing", "hold", "-o", "next.yaml", folder=folder)
                self.assertIsNone(fault_in(documents_in(Path(folder, "next.yaml"))[0], "state"))


if __name__ == "__main__":
    PROGRAM = str(Path(sys.argv.pop(1)).resolve())
    unittest.main()
