no-library: "`course mutate` a besoin de la bibliothèque mutmut, de l'extra `dev`. Dans le dépôt, lancez `pip install -e '.[dev]'`."
region-needs-step: "`--region` demande une étape : `minilab course mutate ÉTAPE --region NOM`."
unknown-region: "La solution de `{step}` n'a pas de région `{name}`. Ses régions : {known}."
solution-fails: La solution de `{step}` échoue à ses propres tests ; tous ses mutants en feraient autant. `minilab course verify {step}` dit pourquoi.
survives: |-
  un mutant de la ligne {line} passe tous les tests.
      avant : {original}
      - {name}
stale: |-
  cette entrée du fichier equivalent.yaml ne couvre aucun survivant. Retirez-la ou mettez-la à jour.
      {name}
counts: "{step} : mutants : {total:,} ; détectés : {caught:,} ; survivants : {left:,}."
sound: "✓ {step} : mutants : {total:,} ; détectés : {caught:,} ; déclarés équivalents : {left:,}."
next-mend: détectez chaque survivant par un meilleur test, ou inscrivez-le avec sa raison dans le fichier `equivalent.yaml` de l'étape.
