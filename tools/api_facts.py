"""Prints what a compiled program relies on in the public headers, one fact a line.

A later release is compatible if it still prints every line of tests/abi/released.txt.
Usage: api_facts.py INCLUDE_FOLDER
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]


def ask_clang(include: str, *flags: str) -> str:
    # One target on every machine, so that offsets compare. Freestanding needs no sysroot for it.
    command = ["clang", "--target=x86_64-linux-gnu", "-ffreestanding", f"-I{include}", "-xc"]
    return subprocess.check_output([*command, *flags, f"{include}/tilewit/tilewit.h"], text=True)


def value_of(node: Node) -> int | None:
    if "value" in node:
        return int(node["value"])
    return value_of(node["inner"][0]) if "inner" in node else None


def declarations(unit: Node) -> Iterator[str]:
    for node in unit["inner"]:
        name = node.get("name", "")
        if node["kind"] == "EnumDecl":
            value = -1
            for constant in node["inner"]:
                given = value_of(constant)
                value = value + 1 if given is None else given
                yield f"constant {constant['name']} = {value}"
        elif node["kind"] == "FunctionDecl" and name.startswith("tw_"):
            yield f"function {name}: {node['type']['qualType']}"
        elif node["kind"] == "TypedefDecl" and name.startswith("tw_"):
            yield f"type {name}: {node['type']['qualType']}"


def layouts(dump: str) -> Iterator[str]:
    struct = r"^ +0 \| (?:struct|union) (tw_\w+)\n(.*?)\[sizeof=(\d+)"
    for name, body, size in re.findall(struct, dump, re.M | re.S):
        fields = re.findall(r"^ *(\d+) \| {3}(\S.*) (\w+)$", body, re.M)
        for offset, kind, field in fields:
            yield f"field {name}.{field}: {kind} at {offset}"
        # A struct that starts with its own size may grow at its end.
        if fields[0] != ("0", "uint32_t", "size"):
            yield f"size {name} = {size}"


def macros(definitions: str) -> Iterator[str]:
    for name, text in re.findall(r"^#define (TW_\S+) (.*)$", definitions, re.M):
        # A limit may rise; where it sizes an array, the field's type shows that.
        may_change = name == "TW_VERSION" or "_MAX_" in name
        yield f"macro {name}" if may_change else f"macro {name} = {text}"


def main(include: str) -> None:
    check = ["-fsyntax-only", "-Xclang"]
    facts = {
        *declarations(json.loads(ask_clang(include, *check, "-ast-dump=json"))),
        *layouts(ask_clang(include, *check, "-fdump-record-layouts-complete")),
        *macros(ask_clang(include, "-E", "-dM")),
    }
    print("\n".join(sorted(facts)))


if __name__ == "__main__":
    main(sys.argv[1])
