/** A shrinking stops here with what it has. */
const mostReplays = 40;

/**
 * Fewer steps that fail in the same way. `replay(steps)` gives those that it took up to such a failure, if it meets
 * one. Each step has the address that it was taken `at`.
 */
export async function shrink(failing, replay) {
  let steps = failing;
  let replays = 0;
  async function tryOut(fewer) {
    const taken = replays++ < mostReplays && (await replay(fewer));
    if (taken) steps = taken;
    return Boolean(taken);
  }

  // Most faults need only the last few steps, from the page where those began.
  for (let count = 1; count < steps.length - 1; count *= 2) {
    const last = steps.slice(-count);
    if (await tryOut([{ says: 'Open', value: last[0].at }, ...last])) break;
  }
  for (let size = Math.ceil(steps.length / 4); size >= 1; size = Math.floor(size / 2)) {
    for (let end = steps.length - 1; end > 1; end = Math.min(end - size, steps.length - 1))
      await tryOut([...steps.slice(0, Math.max(1, end - size)), ...steps.slice(end)]);
  }
  return steps;
}
