"""Checks the rules of docs/architecture.md against the #include lines of the source.

Usage: check_includes.py SRC NAME:FOLDER:USED,USED...
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

# With C's own forms of the headers for signals and locales, which differ by system as much.
OS_HEADER = re.compile(
    r"(sys|linux|mach|mach-o|emscripten)/.*|c(signal|locale)"
    r"|(unistd|fcntl|signal|malloc|x?locale|pthread|sched|dlfcn|dirent|poll|pwd|spawn|termios"
    r"|execinfo|windows|io|direct|emscripten)\.h"
)
# The web player's bindings are to JavaScript, and not to the system.
BINDINGS = {"emscripten/bind.h", "emscripten/val.h"}

Includes = dict[PurePosixPath, list[str]]


def includes_of(src: Path, opener: str, closer: str) -> Includes:
    line = re.compile(rf"^\s*#\s*include\s*{opener}(.*){closer}", re.MULTILINE)
    return {
        PurePosixPath(file.relative_to(src).as_posix()): line.findall(file.read_text("utf-8"))
        for file in sorted(src.rglob("*.[ch]pp"))
    }


def undeclared_uses(own: Includes, modules: list[str]) -> Iterator[str]:
    rows = [module.split(":") for module in modules]
    name_of = {PurePosixPath(folder): name for name, folder, _ in rows}
    allowed = {name: {name, *used.split(",")} for name, _, used in rows}

    def module_of(file: PurePosixPath) -> str | None:
        return next((name_of[folder] for folder in file.parents if folder in name_of), None)

    for file, headers in own.items():
        user = module_of(file)
        for header in headers:
            used = module_of(PurePosixPath(header))
            if user and used and used not in allowed[user]:
                yield f"{file} includes {header}, but module {user} does not use {used}"


def os_headers_outside_platform(system: Includes) -> Iterator[str]:
    for file, headers in system.items():
        for header in headers:
            if OS_HEADER.fullmatch(header) and header not in BINDINGS and file.parts[0] != "platform":
                yield f"{file} includes <{header}>; only src/platform may"


def cycles(own: Includes) -> Iterator[str]:
    """In each folder, no subfolder may depend on itself through its sibling folders and files."""
    graphs: dict[PurePosixPath, dict[str, dict[str, str]]] = {}
    for file, headers in own.items():
        for header in headers:
            user, used = file.parts, PurePosixPath(header).parts
            depth = next((at for at, pair in enumerate(zip(user, used)) if len(set(pair)) > 1), None)
            if depth is None:
                continue
            # A header and its source file count as one. A subfolder ends in a slash.
            start, end = (
                PurePosixPath(parts[depth]).stem + "/" * (depth + 1 < len(parts))
                for parts in (user, used)
            )
            if start != end:
                graph = graphs.setdefault(PurePosixPath(*user[:depth]), {})
                graph.setdefault(start, {})[end] = f"{file} includes {header}"

    for folder, graph in graphs.items():
        for start in (node for node in graph if node.endswith("/")):
            if path := path_back_to(start, graph):
                yield f"{folder}/{start} is in a cycle:\n    " + "\n    ".join(path)


def path_back_to(start: str, graph: dict[str, dict[str, str]]) -> list[str] | None:
    paths: dict[str, list[str]] = {start: []}
    queue = [start]
    for node in queue:
        for following, reason in graph.get(node, {}).items():
            if following == start:
                return [*paths[node], reason]
            if following not in paths:
                paths[following] = [*paths[node], reason]
                queue.append(following)
    return None


def faults_of(src: Path, modules: list[str]) -> list[str]:
    own = includes_of(src, '"', '"')
    if not own:
        return [f"there is no source in {src}"]
    system = includes_of(src, "<", ">")
    return [*undeclared_uses(own, modules), *os_headers_outside_platform(system), *cycles(own)]


if __name__ == "__main__":
    sys.exit("\n".join(faults_of(Path(sys.argv[1]), sys.argv[2:])) or None)
