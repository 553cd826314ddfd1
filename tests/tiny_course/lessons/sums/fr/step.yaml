title: les sommes
summary: Vous additionnez.
things_to_try:
- '`minilab run sums --up-to 100`'
checks:
  total: Chaque nombre est ajouté
  long-total: Une longue liste est ajoutée
  mean: La moyenne divise par l'effectif
messages:
  one-number: Un seul nombre le montre.
  demo-help: Additionne.
  option-up-to: Le dernier nombre.
  demo-total: 'Somme : {total:,}'
  view-counting: Compter
  view-counting-about: Elle double.
  field-label: Nom
  field-label-example: doubles
  field-up_to: Jusqu'à
