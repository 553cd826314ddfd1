todos:
  shift: Return the shifted text.
