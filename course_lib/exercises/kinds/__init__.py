"""Kinds of problem. Each file works out answers and mistakes, and has its words beside it."""
