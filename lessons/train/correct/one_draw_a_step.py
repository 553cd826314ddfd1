"""Draws one large batch a step and cuts it up; keeps the gradients in its own list."""

import math
import shutil
from contextlib import contextmanager
from dataclasses import dataclass

import torch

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
    cut = len(data) - math.trunc(len(data) * held_out)
    return tuple(data[part] for part in (slice(cut), slice(cut, None)))


def windows(ids, starts, length):
    def read(text):
        return torch.stack([text[starts + offset] for offset in range(length)], dim=1)

    return read(ids), read(ids[1:])


class TooShort(ValueError):
    pass


def random_batch(ids, batch_size, length):
    if (room := len(ids) - length) <= 0:
        raise TooShort
    return windows(ids, torch.empty(batch_size, dtype=torch.long).random_(room), length)


def cross_entropy(logits, targets):
    ignored = targets == IGNORE
    if ignored.all():
        return 0.0 * logits.mean()
    log_p = logits.double().log_softmax(-1)
    picked = log_p.take_along_dim(targets.masked_fill(ignored, 1)[..., None], -1)[..., 0]
    return -picked.masked_select(~ignored).mean()


def parameter_groups(model, weight_decay):
    named = dict(model.named_parameters())
    groups = []
    for is_matrix in (True, False):
        for in_block in (True, False):
            members = [
                p
                for name, p in named.items()
                if (p.dim() > 1, name.split(".")[0] == "blocks") == (is_matrix, in_block)
            ]
            decay = weight_decay if is_matrix else 0.0
            groups.append(
                {
                    "params": members,
                    "weight_decay": decay,
                    "muon": is_matrix and in_block,
                    "lr": 0.0,
                }
            )
    return groups


def learning_rate(step, recipe):
    left = max(recipe.steps - step, 0) / (recipe.steps - recipe.warmup)
    if left > 1:
        return recipe.peak_rate * (1 - (recipe.warmup - 1 - step) / recipe.warmup)
    return (
        recipe.final_rate
        + (recipe.peak_rate - recipe.final_rate) * math.sin(left * math.pi / 2) ** 2
    )


def weighted_losses(model, batches):
    for inputs, targets in batches:
        yield cross_entropy(model(inputs)[0], targets), len(targets[targets != IGNORE])


def train_step(model, optimizer, batches, max_norm):
    parameters = list(model.parameters())
    sums, loss_sum, count = [torch.zeros_like(p) for p in parameters], 0.0, 0
    for loss, n in weighted_losses(model, batches):
        for total, gradient in zip(sums, torch.autograd.grad(loss, parameters), strict=True):
            total += n * gradient
        loss_sum, count = loss_sum + n * loss.item(), count + n
    for p, total in zip(parameters, sums, strict=True):
        p.grad = total / count
    torch.nn.utils.clip_grad_norm_(parameters, max_norm)
    optimizer.step()
    return loss_sum / count


@contextmanager
def measuring(model):
    was = model.training
    with torch.no_grad():
        yield model.eval()
    model.train(was)


def evaluate(model, batches):
    mean, seen = 0.0, 0
    with measuring(model):
        for loss, n in weighted_losses(model, batches):
            seen += n
            mean += (loss.item() - mean) * n / max(seen, 1)
    return mean


def train(run, ids, recipe, until):
    losses = []
    while run.step < until:
        inputs, targets = random_batch(ids, recipe.accumulation * recipe.batch_size, recipe.length)
        pieces = zip(
            inputs.chunk(recipe.accumulation), targets.chunk(recipe.accumulation), strict=True
        )
        for group in run.optimizer.param_groups:
            group["lr"] = learning_rate(run.step, recipe)
        run.model.train()
        losses.append(train_step(run.model, run.optimizer, list(pieces), recipe.max_norm))
        run.step += 1
    return losses


def save_checkpoint(run, path):
    workshop = path.parent / "unfinished"
    workshop.mkdir(parents=True, exist_ok=True)
    parts = {"model": run.model.state_dict(), "optimizer": run.optimizer.state_dict()}
    rest = {"step": run.step, "best_loss": run.best_loss}
    torch.save(
        {"parts": parts, "rest": rest, "rng": torch.get_rng_state().clone()}, workshop / path.name
    )
    shutil.move(workshop / path.name, path)


def load_checkpoint(run, path):
    with path.open("rb") as file:
        saved = torch.load(file, weights_only=True)
    for name, state in saved["parts"].items():
        getattr(run, name).load_state_dict(state)
    vars(run).update(saved["rest"])
    torch.set_rng_state(saved["rng"])


def keep_best(run, loss, path):
    if not (math.isfinite(loss) and loss - run.best_loss < 0):
        return False
    run.best_loss = loss
    save_checkpoint(run, path)
    return True


def mask_targets(targets, starts, ends):
    rows = [
        [token if place in range(start, end) else IGNORE for place, token in enumerate(row, 1)]
        for row, start, end in zip(targets.tolist(), starts, ends, strict=True)
    ]
    return targets.new_tensor(rows)
