"""`minilab run STEP`. Each parameter after the stage is an option."""

from minilab.cli.stage import Stage


def demo(stage: Stage, threshold: int = 3) -> dict[str, object]:
    count = stage.code().count_above([1, 2, 3, 4, 5, 6], threshold)
    stage.say("demo-count", count=count, threshold=threshold)
    return {"count": count}
