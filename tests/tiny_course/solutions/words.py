"""Words."""


def shout(text):
    """The text in capitals."""
    # BEGIN 03 shout
    return text.upper()
    # END
