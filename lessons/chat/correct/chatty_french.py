"""French names, debugging prints, a recursive prompt, and a merge that shares the base's bias."""

import torch
import torch.nn.functional as F
from torch import nn

IGNORE = -100


def encode_message(tokenizer, message):
    role, contenu = message["role"], message["content"]
    if role != "user" and role != "assistant":
        raise ValueError(f"rôle inconnu : {role}")
    speciaux = tokenizer.special_ids
    print("message", role, contenu)
    return [speciaux[f"<|{role}|>"], *tokenizer.encode(contenu), speciaux["<|end|>"]]


def make_prompt(tokenizer, messages, limit):
    if not messages:
        raise ValueError("la question est trop longue")
    vide = {"role": "assistant", "content": ""}
    amorce = [jeton for m in [*messages, vide] for jeton in encode_message(tokenizer, m)][:-1]
    return amorce if len(amorce) <= limit else make_prompt(tokenizer, messages[2:], limit)


def make_example(tokenizer, messages):
    jetons, plages = [], []
    for message in messages:
        debut = len(jetons)
        jetons = jetons + encode_message(tokenizer=tokenizer, message=message)
        if message["role"] == "assistant":
            plages.append((debut, len(jetons) - 1))
    cibles = [IGNORE] * (len(jetons) - 1)
    for debut, fin in plages:
        cibles[debut:fin] = jetons[debut + 1 : fin + 1]
    print(plages)
    return jetons[:-1], cibles


def pad_batch(examples, pad_id):
    taille = max(len(e) for e, _ in examples)
    entrees = [F.pad(torch.tensor(e), (0, taille - len(e)), value=pad_id) for e, _ in examples]
    cibles = [F.pad(torch.tensor(c), (0, taille - len(c)), value=IGNORE) for _, c in examples]
    return torch.stack(entrees), torch.stack(cibles)


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.base = base
        base.weight.requires_grad = False
        if base.bias is not None:
            base.bias.requires_grad = False
        self.A = nn.Parameter(torch.randn(rank, base.in_features))
        self.A.data /= base.in_features**0.5
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))
        self.facteur = alpha / rank

    def forward(self, x):
        sortie = self.base.forward(x)
        sortie += F.linear(F.linear(x, self.A), self.B) * self.facteur
        return sortie

    @torch.no_grad()
    def merged(self):
        couche = nn.Linear(self.base.in_features, self.base.out_features)
        couche.weight.copy_(self.base.weight + self.facteur * self.B @ self.A)
        couche.bias = self.base.bias
        return couche


def remplacer(model, chemin, couche):
    *parents, nom = chemin.split(".")
    for parent in parents:
        model = getattr(model, parent)
    setattr(model, nom, couche)


def add_lora(model, names, rank, alpha):
    for parametre in model.parameters():
        parametre.requires_grad_(False)
    for chemin, module in list(model.named_modules()):
        if isinstance(module, nn.Linear) and chemin.rpartition(".")[2] in names:
            print("LoRA sur", chemin)
            remplacer(model, chemin, LoRALinear(base=module, rank=rank, alpha=alpha))


def merge_lora(model):
    for chemin, module in list(model.named_modules()):
        if isinstance(module, LoRALinear):
            remplacer(model, chemin, module.merged())
    for parametre in model.parameters():
        parametre.requires_grad_(True)
