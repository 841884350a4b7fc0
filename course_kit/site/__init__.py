"""The course as a static website: `course site`."""
