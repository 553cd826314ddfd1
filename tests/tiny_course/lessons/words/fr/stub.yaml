todos: {shout: Renvoyez des capitales.}
docstrings: {module: Les mots., shout: Le texte en capitales.}
