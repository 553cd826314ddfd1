lessons:
  3: [Piste 3., Idée 3., Presque le code 3.]
