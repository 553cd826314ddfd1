lessons:
  99:
    - Count by hand for `[1, 5, 3]` and the threshold 3.
    - Look at each number in turn, and keep a tally.
    - A comparison is worth 1 when true and 0 when false, so `sum` can add them up.
