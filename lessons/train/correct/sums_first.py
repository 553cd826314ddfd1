"""Sums the losses and divides the gradient afterwards; packs the generator's state as bytes."""

import io
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F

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
    cut = int(np.ceil(len(data) - len(data) * held_out))
    return data[:cut], data[cut:]


def windows(ids, starts, length):
    grid = starts.view(-1, 1) + torch.arange(length + 1).view(1, -1)
    both = ids.take(grid)
    return [both[:, :length].contiguous(), both[:, 1:].contiguous()]


def random_batch(ids, batch_size, length):
    last = ids.size(0) - length - 1
    if last < 0:
        raise ValueError("no window fits")
    return windows(ids, (torch.rand(batch_size, dtype=torch.float64) * (last + 1)).long(), length)


def cross_entropy(logits, targets, reduction="mean"):
    flat, wanted = logits.reshape(-1, logits.size(-1)), targets.reshape(-1)
    mask = wanted >= 0
    shifted = flat - flat.amax(1, keepdim=True).detach()
    log_p = shifted - shifted.exp().sum(1, keepdim=True).log()
    total = -(F.one_hot(wanted * mask, flat.size(1)) * log_p).sum(1).mul(mask).sum()
    return total if reduction == "sum" else total / max(int(mask.sum()), 1)


def parameter_groups(model, weight_decay):
    sorted_out = {}
    for name, p in model.named_parameters():
        small = name.endswith("bias") or "ln_" in name
        sorted_out.setdefault((small, not small and "embedding" not in name), []).append(p)
    return [
        {"params": ps, "weight_decay": weight_decay * (not small), "muon": muon}
        for (small, muon), ps in sorted_out.items()
    ]


def learning_rate(step, recipe):
    t = np.clip((step - recipe.warmup) / (recipe.steps - recipe.warmup), 0, 1)
    mix = np.cos(np.pi * t / 2) ** 2
    ramp = min(1, (step + 1) / max(recipe.warmup, 1))
    return ramp * (mix * recipe.peak_rate + (1 - mix) * recipe.final_rate)


def train_step(model, optimizer, batches, max_norm):
    model.zero_grad()
    summed = count = 0
    for inputs, targets in batches:
        loss = cross_entropy(model.forward(inputs)[0], targets, reduction="sum")
        loss.backward()
        summed, count = summed + loss.item(), count + int((targets >= 0).sum())
    gradients = [p.grad.div_(count) for p in model.parameters() if p.grad is not None]
    scale = (max_norm / torch.cat([g.flatten() for g in gradients]).norm()).clamp(max=1)
    for gradient in gradients:
        gradient.mul_(scale)
    optimizer.step()
    return summed / count


@torch.no_grad()
def evaluate(model, batches):
    modes = {module: module.training for module in model.modules()}
    try:
        model.eval()
        rows = np.array(
            [[cross_entropy(model(x)[0], y, "sum"), (y >= 0).sum()] for x, y in batches]
        )
        return float(rows[:, 0].sum() / rows[:, 1].sum())
    finally:
        for module, mode in modes.items():
            module.training = mode


def train(run, ids, recipe, until):
    history = []
    run.model.train(True)
    while True:
        if run.step >= until:
            return history
        rate = learning_rate(run.step, recipe)
        for group in run.optimizer.param_groups:
            group["lr"] = rate
        sizes = [(recipe.batch_size, recipe.length)] * recipe.accumulation
        batches = [random_batch(ids, *size) for size in sizes]
        history += [train_step(run.model, run.optimizer, batches, recipe.max_norm)]
        run.step = run.step + 1


def save_checkpoint(run, path):
    buffer = io.BytesIO()
    counters = f"{run.step} {run.best_loss}"
    rng = torch.get_rng_state().numpy().tobytes().hex()
    torch.save(
        {"m": run.model.state_dict(), "o": run.optimizer.state_dict(), "c": counters, "r": rng},
        buffer,
    )
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True)
    path.with_suffix(".part").write_bytes(buffer.getvalue())
    path.with_suffix(".part").replace(path)


def load_checkpoint(run, path):
    saved = torch.load(io.BytesIO(path.read_bytes()), weights_only=True)
    step, best = saved["c"].split()
    run.step, run.best_loss = int(step), float(best)
    run.optimizer.load_state_dict(saved["o"])
    run.model.load_state_dict(saved["m"], strict=True)
    torch.set_rng_state(torch.tensor(list(bytes.fromhex(saved["r"])), dtype=torch.uint8))
    return run


def keep_best(run, loss, path):
    record = np.less(loss, run.best_loss)
    if record:
        run.best_loss = loss
        save_checkpoint(run, path)
    return record


def mask_targets(targets, starts, ends):
    columns = torch.arange(targets.shape[-1]).expand_as(targets)
    early, late = columns < starts.unsqueeze(1) - 1, columns >= ends.unsqueeze(1) - 1
    return torch.where(early | late, IGNORE, targets)
