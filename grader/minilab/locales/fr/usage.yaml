near-command: La commande `{name}` n'existe pas. Vouliez-vous dire {close} ?
unknown-command: La commande `{name}` n'existe pas.
near-option: L'option `{name}` n'existe pas. Vouliez-vous dire {close} ?
unknown-option: L'option `{name}` n'existe pas.
no-command: Une commande doit suivre.
missing: Il manque `{name}`.
extra: "`{value}` est en trop. Un chemin qui contient des espaces se met entre guillemets."
needs-value: "`{name}` attend une valeur."
takes-no-value: "`{name}` ne prend pas de valeur."
not-whole: "`{name}` attend un nombre entier, et non `{value}`."
not-a-number: "`{name}` attend un nombre écrit avec un point, comme `0.5`, et non `{value}`."
too-small: "`{name}` attend un nombre au moins égal à {bound}, et non `{value}`."
too-large: "`{name}` attend un nombre au plus égal à {bound}, et non `{value}`."
not-a-choice: "`{name}` attend une valeur parmi {known}, et non `{value}`."
