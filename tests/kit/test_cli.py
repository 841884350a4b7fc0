import json
import os
import signal
import subprocess
import sys
import time
import types
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from course_kit.cli import main
from course_kit.copies import originals, typed_path
from course_kit.launch import START_PAGE, jupyter_arguments, split_folder
from course_kit.notebooks import WIDGET_VIEW, before_saving, language_of


def test_a_checkout_gives_its_own_lessons():
    assert originals() == Path(__file__).resolve().parents[2]


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ("", "my-course", ""),
        ("--port 8899", "my-course", "--port 8899"),
        ("--ServerApp.port 8899 -y", "my-course", "--ServerApp.port 8899 -y"),
        ("mine --port=8899", "mine", "--port=8899"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("--port 8899 mine --allow-root", "mine", "--port 8899 --allow-root"),
    ],
)
def test_an_options_value_is_not_the_folder(arguments, folder, options):
    assert split_folder(arguments.split()) == (Path(folder).resolve(), options.split())


def test_a_users_option_replaces_the_courses():
    arguments = jupyter_arguments(Path("mine"), ["--LabApp.default_url", "/lab"])
    assert sum("default_url" in argument for argument in arguments) == 1


def test_a_bad_folder_gets_a_message(tmp_path):
    (tmp_path / "README.md").touch()
    with pytest.raises(SystemExit, match="in quotes"):
        main(["lab", "my", "course"])
    with pytest.raises(SystemExit, match="could not be copied"):
        main(["lab", str(tmp_path / "README.md")])


@pytest.mark.skipif(os.name != "posix", reason="Windows expands any ~name")
@pytest.mark.parametrize(
    "command",
    [
        "lab ~exam",
        "exam ~exam/class.csv --out new",
        "exam --count 1 --out ~exam",
        "handout ~exam/a.ipynb",
        "handout a.ipynb --out ~exam",
    ],
)
def test_a_name_that_starts_with_a_tilde_gets_a_message(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=r"Write ~/exam.* or \./~exam"):
        main(command.split())
    assert not list(tmp_path.iterdir())


def test_a_folder_may_be_named_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["exam", "--count", "1", "--topics", "line", "--out", "./~exam"])
    assert typed_path("~exam/key.html").is_file()
    assert typed_path("~/exam") == Path.home() / "exam"


def test_the_hub_opens_the_start_page_of_its_language(tmp_path, monkeypatch):
    extension = types.SimpleNamespace(JupyterHubSingleUser=None)
    monkeypatch.setitem(sys.modules, "jupyterhub.singleuser.extension", extension)
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTERHUB_SERVICE_URL": ""})
    monkeypatch.setattr("course_kit.launch.serve", lambda *arguments: None)
    main(["hub", str(tmp_path), "--lang", "uk"])
    assert os.environ["JUPYTERHUB_DEFAULT_URL"] == "/lab/tree/notebooks/uk/0_start_here.ipynb"


def test_an_edited_lesson_keeps_its_language_and_a_new_notebook_has_none():
    for folder, code in [("", "en"), ("further", "en"), ("uk", "uk"), ("uk/further", "uk")]:
        for path in (originals() / "notebooks" / folder).glob("*.ipynb"):
            lesson = nbformat.read(path, 4)
            lesson.cells[0].source = "My own title"
            assert language_of(lesson) == code, path
    assert language_of(new_notebook(cells=[new_code_cell("# cl.set_language('uk')")])) is None


def notebook_with(*metadata):
    data = {WIDGET_VIEW: {"model_id": "1"}, "image/png": "AAAA", "text/plain": "r = 1"}
    outputs = [new_output("display_data", data, metadata=each) for each in metadata]
    cell = new_code_cell(outputs=outputs, metadata={"trusted": True})
    return {"type": "notebook", "content": new_notebook(cells=[cell], metadata={"widgets": {}})}


def test_saving_leaves_a_students_other_widgets_alone():
    model = notebook_with({"course_lib": {"lab": True}}, {})
    before_saving(model=model, path="a.ipynb")
    lab, slider = model["content"].cells[0].outputs
    assert set(lab.data) == {"image/png", "text/plain"}
    assert WIDGET_VIEW in slider.data
    assert "widgets" in model["content"].metadata


# A background job inherits an ignored Ctrl+C, so restore it as a terminal would have it.
COURSE = """
import signal
from course_kit.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""


class Server:
    """`course lab` for a user who has another "python3" kernel and a start folder of their own."""

    def __init__(self, home):
        kernel = home / "data/kernels/python3/kernel.json"
        kernel.parent.mkdir(parents=True)
        spec = {"argv": ["another-python"], "display_name": "Other", "language": "python"}
        kernel.write_text(json.dumps(spec), encoding="utf-8")
        config = {"ServerApp": {"root_dir": str(home), "notebook_dir": str(home)}}
        (home / "jupyter_server_config.json").write_text(json.dumps(config), encoding="utf-8")
        places = {"CONFIG_DIR": "", "DATA_DIR": "data", "PATH": "data", "RUNTIME_DIR": "run"}
        self.home = home
        self.process = subprocess.Popen(
            [
                *(sys.executable, "-c", COURSE),
                *("lab", "--port", "0", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
            ],
            cwd=home,
            env=os.environ | {f"JUPYTER_{name}": str(home / at) for name, at in places.items()},
            stdin=subprocess.DEVNULL,
        )

    def wait(self):
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
            # The server writes this page just after its address.
            if any(self.home.glob("run/jpserver-*-open.html")):
                (info,) = self.home.glob("run/jpserver-*.json")
                self.info = json.loads(info.read_text(encoding="utf-8"))
                with suppress(OSError):  # it may not be listening yet
                    return self.open("api")
        pytest.fail("JupyterLab did not start")

    def open(self, path, put=None, signed_in=True):
        request = Request(
            self.info["url"] + path,
            data=put and json.dumps(put).encode(),
            method="PUT" if put else "GET",
            headers={"Authorization": f"token {self.info['token']}"} if signed_in else {},
        )
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return response.url, response.read().decode("utf-8")

    def json(self, path):
        return json.loads(self.open(path)[1])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"))
    try:
        server.wait()
        yield server
        if os.name == "posix":
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0, "Ctrl+C stops it cleanly"
    finally:
        server.process.kill()
        server.process.wait()


def test_jupyterlab_opens_the_students_folder_at_the_start_page(server):
    assert Path(server.info["root_dir"]) == (server.home / "my-course").resolve()
    url, page = server.open("")
    assert f"/lab/tree/{START_PAGE}" in url
    assert '"news": {"disabled": true}' in page
    assert "apputils-extension:announcements" in page


def test_authentication_is_on(server):
    with pytest.raises(HTTPError, match="403"):
        server.open("api/contents", signed_in=False)


def test_the_kernel_is_this_python(server):
    kernel = server.json("api/kernelspecs")["kernelspecs"]["python3"]
    assert kernel["spec"]["argv"][0] == sys.executable


def test_a_saved_lab_reopens_as_a_trusted_picture(server):
    server.open("api/contents/mine.ipynb", put=notebook_with({"course_lib": {"lab": True}}))
    (cell,) = server.json("api/contents/mine.ipynb")["content"]["cells"]
    assert set(cell["outputs"][0]["data"]) == {"image/png", "text/plain"}
    assert cell["metadata"]["trusted"]
