todos:
  count-above: Renvoyez le compte.
docstrings:
  module: Compter ce qui dépasse un seuil.
  count_above: Combien de ces nombres sont strictement supérieurs au seuil.
