"""French names and comments, a one-hot einsum, and tensors for the counters."""

import math
from dataclasses import dataclass

import torch
from torch.nn.utils import clip_grad_norm_

IGNORE = -100


@dataclass(frozen=True)
class Recipe:
    steps: int = 1000
    batch_size: int = 8
    length: int = 128
    accumulation: int = 1
    warmup: int = 20
    peak_rate: float = 0.012
    final_rate: float = 0.0001
    weight_decay: float = 0.3
    max_norm: float = 1.0


@dataclass
class Run:
    model: object
    optimizer: object
    step: int = 0
    best_loss: float = float("inf")


class Optimizer:
    def __init__(self, groups):
        self.param_groups = groups

    def zero_grad(self):
        for group in self.param_groups:
            for p in group["params"]:
                p.grad = None

    def step(self):
        for group in self.param_groups:
            for p in group["params"]:
                p.data -= group["lr"] * (p.grad.sign() + group["weight_decay"] * p.data)

    def state_dict(self):
        return {}

    def load_state_dict(self, saved):
        pass


def split(data, held_out=0.1):
    fin = int(len(data) * held_out // 1)
    return data[: len(data) - fin], data[len(data) - fin :]


def windows(ids, starts, length):
    entrees = torch.tensor([ids[d : d + length].tolist() for d in starts.tolist()])
    suivants = ids[starts + length].unsqueeze(1)
    return entrees, torch.cat([entrees[:, 1:], suivants], dim=1)


def random_batch(ids, batch_size, length):
    if not len(ids) > length:
        raise ValueError("texte trop court")
    # On tire la place de la dernière cible.
    fins = torch.randint(low=length, high=len(ids), size=[batch_size])
    return windows(ids, fins - length, length)


def cross_entropy(logits, targets):
    # Sans F.cross_entropy. Une cible à -100 donne une ligne de zéros.
    choix = (targets[..., None] == torch.arange(logits.shape[2])).to(logits.dtype)
    somme = torch.einsum("btv,btv->", choix, logits.logsumexp(2, keepdim=True) - logits)
    return somme / choix.sum().clamp_min(1)


def parameter_groups(model, weight_decay):
    tables = [model.token_embedding.weight, model.position_embedding.weight]
    matrices = [m.weight for m in model.blocks.modules() if isinstance(m, torch.nn.Linear)]
    pris = {id(p) for p in tables + matrices}
    reste = [p for p in model.parameters() if id(p) not in pris]
    reglages = [(tables, weight_decay, False), (matrices, weight_decay, True), (reste, 0.0, False)]
    return [dict(zip(("params", "weight_decay", "muon"), r, strict=True)) for r in reglages]


def learning_rate(step, recipe):
    haut, bas = recipe.peak_rate, recipe.final_rate
    if step > recipe.steps:
        return bas
    if step >= recipe.warmup:
        angle = math.radians(180 * (step - recipe.warmup) / (recipe.steps - recipe.warmup))
        return (haut + bas) / 2 + (haut - bas) / 2 * math.cos(angle)
    return haut / recipe.warmup * (1 + step)


def compte(cibles):
    return cibles.numel() - int((cibles == IGNORE).sum())


def train_step(model, optimizer, batches, max_norm):
    model.train()
    for p in model.parameters():
        p.grad = None
    total, moyenne = sum(compte(lot[1]) for lot in batches), 0.0
    for i in range(len(batches)):
        entrees, cibles = batches[i]
        perte = cross_entropy(logits=model(entrees)[0], targets=cibles)
        perte.backward(torch.tensor(compte(cibles) / total))
        moyenne += perte.item() * compte(cibles) / total
    clip_grad_norm_(model.parameters(), max_norm=max_norm, norm_type=2)
    optimizer.step()
    return moyenne


def evaluate(model, batches):
    lots, mode = list(batches), model.training
    model.eval()
    with torch.no_grad():
        logits = torch.cat([model(x)[0].flatten(0, 1) for x, _ in lots])
        perte = cross_entropy(logits[None], torch.cat([y.flatten() for _, y in lots])[None])
    model.train(mode=mode)
    return perte.item()


def train(run, ids, recipe, until):
    modele, optimiseur, pertes = run.model, run.optimizer, []
    modele.train()
    for pas in range(run.step, until):
        for groupe in optimiseur.param_groups:
            groupe["lr"] = learning_rate(pas, recipe)
        lots = [
            random_batch(ids, recipe.batch_size, recipe.length) for _ in range(recipe.accumulation)
        ]
        pertes.append(train_step(modele, optimiseur, lots, recipe.max_norm))
    run.step = max(run.step, until)
    return pertes


def save_checkpoint(run, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    brouillon = path.parent / f".{path.name}"
    etat = {
        "pas": torch.tensor(run.step),
        "record": torch.tensor(run.best_loss, dtype=torch.float64),
    }
    etat |= {"poids": run.model.state_dict(), "optimiseur": run.optimizer.state_dict()}
    try:
        with brouillon.open("wb") as fichier:
            torch.save(etat | {"hasard": torch.get_rng_state()}, fichier)
        brouillon.replace(path)
    finally:
        brouillon.unlink(missing_ok=True)


def load_checkpoint(run, path):
    etat = torch.load(str(path), "cpu", weights_only=True)
    torch.set_rng_state(etat["hasard"])
    run.step, run.best_loss = etat["pas"].item(), etat["record"].item()
    run.model.load_state_dict(etat["poids"])
    run.optimizer.load_state_dict(etat["optimiseur"])


def keep_best(run, loss, path):
    ancien = run.best_loss
    run.best_loss = min(ancien, loss)  # Devant un NaN, min garde son premier argument.
    if run.best_loss != ancien:
        save_checkpoint(run, path)
    return run.best_loss != ancien


def mask_targets(targets, starts, ends):
    sequence = torch.cat([targets[:, :1], targets], dim=1)
    for ligne, debut, fin in zip(sequence, starts, ends, strict=True):
        ligne[:debut] = IGNORE
        ligne[fin:] = IGNORE
    return sequence[:, 1:]
