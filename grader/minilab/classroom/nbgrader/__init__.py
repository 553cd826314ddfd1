"""A MiniLab course under plain nbgrader. Only this package needs nbgrader installed."""
