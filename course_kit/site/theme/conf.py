"""Sphinx's settings for one edition, and its reader for the pages that `pages.py` makes."""

import json
import os
import re
from itertools import count

from babel import Locale
from bs4 import Tag
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.parsers import Parser

from course_kit.site.pages import HEADINGS, anchor
from course_kit.site.typesetting import parsed
from course_lib.text import _, say, set_language

edition = json.loads(os.environ["COURSE_EDITION"])
set_language(edition["code"])
contents = edition["contents"][edition["code"]]

project = html_title = _("Regression and correlation")
language = "uk_UA" if edition["code"] == "uk" else edition["code"]  # Sphinx's name for it
root_doc = contents[0]
source_suffix = {".page": "page"}
smartquotes = False
templates_path = ["templates"]
html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["book.css"]
html_js_files = [("book.js", {"type": "module"})]
html_favicon = "static/icon.svg"
html_copy_source = html_use_index = html_show_copyright = html_permalinks = False
html_show_sphinx = False
pygments_dark_style = "a11y-dark"
html_context = edition | {
    "language": edition["code"],
    "names": {code: str(Locale(code).display_name).title() for code in edition["contents"]},
    "download": _("Download the notebook"),
    "no_script": say("no JavaScript"),
}
# Furo has these in English only, so the template replaces them in the page's HTML.
html_context["phrases"] = {
    "On this page": _("On this page"),
    "Made with ": _("Made with Sphinx and") + " ",
    ">Next<": f">{_('Next page')}<",
    ">Previous<": f">{_('Previous page')}<",
    ">Home<": f">{project}<",
    "Skip to content": _("Skip to content"),
    "Toggle site navigation sidebar": _("Show or hide the contents"),
    "Toggle table of contents sidebar": _("Show or hide the sections of this page"),
    "Toggle Light / Dark / Auto color theme": _("Change the theme: light, dark or automatic"),
}
html_context["search_phrases"] = {
    "Searching": _("Searching"),
    "Hide Search Matches": _("Clear the highlights"),
    "Preparing search...": "",
    "Your search did not match any documents. Please make sure that all words are spelled "
    "correctly and that you've selected enough categories.": say("nothing found"),
    "Search finished, found one page matching the search query.": [
        _("Results: {n}").format(n="${resultCount}")
    ],
}


class PageParser(Parser):
    supported = ("page",)

    def parse(self, text: str, document: nodes.document) -> None:
        """Each heading opens a section, which the contents and the search can lead to."""
        opened: list[tuple[int, nodes.Element]] = [(0, document)]
        taken: set[str] = set()
        for block in parsed(text).find_all(recursive=False):
            if block.name not in HEADINGS:
                # The search drops tags, and would join the words on either side of these.
                html = re.sub(r"</(p|li|t[dh]|div|summary)>", "\\g<0>\n", str(block))
                opened[-1][1].append(nodes.raw("", html, format="html"))
                continue
            level = max(int(block.name[1]), 2) if taken else 1
            while opened[-1][0] >= level:
                opened.pop()
            section = _section(block, taken)
            opened[-1][1].append(section)
            opened.append((level, section))
        if document.settings.env.docname == root_doc:
            further = [name for name in contents if name.startswith("further/")]
            lessons = [name for name in contents[1:] if name not in further]
            opened[1][1].extend([_part(_("Lessons"), lessons), _part(_("Going further"), further)])


def _section(heading: Tag, taken: set[str]) -> nodes.section:
    name = anchor(heading.get_text())
    name = next(n for i in count(1) if (n := name if i == 1 else f"{name}-{i}") not in taken)
    taken.add(name)
    words = [
        nodes.raw("", str(part), format="html")
        if isinstance(part, Tag) and part.name == "math"
        else nodes.Text(part.get_text())
        for part in heading.children
    ]
    ids = [name, *heading.get_attribute_list("id")]
    return nodes.section("", nodes.title("", "", *words), ids=ids)


def _part(caption: str, names: list[str]) -> addnodes.toctree:
    entries = [(None, name) for name in names]
    return addnodes.toctree(
        parent=root_doc,
        caption=caption,
        entries=entries,
        includefiles=names,
        hidden=True,
        glob=False,
    )


def setup(app: Sphinx) -> None:
    app.add_source_parser(PageParser)
