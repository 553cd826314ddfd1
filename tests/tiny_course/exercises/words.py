"""Words."""


def shout(text):
    """The text in capitals."""
    # TODO 03: Return capitals.
    raise NotImplementedError
