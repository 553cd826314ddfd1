{whispers: Le texte est en minuscules.}
