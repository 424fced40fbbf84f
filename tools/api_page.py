"""Prints docs/api.md, the index of the public headers, from their comments.

Usage: api_page.py INCLUDE_FOLDER
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

OPENING = """\
# API reference

Every public function and type, by header. Each header opens with an example, and explains every \
field and status; the rules that all share are in [Architecture](architecture.md#conventions). \
`make api` writes this page from the headers.
"""

# A function's declaration, with the comment above it or beside it.
FUNCTION = re.compile(
    r"(?P<above>(?:^//.*\n)*)^(?!typedef)\w[\w *]*?\b(?P<name>tw_\w+)\((?P<parameters>[^;{]*?)\)"
    r"(?:;| \{|$)(?: +(?P<beside>//.*))?",
    re.M,
)
TYPE = re.compile(r"^(?:\} |typedef struct \w+ |typedef [\w *]*?)(tw_\w+)[;(]", re.M)


def prose(comment: str) -> str:
    """A comment on one line, with its names as code. Its paragraphs and statuses stay apart."""
    comment = re.sub(r"\n//\n// |\n// (?=TW_\w+(?:, TW_\w+)*(?:  |$))", "<br>", comment, flags=re.M)
    words = " ".join(comment.replace("//", " ").split())
    return re.sub(r"`[^`]*`|\b((?:tw|TW)_\w+)", lambda m: f"`{m[1]}`" if m[1] else m[0], words)


def call(function: re.Match[str]) -> str:
    names = re.findall(r"(\w+|\.\.\.)(?:\[\w*\])?\s*(?:,|$)", function["parameters"])
    return f"`{function['name']}({', '.join(name for name in names if name != 'void')})`"


def rows(declarations: str) -> Iterator[str]:
    """Functions with no blank line between them share a row, until one has its own comment."""
    for paragraph in declarations.split("\n\n"):
        groups: list[tuple[str, list[str]]] = []
        for function in FUNCTION.finditer(paragraph):
            comment = function["above"] or function["beside"] or ""
            if comment or not groups:
                groups.append((prose(comment).replace("|", "\\|"), []))
            groups[-1][1].append(call(function))
        for text, calls in groups:
            yield f"| {'<br>'.join(calls)} | {text} |"


def section(header: Path) -> Iterator[str]:
    opening, declarations = header.read_text().split("#ifndef", 1)
    yield f"\n### [{header.name}](../include/tilewit/{header.name})\n"
    yield re.sub(r":$", ".", prose(opening.split("\n//\n")[0]))
    if types := TYPE.findall(declarations):
        yield "\nTypes: " + ", ".join(f"`{name}`" for name in dict.fromkeys(types)) + "."
    if table := list(rows(declarations)):
        yield "\n| Function | |\n|---|---|"
        yield from table


def main(folder: Path) -> None:
    print(OPENING, end="")
    libraries = re.findall(
        r"^// (.*)\.\n((?:#include.*\n)+)", (folder / "tilewit.h").read_text(), re.M
    )
    for library, includes in libraries:
        print(f"\n## {library}")
        for name in re.findall(r"/(\w+\.h)>", includes):
            print("\n".join(section(folder / name)))


if __name__ == "__main__":
    main(Path(sys.argv[1], "tilewit"))
