todos:
  count-above: Return the count.
