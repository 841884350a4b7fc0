"""`course lab` and `course hub`: JupyterLab, on a student's own copy of the course."""

import json
import os
from pathlib import Path
from typing import Any

from course_kit.copies import originals, typed_path
from course_kit.updates import Update
from course_lib.text import (
    LANGUAGE_VARIABLE,
    _,
    language,
    listing,
    number,
    refusal,
    say,
)
from course_lib.work.file import START_PAGE, write_whole

DEFAULT_FOLDER = "my-course"


def start_address() -> str:
    """The start page of this edition, as JupyterLab's address for it."""
    code = language().code
    return "/lab/tree/" + (START_PAGE if code == "en" else START_PAGE.replace("/", f"/{code}/"))


def split_folder(arguments: list[str]) -> tuple[Path, list[str]]:
    """The folder and JupyterLab's options. Only its own parser knows which options take a value."""
    from jupyter_server.serverapp import aliases, flags
    from jupyterlab.labapp import LabApp
    from traitlets.config.loader import KVArgParseConfigLoader

    parser = KVArgParseConfigLoader(
        arguments, aliases=aliases | LabApp.aliases, flags=flags | LabApp.flags
    )
    parser.load_config()
    folders, options = parser.extra_args, list(arguments)
    if len(folders) > 1:
        raise refusal("several folders", folders=listing(folders))
    if folders:
        options.remove(folders[0])
    return typed_path(folders[0] if folders else DEFAULT_FOLDER).resolve(), options


def own_settings(folder: Path, code: str) -> Path:
    """JupyterLab's settings for this edition. They live with the lessons, so that the user's
    other JupyterLabs keep their language.
    """
    from babel.core import get_global

    settings = folder / ".jupyterlab" / code
    choice = settings / "@jupyterlab" / "translation-extension" / "plugin.jupyterlab-settings"
    if not choice.exists():
        territory = get_global("likely_subtags")[code].split("_")[-1]
        write_whole(choice, json.dumps({"locale": f"{code}_{territory}"}).encode())
    return settings


def jupyter_arguments(folder: Path, options: list[str]) -> list[str]:
    """The course's settings, but for those that the user gave, and then the user's options."""
    settings = {
        "--ServerApp.root_dir": str(folder),
        "--LabApp.default_url": start_address(),
        "--ServerApp.kernel_spec_manager_class": "course_kit.notebooks.OwnKernel",
        "--ServerApp.session_manager_class": "course_kit.notebooks.Sessions",
        "--FileContentsManager.pre_save_hook": "course_kit.notebooks.before_saving",
        "--LabApp.extra_labextensions_path": str(Path(__file__).with_name("labextensions")),
        # These three would each reach for the network.
        "--LabApp.news_url": "None",
        "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager": "readonly",
    }
    if (code := language().code) != "en":
        settings["--LabApp.user_settings_dir"] = str(own_settings(folder, code))
    given = {option.partition("=")[0] for option in options}
    return [f"{name}={value}" for name, value in settings.items() if name not in given] + options


def own_copy(folder: Path) -> None:
    """Bring the student's folder up to date, and say what was done."""
    update = Update(originals(), folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        update.run()
    except OSError as error:
        if not os.path.lexists(folder / START_PAGE):
            raise refusal("lessons not copied", folder=folder, cause=error.strerror) from None
        print(say("copy not updated", cause=error.strerror))
    print(say("copy is in", folder=folder))
    copied = len(update.added)
    print(say("files copied", n=number(copied), count=copied), say("never overwritten"))
    if update.replaced:
        print(say("files replaced", n=number(len(update.replaced)), folder=update.backups))
    for own, new in update.beside.items():
        print(say("new version beside", own=own, new=new.name))


def serve(application: Any, folder: Path, options: list[str]) -> None:
    """Run Jupyter in this process, so that Ctrl+C reaches it on every system."""
    os.environ[LANGUAGE_VARIABLE] = language().code
    server = application.initialize_server(jupyter_arguments(folder, options))
    server.web_app.settings["page_config_data"]["courseWords"] = {
        "present": _("Present"),
        "failed": _("Cell [{n}] failed, so slides that depend on it may be wrong. {error}"),
    }
    server.start()


def lab(arguments: list[str]) -> None:
    """Open JupyterLab on the student's own copy."""
    from jupyterlab.labapp import LabApp

    folder, options = split_folder(arguments)
    own_copy(folder)
    print(say("for a fresh copy"))
    print(say("keep the window"), flush=True)
    serve(LabApp, folder, options)


def hub(arguments: list[str]) -> None:
    """The same, as the server that JupyterHub starts for a student who logs in."""
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise refusal("not on a hub")
    from jupyterhub.singleuser.extension import JupyterHubSingleUser

    folder, options = split_folder(arguments)
    own_copy(folder)
    # The hub's server picks its first page before JupyterLab has read its settings.
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", start_address())
    serve(JupyterHubSingleUser, folder, options)
