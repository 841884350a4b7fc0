"""What a live page says by itself, some of it before Python has loaded."""

from course_lib.text import _, language, languages, set_language


def words() -> dict[str, dict[str, str]]:
    """In each language."""
    before, found = language().code, {}
    for code in languages():
        set_language(code)
        found[code] = _said()
    set_language(before)
    return found


def _said() -> dict[str, str]:
    return {
        "loading": _("Loading the labs and exercises…"),
        "failed": _(
            "The labs and exercises could not start. You can still read the page. "
            "Check your connection, or try a newer browser."
        ),
        "again": _("Try again"),
        "close": _("Close"),
        "still": _("This part cannot run in a browser. It shows what the notebook stored."),
        "damaged": _("This link is damaged or out of date, so you see the lesson’s own data."),
        "topic": _("Topic"),
        "work": _("My work"),
        "where": _(
            "Your work is kept in this browser only. To move it, download it, and load the file "
            "on the other device. You can also load my-work.json from JupyterLab."
        ),
        "download": _("Download my work"),
        "load": _("Load work from a file"),
        "forget": _("Forget my work"),
        "sure": _(
            "Remove all your work on this course from this browser? "
            "Only a file that you have downloaded can bring it back."
        ),
        "loaded": _("The file’s work has been added to yours."),
        "forgotten": _("Your work has been removed from this browser."),
    }
