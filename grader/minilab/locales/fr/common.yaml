percent: "\u00a0%"
thousands: "\u00a0"
decimal: ","
headline: Écrivez un GPT en partant de rien.
step: "Étape {number:02} ({id}) : {title}"
lesson: "Leçon {number:02} : {title}"
next: "Ensuite : {action}"
next-init: créez un espace de travail avec `minilab init mon-gpt`, ou placez-vous dans le vôtre.
next-enter: "`cd {path}`, puis `minilab lesson`."
next-lesson: lisez `minilab lesson {lesson}`, complétez ses TODO dans {file}, puis `minilab check`.
next-write: complétez chaque `TODO {lesson:02}` de {file}, puis `minilab check --lesson {lesson}`.
next-quiz: répondez à `minilab quiz {step}`.
next-finished: toutes les étapes sont terminées. Voyez votre travail à l'œuvre avec `minilab run {step}`.
aborted: Arrêté, sans rien modifier. Relancez la commande quand vous voudrez.
usage: "{cause}\n`{command} --help` montre ce qu'elle accepte."
system: "Le système a refusé : {cause}. Rien de ce que vous aviez n'est perdu. Vérifiez le chemin, ses droits et l'espace disque, puis réessayez."
internal: "C'est MiniLab qui a échoué, pas votre code : {cause}\nEssayez `minilab doctor --stop`, puis relancez la commande. MINILAB_DEBUG=1 donne les détails à signaler."
