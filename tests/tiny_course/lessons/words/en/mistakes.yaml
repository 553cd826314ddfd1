{whispers: The text is in lower case.}
