lessons:
  1: [Nudge 1., Idea 1., Nearly the code 1.]
  2: [Nudge 2., Idea 2., Nearly the code 2.]
