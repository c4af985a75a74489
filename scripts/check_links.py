#!/usr/bin/env python3
"""Checks that each relative link in the Markdown names a file, and each anchor a heading. Exits with 1 if not."""
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

PAGES = ("*.md", "docs/**/*.md", "web/*.md")
FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"`[^`\n]*`")
LINK = re.compile(r"""\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)\"""", re.MULTILINE)
HEADING = re.compile(r"^#+ +(.*?) *$", re.MULTILINE)


def prose_of(page: Path) -> str:
    """The page with its blocks of code left blank, so that its lines keep their numbers."""
    return FENCED.sub(lambda block: "\n" * block[0].count("\n"), page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them: in lower case, with hyphens for spaces, no other punctuation, and repeats numbered."""
    titles = (re.sub(r"\]\([^)]*\)", "", title) for title in HEADING.findall(prose_of(page)))
    counts = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{name}-{repeat}" if repeat else name for name, count in counts.items() for repeat in range(count)}


def fault_of(page: Path, link: str) -> str | None:
    url = urlsplit(link)
    if url.scheme or url.netloc:
        return None
    target = page.parent / unquote(url.path) if url.path else page
    if not target.exists():
        return "there is no such file"
    if url.fragment and target.suffix == ".md" and unquote(url.fragment) not in anchors_of(target):
        return "there is no such heading"
    return None


def broken_links(root: Path) -> Iterator[str]:
    for page in sorted(page for pattern in PAGES for page in root.glob(pattern)):
        text = CODE.sub("", prose_of(page))
        for match in LINK.finditer(text):
            link = match[1] or match[2] or match[3]
            if fault := fault_of(page, link):
                line = text.count("\n", 0, match.start()) + 1
                yield f"{page.relative_to(root).as_posix()}:{line}: {link}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(broken_links(Path(__file__).parent.parent)) or None)
