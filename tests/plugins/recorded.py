"""Compares a deployment with the state that a case of ../shared/python-plugins has recorded."""
import json
import re

from cyano import CASES


def flatten(value, path=""):
    if not value or not isinstance(value, (dict, list)):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf: held for key, item in items for leaf, held in flatten(item, f"{path}/{key}").items()}


def comparable(outputs, instances, replacements, varying):
    """Each value by its path. An instance is named by its node and index, since its id is random."""
    fields = ("state", "host_id", "runtime_properties", "relationships", "scaling_groups")
    text = json.dumps({"outputs": outputs, **{each["id"]: {field: each[field] for field in fields}
                                              for each in instances}})
    for each in instances:
        text = text.replace(each["id"], f"{each['node_id']}#{each['index']}")
    for pattern, replacement in replacements:
        text = re.sub(pattern, replacement, text)
    return {path: value for path, value in flatten(json.loads(text)).items()
            if not any(re.search(pattern, path) for pattern in varying)}


def assert_as_recorded(test, case, step="install", replacements=(), varying=()):
    """`replacements` are made in both states. Paths that match one of `varying` are left out."""
    recorded = json.loads((CASES / case / f"results/after-{step}.json").read_text())
    expected = comparable(recorded["outputs"], recorded["instances"], replacements, varying)
    actual = comparable(test.outputs(), test.instances(), replacements, varying)
    absent = "(absent)"
    differences = [f"{path}: {actual.get(path, absent)!r}, recorded as {expected.get(path, absent)!r}"
                   for path in sorted(expected | actual) if expected.get(path, absent) != actual.get(path, absent)]
    test.assertFalse(bool(differences), "\n" + "\n".join(differences))
