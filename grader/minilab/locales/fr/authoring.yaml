sound: "✓ {step} : saine, avec {mistakes} erreurs nommées et {correct} autres versions correctes."
built: "{path} écrit"
next-ship: enregistrez le cours dans son dépôt.
next-mend: corrigez chaque ✗, puis relancez `minilab course verify`.
next-verify: "`minilab course verify`"
stub-drift: "{path} ne correspond plus à son corrigé. Lancez `minilab course build`."
stub-not-todo: "Sur le squelette ({name}), `{check}` vaut {status} au lieu de todo. {message}"
out-of-order: "Une fois les leçons faites jusqu'à la {name}, `{check}` vaut {status} (graine {seed}). {message}"
correct-fails: "`{name}` est correct, mais `{check}` vaut {status} (graine {seed}). {message}"
not-caught: L'erreur `{name}` passe tous les tests (graine {seed}).
not-named: "L'erreur `{name}` est nommée `{named}` par `{check}` (graine {seed}). Elle fait échouer : {failing}. {message}"
costs-too-much: "L'erreur `{name}` coûte aussi `{check}`, d'une autre partie (graine {seed}). {message}"
misplaced: "`{check}` situe l'erreur `{name}` dans `{where}`, que sa retouche ne modifie pas."
lacks: "Il manque à {file} : {names}."
unknown: "{file} nomme ce qui n'existe pas : {names}."
twice: "{file} contient deux fois ces identifiants : {names}."
unsaid: "{file}, ligne {line} : le message `{name}` manque en `{language}`, ou l'un de ses champs n'est pas fourni."
guessable: "{file} : le bon choix est toujours à la même place, ou trop souvent le plus long ({names})."
unrun-sample: "{file} contient un bloc `python`, que rien n'exécute. Faites-en un bloc `pycon`."
sample-fails: "Un exemple de {file} échoue.\n{cause}"
unbacked: "{file} donne des chiffres qu'aucun de ses exemples ne produit : {names}."
giveaway: "{file} affiche une ligne du corrigé : `{code}`"
next-edit: mettez votre sujet dans ces fichiers, puis vérifiez-le avec `minilab course verify --course {path}`.
course-exists: "{path} est déjà un cours. Pour y ajouter une étape, nommez-la avec `--step ID`."
exists: "{path} existe déjà et reste tel quel. Choisissez un autre nom avec `--step`."
bad-step-id: "`{name}` ne peut pas nommer une étape, car c'est aussi le nom de son module. Utilisez des minuscules, des chiffres et `_`, et aucun nom pris par Python ou une bibliothèque."
too-many-steps: Un cours compte au plus {limit} étapes, ce que peut contenir un code de progression.
