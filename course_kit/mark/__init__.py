"""`course mark`: from the work files that a class hands in to marks and a report."""
