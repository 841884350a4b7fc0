"""Worked solutions, as a lecturer would put them on the blackboard."""
