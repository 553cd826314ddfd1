def demo(stage, up_to: int = 4):
    total = stage.code().total(range(up_to + 1))
    stage.say("demo-total", total=total)
    return {"total": total}
