todos: {total: Ajoutez les nombres., mean: Renvoyez la moyenne.}
docstrings: {module: Sommes et moyennes., total: La somme des nombres., mean: La moyenne des nombres.}
