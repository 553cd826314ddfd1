lessons:
  1: [Piste 1., Idée 1., Presque le code 1.]
  2: [Piste 2., Idée 2., Presque le code 2.]
