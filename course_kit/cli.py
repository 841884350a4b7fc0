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
    refusal,
    say,
    set_language,
)

SHORTEST_SAFE_SEED = 12


def header(text: str) -> bool | int:
    """The value of --header, as `read_data` takes it."""
    return text == "yes" if text in ("yes", "no") else int(text)


def progress(sentence: str, done: int, all: int) -> None:
    if done % 25 == 0 or done == all:
        print(say(sentence, done=number(done), all=number(all)), flush=True)


def exam_options(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group(required=True).add_argument
    who("roster", nargs="?", metavar="ROSTER", help=_("the class list: a CSV file or a workbook"))
    who("--count", type=int, metavar="N", help=_("make N numbered variants instead"))
    add = parser.add_argument
    add("--out", required=True, metavar="DIR", help=_("the folder for the four files"))
    add("--seed", help=_("the secret that fixes the variants; by default a random one"))
    add("--topics", nargs="+", metavar="TOPIC", help=say("about topics"))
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

    seed = secrets.token_hex(8) if options.seed is None else options.seed
    folder = typed_path(options.out).resolve()
    decimal = {"point": ".", "comma": ","}.get(options.excel) or spreadsheet.local_decimal()
    topics, head = options.topics or list(TOPICS), (options.title, options.minutes)
    made = partial(progress, "variants made")
    files.write_exam(students, seed, topics, folder, decimal, made, *head)
    print(say("files written", folder=folder, files=listing(files.FILES)))
    print(say("only the sheets"))
    if fixed := [id for id in topics if id not in TOPICS]:
        print(say("same for everyone", ids=listing(fixed)))
    if len(seed) < SHORTEST_SAFE_SEED:
        print(say("short seed"))


def mark_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("handins", metavar="HANDINS", help=_("a folder of work files, or Moodle's ZIP of them"))
    add("--out", required=True, metavar="DIR", help=_("the folder for the two files"))
    add("--exercises", nargs="+", default=[], metavar="NAME", help=say("about exercises"))
    add("--roster", help=_("the class list, or Moodle's grading worksheet"))
    class_list_options(parser)


def mark(options: argparse.Namespace) -> None:
    """Write the marks of a class, and a report."""
    from course_kit.mark import files, gradebook

    class_list = None
    if options.roster:
        class_list = gradebook.ClassList(typed_path(options.roster), **class_list_reading(options))
        print(*class_list.notes, sep="\n")

    place, folder = typed_path(options.handins), typed_path(options.out).resolve()
    read = partial(progress, "hand-ins read")
    for note in files.write_marks(place, options.exercises, class_list, folder, read):
        print("".join(filter(str.isprintable, note)))  # a file's name could command the terminal
    print(say("files written", folder=folder, files=listing(files.FILES)))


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
        print(say("print this", path=path))


def site_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("course", nargs="?", metavar="COPY", help=_("your own copy; by default the originals"))
    add("--out", required=True, metavar="DIR", help=_("the folder for the website"))
    add("--serve", action="store_true", help=_("then show it, on this computer only"))
    add("--port", type=int, default=8000, help=_("the port for --serve"))


def site(options: argparse.Namespace) -> None:
    """Write the website, and perhaps serve it."""
    if not all(map(find_spec, ["sphinx", "furo"])):
        uv, pip = "python -m uv run --no-dev --extra site course site", 'pip install ".[site]"'
        raise refusal("site needs tools", uv=f"`{uv} --out DIR`", pip=f"`python -m {pip}`")
    from course_kit.site import build, preview

    course = typed_path(options.course).resolve() if options.course else originals()
    out = typed_path(options.out).resolve()
    for note in build.build(course, out):
        print(note)
    print(say("site written", folder=out))
    if options.serve:
        with preview.server(out, options.port) as server:
            address = f"http://127.0.0.1:{server.server_port}/"
            address += "" if language().code == "en" else f"{language().code}/"
            print(say("site served", address=address), flush=True)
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
        description=say("about lab", folder=DEFAULT_FOLDER),
    )
    what = _("write a different exam for each student")
    exam_options(command("exam", help=what, description=say("about exam")))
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
