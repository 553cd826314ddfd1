"""Tools for course authors."""
