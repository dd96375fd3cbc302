#!/usr/bin/env python3
"""Prints a dump with a stub page for each title on standard input that another dump lacks.

Indexed beside that dump, it shows how results hold when nearly any phrase is a title.
usage: add_stubs.py <(wikirel extract DUMP) < TITLES > STUBS.xml
"""

import json
import sys
from xml.sax.saxutils import escape

with open(sys.argv[1], encoding="utf-8") as pages:
    taken = {json.loads(page)["title"] for page in pages}
print('<mediawiki xml:lang="zh">')
for number, line in enumerate(sys.stdin, 10_000_000):
    title = line.strip().replace("_", " ")
    if title and title not in taken:
        text = escape(f"'''{title}'''是一个条目。")
        revision = f"<revision><id>{number}</id><text>{text}</text></revision>"
        print(f"<page><title>{escape(title)}</title><ns>0</ns><id>{number}</id>{revision}</page>")
print("</mediawiki>")
