{first-left-out: Le premier nombre est oublié., one-too-few: Il manque un au diviseur.}
