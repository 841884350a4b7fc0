"""What the labs are built from: their state, and the widget and script that show it."""
