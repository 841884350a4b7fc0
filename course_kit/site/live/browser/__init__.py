"""Modules that run in the browser's Python. `runtime.MODULES` says where each one goes."""
