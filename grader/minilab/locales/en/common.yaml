percent: "%"
thousands: ","
decimal: "."
headline: Write a GPT from nothing.
step: "Step {number:02} ({id}): {title}"
lesson: "Lesson {number:02}: {title}"
next: "Next: {action}"
next-init: make a workspace with `minilab init my-gpt`, or go into yours.
next-enter: "`cd {path}`, then `minilab lesson`."
next-lesson: read `minilab lesson {lesson}`, write its TODOs in {file}, then `minilab check`.
next-write: write each `TODO {lesson:02}` in {file}, then `minilab check --lesson {lesson}`.
next-quiz: answer `minilab quiz {step}`.
next-finished: every step is complete. See your work run with `minilab run {step}`.
aborted: Stopped, with nothing changed. Run the command again when you are ready.
usage: "{cause}\n`{command} --help` shows what it takes."
system: "The system refused: {cause}. Nothing that you had is lost. Check the path, its permissions and the free disk space, then try again."
internal: "MiniLab itself failed, not your code: {cause}\nTry `minilab doctor --stop`, then the command again. Set MINILAB_DEBUG=1 for details to report."
