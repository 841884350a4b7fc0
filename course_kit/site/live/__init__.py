"""What makes the website live: the course's own Python and scripts, run in the browser."""

from course_kit.site.live.cells import Live, live_cells
from course_kit.site.live.fetch import npm_package
from course_kit.site.live.runtime import Runtime, write_runtime

__all__ = ["Live", "Runtime", "live_cells", "npm_package", "write_runtime"]
