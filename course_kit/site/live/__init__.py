"""What makes the website live: the course's own Python and scripts, run in the browser."""
