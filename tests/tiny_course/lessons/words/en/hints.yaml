lessons:
  3: [Nudge 3., Idea 3., Nearly the code 3.]
