"""Leans on the library: torch.optim's AdamW and scheduler, unfold, and the model's own loss."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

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


class Optimizer(torch.optim.AdamW):
    pass


def split(data, held_out=0.1):
    keep = len(data) - int(held_out * len(data))
    return data[0:keep], data[keep : len(data)]


def windows(ids, starts, length):
    rows = ids.unfold(0, length + 1, 1)[starts]
    return rows[:, :-1], rows[:, 1:]


def random_batch(ids, batch_size, length):
    if ids.numel() <= length:
        raise ValueError(ids.shape)
    chances = torch.ones(ids.numel() - length)
    return windows(ids=ids, starts=torch.multinomial(chances, batch_size, True), length=length)


def cross_entropy(logits, targets):
    keep = targets.ne(IGNORE)
    log_p = torch.log_softmax(logits[keep], dim=1)
    return -log_p[torch.arange(len(log_p)), targets[keep]].sum() / keep.sum().clamp(min=1)


def parameter_groups(model, weight_decay):
    inside = {p for p in model.blocks.parameters() if p.ndim == 2}
    return (
        {
            "params": [p for p in model.parameters() if p.ndim == 1],
            "weight_decay": 0,
            "muon": False,
        },
        {
            "params": [p for p in model.parameters() if p in inside],
            "weight_decay": weight_decay,
            "muon": True,
        },
        {
            "params": [p for p in model.parameters() if p.ndim == 2 and p not in inside],
            "weight_decay": weight_decay,
            "muon": False,
        },
    )


def learning_rate(step, recipe):
    if step < recipe.warmup:
        return torch.linspace(0, recipe.peak_rate, recipe.warmup + 1)[step + 1].item()
    dummy = torch.optim.SGD([torch.zeros(1)], lr=recipe.peak_rate)
    length = recipe.steps - recipe.warmup
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(dummy, length, recipe.final_rate)
    for _ in range(min(step - recipe.warmup, length)):
        dummy.step()
        schedule.step()
    return schedule.get_last_lr()[0]


def train_step(model, optimizer, batches, max_norm):
    optimizer.zero_grad(set_to_none=True)
    counts = torch.stack([y.ne(IGNORE).sum() for _, y in batches])
    losses = []
    for (x, y), share in zip(batches, counts / counts.sum(), strict=True):
        if share > 0:
            loss = share * model(x, targets=y)[1]
            loss.backward()
            losses.append(loss.detach())
    torch.nn.utils.clip_grad_norm_(
        [p for g in optimizer.param_groups for p in g["params"]], max_norm
    )
    optimizer.step()
    return float(sum(losses))


@torch.inference_mode()
def evaluate(model, batches):
    before = model.training
    model.train(False)
    pairs = [(model(x, y)[1], y.ne(IGNORE).sum()) for x, y in batches if y.ne(IGNORE).any()]
    model.train(before)
    return float(sum(loss * n for loss, n in pairs) / sum(n for _, n in pairs))


def one_step(run, ids, recipe):
    for group in run.optimizer.param_groups:
        group.update(lr=learning_rate(step=run.step, recipe=recipe))
    run.step += 1
    batches = tuple(
        random_batch(ids, length=recipe.length, batch_size=recipe.batch_size)
        for _ in range(recipe.accumulation)
    )
    return train_step(run.model.train(), run.optimizer, batches, max_norm=recipe.max_norm)


def train(run, ids, recipe, until):
    return [one_step(run, ids, recipe) for _ in range(until - run.step)]


def save_checkpoint(run, path):
    path.parent.mkdir(exist_ok=True, parents=True)
    state = {
        name: part.state_dict() if hasattr(part, "state_dict") else part
        for name, part in vars(run).items()
    }
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        torch.save((state, torch.default_generator.get_state()), file)
    Path(file.name).replace(path)


def load_checkpoint(run, path):
    state, generator = torch.load(path, weights_only=True)
    torch.default_generator.set_state(generator)
    for name, value in state.items():
        if isinstance(value, dict):
            getattr(run, name).load_state_dict(value)
        else:
            setattr(run, name, value)


def keep_best(run, loss, path):
    if better := run.best_loss > loss:
        run.best_loss = float(loss)
        save_checkpoint(run=run, path=path)
    return better


def mask_targets(targets, starts, ends):
    masked = torch.full_like(targets, IGNORE)
    for row, (start, end) in enumerate(zip(starts.tolist(), ends.tolist(), strict=True)):
        columns = slice(max(start - 1, 0), max(end - 1, 0))
        masked[row, columns] = targets[row, columns]
    return masked
