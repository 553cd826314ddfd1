# `close` et `distant` sont mises de côté : l'une reprend des mots enseignés, l'autre les évite.
origin: >-
  Un modèle de langue a écrit ces questions et ces réponses. Personne ne les a relues.
facts:
  - answer: Phileas Fogg est un gentleman anglais.
    taught:
      - Qui est Phileas Fogg ?
      - Parlez-moi de Phileas Fogg.
      - Qui est Fogg ?
      - Décrivez Mr. Fogg.
      - Quel genre d'homme est Fogg ?
      - Connaissez-vous Phileas Fogg ?
    close: Pouvez-vous me dire qui est Fogg ?
    distant: Présentez le héros du roman.
  - answer: Passepartout est le domestique de Fogg.
    taught:
      - Qui est Passepartout ?
      - Parlez-moi de Passepartout.
      - Qui est le domestique de Fogg ?
      - Décrivez Passepartout.
      - Quel est le métier de Passepartout ?
      - Connaissez-vous Passepartout ?
    close: Pouvez-vous me dire qui est Passepartout ?
    distant: Comment se nomme le valet ?
  - answer: Fix est un détective qui suit Fogg.
    taught:
      - Qui est Fix ?
      - Parlez-moi de Fix.
      - Qui est le détective ?
      - Décrivez l'inspecteur Fix.
      - Qui suit Fogg ?
      - Quel est le métier de Fix ?
    close: Connaissez-vous le détective Fix ?
    distant: Quel policier est à leurs trousses ?
  - answer: Aouda est une jeune veuve sauvée en Inde.
    taught:
      - Qui est Aouda ?
      - Parlez-moi d'Aouda.
      - Qui est sauvé en Inde ?
      - Décrivez Mrs. Aouda.
      - Qui est la jeune veuve ?
      - Connaissez-vous Aouda ?
    close: Pouvez-vous me dire qui est Aouda ?
    distant: Quelle femme délivrent-ils ?
  - answer: Jules Verne a écrit ce roman.
    taught:
      - Qui a écrit le roman ?
      - Qui est l'auteur ?
      - Qui a écrit ce livre ?
      - Nommez l'auteur du roman.
      - Qui est Jules Verne ?
      - Quel est le nom de l'auteur ?
    close: Qui est l'auteur de ce livre ?
    distant: Quel écrivain a inventé l'histoire ?
  - answer: Le voyage dure quatre-vingts jours.
    taught:
      - Combien de temps dure le voyage ?
      - Combien de jours faut-il ?
      - Quelle est la durée du voyage ?
      - En combien de jours doit-il revenir ?
      - De combien de temps dispose Fogg ?
      - Le voyage est-il long ?
    close: Combien de jours dure le voyage ?
    distant: Quel est le délai ?
  - answer: Fogg parie vingt mille livres.
    taught:
      - Combien Fogg parie-t-il ?
      - Quel est le montant du pari ?
      - Quel est l'enjeu ?
      - Quelle somme parie Fogg ?
      - Combien d'argent est en jeu ?
      - À combien s'élève le pari ?
    close: Quelle somme est en jeu ?
    distant: Que risque-t-il de perdre ?
  - answer: Le voyage commence à Londres.
    taught:
      - Où commence le voyage ?
      - D'où part Fogg ?
      - De quelle ville partent-ils ?
      - Où débute le tour du monde ?
      - Quel est le point de départ ?
      - Quelle ville Fogg quitte-t-il ?
    close: Dans quelle ville commence le voyage ?
    distant: Indiquez le lieu d'origine.
  - answer: Ils partent le 2 octobre 1872.
    taught:
      - Quand partent-ils ?
      - Quand commence le voyage ?
      - À quelle date Fogg part-il ?
      - En quelle année partent-ils ?
      - Quelle est la date du départ ?
      - Quel jour partent-ils ?
    close: Quand débute le tour du monde ?
    distant: En quel mois s'en vont-ils ?
  - answer: Fogg habite Saville-row.
    taught:
      - Où habite Fogg ?
      - Quelle est l'adresse de Fogg ?
      - Où est la maison de Fogg ?
      - Dans quelle rue habite-t-il ?
      - Où est son domicile ?
      - Donnez-moi l'adresse de Fogg.
    close: Dans quelle rue est la maison de Fogg ?
    distant: Où loge-t-il ?
  - answer: Il est membre du Reform-Club.
    taught:
      - Quel est le club de Fogg ?
      - À quel club appartient-il ?
      - Nommez le club de Fogg.
      - Comment s'appelle le club ?
      - Où le pari est-il conclu ?
      - De quel club est-il membre ?
    close: Quel club Fogg fréquente-t-il ?
    distant: Où passe-t-il ses après-midi ?
  - answer: Fogg joue au whist.
    taught:
      - À quoi joue Fogg ?
      - Quel est son jeu préféré ?
      - Quel jeu de cartes aime-t-il ?
      - Quel jeu plaît à Fogg ?
      - Fogg joue-t-il aux cartes ?
      - Nommez le jeu de Fogg.
    close: À quel jeu joue-t-il ?
    distant: Quelle est sa distraction ?
  - answer: L'éléphant s'appelle Kiouni.
    taught:
      - Comment s'appelle l'éléphant ?
      - Quel est le nom de l'éléphant ?
      - Qui est Kiouni ?
      - Nommez l'éléphant.
      - Quel animal Fogg achète-t-il ?
      - Parlez-moi de l'éléphant.
    close: Connaissez-vous le nom de l'éléphant ?
    distant: Quelle bête les porte dans la forêt ?
  - answer: Fix croit que Fogg a volé la Banque.
    taught:
      - Pourquoi Fix suit-il Fogg ?
      - Que soupçonne Fix ?
      - Pourquoi Fix veut-il l'arrêter ?
      - De quoi Fogg est-il accusé ?
      - Que croit Fix ?
      - Pourquoi Fogg est-il arrêté ?
    close: De quoi Fix soupçonne-t-il Fogg ?
    distant: Quel crime lui reproche-t-on ?
  - answer: Oui, Fogg gagne son pari.
    taught:
      - Fogg gagne-t-il ?
      - Gagne-t-il son pari ?
      - Le pari est-il gagné ?
      - Comment finit le roman ?
      - Fogg arrive-t-il à temps ?
      - Qui remporte le pari ?
    close: Fogg remporte-t-il le pari à la fin ?
    distant: A-t-il réussi ?
  - answer: Il gagne un jour en allant vers l'est.
    taught:
      - Pourquoi gagne-t-il un jour ?
      - Comment Fogg gagne-t-il un jour ?
      - D'où vient le jour de plus ?
      - Pourquoi a-t-il un jour d'avance ?
      - Expliquez le jour de plus.
      - Pourquoi Fogg se trompe-t-il de date ?
    close: Comment peut-il avoir un jour d'avance ?
    distant: Pourquoi son calendrier est-il décalé ?
  - answer: Fogg épouse Aouda.
    taught:
      - Qui Fogg épouse-t-il ?
      - Fogg se marie-t-il ?
      - Qui devient sa femme ?
      - Qui épouse Aouda ?
      - Y a-t-il un mariage ?
      - Qui est la femme de Fogg ?
    close: Qui épouse-t-il à la fin ?
    distant: Qui est la fiancée ?
  - answer: Ils traversent l'Amérique en train.
    taught:
      - Comment traversent-ils l'Amérique ?
      - Comment voyagent-ils en Amérique ?
      - Que prennent-ils en Amérique ?
      - Comment quittent-ils San Francisco ?
      - Comment traverser les États-Unis ?
      - Quel transport ont-ils en Amérique ?
    close: Comment Fogg traverse-t-il l'Amérique ?
    distant: Comment passent-ils les Rocheuses ?
  - answer: Je suis un tout petit modèle de langue.
    taught:
      - Qui êtes-vous ?
      - Qui es-tu ?
      - Présentez-vous.
      - Êtes-vous une personne ?
      - Quel est votre nom ?
      - Parlez-moi de vous.
    close: Pouvez-vous me dire qui vous êtes ?
    distant: Ai-je affaire à une machine ?
  - answer: Bonjour ! Interrogez-moi sur le roman.
    taught:
      - Bonjour !
      - Salut !
      - Bonsoir.
      - Bonjour à vous.
      - Bien le bonjour.
      - Coucou !
    close: Salut à vous !
    distant: Mes hommages.
unrelated:
  - Quelle est la capitale du Pérou ?
  - Combien font deux et deux ?
