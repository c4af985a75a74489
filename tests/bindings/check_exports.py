"""check_exports.py HEADER NM LIBRARY

Fails unless the library exports exactly the functions that the header declares, and the tests beside this file call
each of them, both as it should be called and, if it takes a handle or a pointer, as it should not.
"""
import re
import subprocess
import sys
from pathlib import Path


def names_in(paths: set[Path], pattern: str) -> set[str]:
    return {name for path in paths for name in re.findall(pattern, path.read_text())}


def main(header: str, nm: str, library: str) -> int:
    code = re.sub(r"//.*", "", Path(header).read_text())
    parameters: dict[str, str] = dict(re.findall(r"\b(bw\w+)\(([^)]*)\);", code))
    declared = set(parameters)
    refusable = {name for name in declared if re.search(r"\*|\bBw(World|Terrain|BoxBatch) ", parameters[name])}
    refusable -= {name for name in declared if name.endswith("IsValid")} | {"bwSetErrorCallback"}

    symbols = subprocess.run([nm, "--dynamic", "--defined-only", library], check=True, capture_output=True, text=True)
    exported = {line.split()[-1] for line in symbols.stdout.splitlines()}

    tests = set(Path(__file__).parent.glob("*.c"))
    problems = {
        "Declared, but not exported": declared - exported,
        "Exported, but not declared": exported - declared,
        "Never called with good input": declared - names_in(tests, r"(?<!REFUSED\()(?<!!)\b(bw\w+)\("),
        "Never called with bad input": refusable - names_in(tests, r"REFUSED\((bw\w+)\("),
    }
    for problem, names in problems.items():
        if names:
            print(f"{problem}: {', '.join(sorted(names))}")
    return int(any(problems.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
