"""French names, debugging prints, an ascending sort, and a reader that remembers its answer."""

import codecs
from dataclasses import dataclass

import torch


def greedy(logits):
    meilleur = 0
    for i in range(len(logits)):
        if logits[i] > logits[meilleur]:
            meilleur = i
    return meilleur


def distribution(logits, temperature=1.0):
    print("température :", temperature)
    if temperature < 0:
        raise ValueError("température négative")
    elif temperature == 0:
        resultat = torch.zeros(logits.shape)
        resultat[greedy(logits)] += 1
    else:
        resultat = logits.clone()
        resultat /= temperature
        resultat = torch.nn.Softmax(dim=0)(resultat)
    return resultat


def draw(probabilities):
    return probabilities.multinomial(1, replacement=True).tolist()[0]


def keep_top_k(probabilities, k):
    restants, gardes = probabilities.clone(), torch.zeros(len(probabilities))
    for _ in range(min(k, len(probabilities))):
        i = restants.argmax()
        gardes[i], restants[i] = probabilities[i], -1
    return gardes / torch.sum(gardes)


def keep_top_p(probabilities, p):
    tries, places = torch.sort(probabilities)
    a_jeter = tries.cumsum(0) <= 1 - p
    a_jeter[-1] = False
    logits = probabilities.log()
    logits[places[a_jeter]] = float("-inf")
    return logits.softmax(0)


@dataclass(frozen=True)
class Sampler:
    temperature: float = 1.0
    top_k: int | None = None
    top_p: float | None = None

    def probabilities(self, logits):
        probas = distribution(logits, self.temperature)
        if self.temperature == 0:
            return probas
        probas = keep_top_k(probas, self.top_k) if self.top_k is not None else probas
        return keep_top_p(probas, self.top_p) if self.top_p is not None else probas

    def __call__(self, logits):
        return draw(self.probabilities(logits))


class Reader:
    def __init__(self, model):
        self.model = model
        self.window = model.config.context_length
        self.model.eval()

    def next_logits(self, context):
        entree = torch.tensor(context, dtype=torch.long).unsqueeze(0)
        with torch.no_grad():
            sortie = self.model(entree)
        print(sortie[0].shape)
        return sortie[0].squeeze(0)[-1]


class CachedReader(Reader):
    def __init__(self, model, make_cache):
        super().__init__(model)
        self.make_cache = make_cache
        self.cache = self.make_cache(self.model.config.n_layer)
        self.lus = []
        self.reponse = None

    def next_logits(self, context):
        if context != self.lus:
            if context[: self.cache.length] != self.lus:
                print("cache périmé")
                self.cache = self.make_cache(self.model.config.n_layer)
            entree = torch.tensor(context[self.cache.length :]).unsqueeze(0)
            with torch.no_grad():
                self.reponse = self.model(entree, targets=None, cache=self.cache)[0][0][-1]
            self.lus = context[:]
        return self.reponse.clone()


def fit_window(context, window):
    moitie = window // 2 + window % 2
    if len(context) > window:
        context = context[-moitie:]
    return context


def generate(reader, prompt, max_new_tokens, choose=greedy, stop_id=None):
    if len(prompt) < 1:
        raise ValueError("amorce vide")
    contexte = prompt[:]
    for tour in range(max_new_tokens):
        if len(contexte) > reader.window:
            contexte = fit_window(contexte, reader.window)
        jeton = choose(reader.next_logits(context=contexte))
        print(tour, jeton)
        if jeton == stop_id:
            return
        contexte += [jeton]
        yield jeton


def stream_text(tokenizer, ids):
    decodeur = codecs.getincrementaldecoder("utf8")("replace")
    for jeton in ids:
        morceau = decodeur.decode(tokenizer.vocabulary[jeton], False)
        if morceau != "":
            yield morceau
    fin = decodeur.decode(b"", True)
    if fin:
        yield fin
