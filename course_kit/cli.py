"""The `course` command."""

import argparse
import io
import secrets
import sys
from functools import partial
from importlib.util import find_spec
from typing import Any

from course_kit.copies import originals, typed_path
from course_kit.launch import DEFAULT_FOLDER, hub, lab
from course_lib.text import (
    DataError,
    _,
    language,
    languages,
    listing,
    number,
    set_language,
)

SHORTEST_SAFE_SEED = 12


def header(text: str) -> bool | int:
    """The value of --header, as `read_data` takes it."""
    return text == "yes" if text in ("yes", "no") else int(text)


def exam_options(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group(required=True).add_argument
    who("roster", nargs="?", metavar="ROSTER", help=_("the class list: a CSV file or a workbook"))
    who("--count", type=int, metavar="N", help=_("make N numbered variants instead"))
    add = parser.add_argument
    add("--out", required=True, metavar="DIR", help=_("the folder for the four files"))
    add("--seed", help=_("the secret that fixes the variants; by default a random one"))
    what = _("topics and ids of exercises, in order; by default all the topics")
    add("--topics", nargs="+", metavar="TOPIC", help=what)
    add("--title", default="", help=_("the exam's name, for the sheets, the key and Moodle"))
    add("--minutes", type=int, metavar="N", help=_("the time allowed, to print on the sheets"))
    add("--excel", choices=["point", "comma"], help=_("the decimal mark of answers.csv"))
    class_list_options(parser)


def class_list_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(_("if the class list is not read as you meant")).add_argument
    add("--column", help=_("the column of ids"))
    add("--names", nargs="+", default=[], metavar="COLUMN", help=_("the columns of names"))
    add("--header", type=header, metavar="yes|no|ROW", help=_("the row that names the columns"))
    add("--sheet", help=_("the name of the workbook's sheet"))
    add("--separator", help=_("the character between cells"))
    add("--encoding", help=_("the encoding of the text, such as cp1251"))


def class_list_reading(options: argparse.Namespace) -> dict[str, Any]:
    settings = ("column", "names", "header", "sheet", "separator", "encoding")
    return {name: getattr(options, name) for name in settings}


def exam(options: argparse.Namespace) -> None:
    """Write a variant for each student."""
    from course_kit.exam import files, roster, spreadsheet
    from course_lib.exercises.generators import TOPICS

    if options.roster is None:
        students = roster.counted(options.count)
    else:
        reading = class_list_reading(options)
        students, notes = roster.read_roster(typed_path(options.roster), **reading)
        print(*notes, sep="\n")

    def progress(done: int) -> None:
        if done % 25 == 0 or done == len(students):
            message = _("Variants made: {done} of {all}")
            print(message.format(done=number(done), all=number(len(students))), flush=True)

    seed = secrets.token_hex(8) if options.seed is None else options.seed
    folder = typed_path(options.out).resolve()
    decimal = {"point": ".", "comma": ","}.get(options.excel) or spreadsheet.local_decimal()
    topics, head = options.topics or list(TOPICS), (options.title, options.minutes)
    files.write_exam(students, seed, topics, folder, decimal, progress, *head)
    print(_("Written to {folder}: {files}").format(folder=folder, files=listing(files.FILES)))
    print(_("Only sheets.html is for the students. The seed is at the top of key.html."))
    if fixed := [id for id in topics if id not in TOPICS]:
        message = _(
            "These have the same numbers for everyone, and students can look up the "
            "solution of any exercise in their copy: {ids}"
        )
        print(message.format(ids=listing(fixed)))
    if len(seed) < SHORTEST_SAFE_SEED:
        print(_("A student could guess so short a seed. For a real exam, leave --seed out."))


def mark_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("handins", metavar="HANDINS", help=_("a folder of work files, or Moodle's ZIP of them"))
    add("--out", required=True, metavar="DIR", help=_("the folder for the two files"))
    what = _("the lessons or ids that were set; by default the lessons that anyone worked on")
    add("--exercises", nargs="+", default=[], metavar="NAME", help=what)
    add("--roster", help=_("the class list, or Moodle's grading worksheet"))
    class_list_options(parser)


def mark(options: argparse.Namespace) -> None:
    """Write the marks of a class, and a report."""
    from course_kit.mark import files, gradebook

    class_list = None
    if options.roster:
        class_list = gradebook.ClassList(typed_path(options.roster), **class_list_reading(options))
        print(*class_list.notes, sep="\n")

    def progress(done: int, all: int) -> None:
        if done % 50 == 0 or done == all:
            message = _("Hand-ins read: {done} of {all}")
            print(message.format(done=number(done), all=number(all)), flush=True)

    place, folder = typed_path(options.handins), typed_path(options.out).resolve()
    for result in files.write_marks(place, options.exercises, class_list, folder, progress):
        for note in result.notes:
            print("".join(filter(str.isprintable, f"{result.student}: {note}")))
    print(_("Written to {folder}: {files}").format(folder=folder, files=listing(files.FILES)))


def handout_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("notebooks", nargs="+", metavar="NOTEBOOK", help=_("a saved lesson"))
    add("--out", default=".", metavar="DIR", help=_("the folder; by default this one"))
    add("--solutions", action="store_true", help=_("add the exercises' worked solutions"))


def handout(options: argparse.Namespace) -> None:
    """Write a page to print for each notebook."""
    from course_kit.handout import write_handouts

    notebooks = list(map(typed_path, options.notebooks))
    for path in write_handouts(notebooks, typed_path(options.out).resolve(), options.solutions):
        print(_("Open in a browser, and print: {path}").format(path=path))


def site_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("course", nargs="?", metavar="COPY", help=_("your own copy; by default the originals"))
    add("--out", required=True, metavar="DIR", help=_("the folder for the website"))
    add("--serve", action="store_true", help=_("then show it, on this computer only"))
    add("--port", type=int, default=8000, help=_("the port for --serve"))


def site(options: argparse.Namespace) -> None:
    """Write the website, and perhaps serve it."""
    if not all(map(find_spec, ["sphinx", "furo"])):
        message = _("The website needs more tools. In the course's folder, run {uv} or {pip}")
        uv, pip = "python -m uv run --no-dev --extra site course site", 'pip install ".[site]"'
        raise DataError(message.format(uv=f"`{uv} --out DIR`", pip=f"`python -m {pip}`"))
    from course_kit.site import build, preview

    course = typed_path(options.course).resolve() if options.course else originals()
    out = typed_path(options.out).resolve()
    for note in build.build(course, out):
        print(note)
    print(_("The website is in {folder}").format(folder=out))
    if options.serve:
        with preview.server(out, options.port) as server:
            address = f"http://127.0.0.1:{server.server_port}/"
            address += "" if language().code == "en" else f"{language().code}/"
            print(
                _("Open {address} in a browser. To stop, press Ctrl+C.").format(address=address),
                flush=True,
            )
            server.serve_forever()


def main(arguments: list[str] | None = None) -> None:
    """Run the subcommand named on the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows may lack Cyrillic
        sys.stdout.reconfigure(errors="backslashreplace")
    # The language is read first, so that the help is in it too.
    edition = argparse.ArgumentParser(prog="course", add_help=False, allow_abbrev=False)
    edition.add_argument("--lang", choices=languages(), default="en")
    chosen, arguments = edition.parse_known_args(arguments)
    set_language(chosen.lang)

    description = _("Regression and correlation.")
    parser = argparse.ArgumentParser(prog="course", description=description, parents=[edition])
    commands = parser.add_subparsers(dest="command", required=True)
    command = partial(commands.add_parser, parents=[edition], allow_abbrev=False)
    command(
        "lab",
        usage="course lab [DIR] [--lang CODE] [OPTION ...]",
        help=_("open your own copy of the lessons in JupyterLab"),
        description=_(
            "Bring your copy of the lessons in DIR ({folder} by default) up to date, and open "
            "JupyterLab there. Options, such as --port 8899 or --no-browser, go to JupyterLab."
        ).format(folder=DEFAULT_FOLDER),
    )
    exam_options(
        command(
            "exam",
            help=_("write a different exam for each student"),
            description=_("Write sheets to print, a key, a table of answers and Moodle questions."),
        )
    )
    mark_options(command("mark", help=_("mark the work that a class has handed in")))
    handout_options(command("handout", help=_("write lessons as pages to print")))
    site_options(command("site", help=_("write the course as a website")))
    command(
        "hub",
        usage="course hub [DIR] [--lang CODE] [OPTION ...]",
        help=_("what JupyterHub runs for each student, in place of course lab"),
    )
    known, rest = parser.parse_known_args(arguments)
    try:
        if known.command in ("lab", "hub"):  # the rest are JupyterLab's options
            {"lab": lab, "hub": hub}[known.command](rest)
        else:
            run = {"exam": exam, "mark": mark, "handout": handout, "site": site}[known.command]
            run(parser.parse_args(arguments))
    except DataError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)  # as shells report Ctrl+C
