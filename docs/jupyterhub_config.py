"""The course on one Linux server. teaching.md says how to start it."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821

# Only this machine can reach the hub. Students come through an HTTPS proxy in front of it.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Students log in to their own accounts on the server, and only if they are listed.
c.Authenticator.allowed_users = set(Path("students.txt").read_text(encoding="utf-8").split())

# Run as the student, this brings ~/my-course up to date, and opens the start page.
c.Spawner.cmd = [str(Path(sys.prefix, "bin", "course")), "hub"]

# A lesson that has been closed for 20 minutes gives back its memory.
c.Spawner.args = ["--MappingKernelManager.cull_idle_timeout=1200"]

# A whole class logs in at once.
c.Spawner.http_timeout = 180
