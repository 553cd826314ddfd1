from minilab.cli.stage import Stage


def demo(stage: Stage, text: str = "meet me at noon", key: int = 3) -> dict[str, object]:
    secret = stage.code().shift(text, key)
    stage.say("demo-secret", secret=secret)
    return {"secret": secret}
