serve: Ouvre le cours dans votre navigateur.
option-port: Le port ; par défaut 8642, ou n'importe quel port libre.
option-no-browser: Affiche seulement l'adresse.
option-forum: Le forum de la classe, lié depuis chaque page ; {{page}} devient le nom de la page.
