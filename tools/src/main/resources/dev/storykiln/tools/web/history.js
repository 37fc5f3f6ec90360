// The steps of one game, kept in the browser's storage.

const LONGEST = 100;

export class History {
  /**
   * A step has its `save`, and a `kind` for how it came about: `start`, `move`, `write`, `load` or
   * `replay`. Its `lead` is the order that led to it, and its `setting` is how the scene stood
   * before it, where those are known. The views note in it what they have shown.
   */
  steps = [];
  locale = navigator.language;

  #storage;

  constructor(id, storage) {
    this.key = `storykiln ${id}`;
    this.#storage = storage;
    this.read();
  }

  read() {
    try {
      const kept = JSON.parse(this.#storage().getItem(this.key));
      if (kept?.steps.length) ({steps: this.steps, locale: this.locale} = kept);
    } catch (forbiddenOrDamaged) {
      // The game starts afresh, and `write` tells whether it can be kept.
    }
  }

  /** Replays have room of their own, so that they never push out the player's own steps. */
  push(...steps) {
    const all = [...this.steps, ...steps];
    const latest = (replayed) => all.filter((step) => (step.kind === 'replay') === replayed).slice(-LONGEST - 1);
    const kept = new Set([...latest(true), ...latest(false)]);
    this.steps = all.filter((step) => kept.has(step));
  }

  /** If the storage is full, the oldest steps give way. Tells whether any could be kept. */
  write() {
    for (let count = this.steps.length; count > 0; count >>= 1) {
      try {
        this.#storage().setItem(this.key, JSON.stringify({steps: this.steps.slice(-count), locale: this.locale}));
        return true;
      } catch (fullOrForbidden) {
        // Fewer may fit.
      }
    }
    return false;
  }

  /** The steps whose screens were read in a row up to the last. A write repeats its screen. */
  get run() {
    const first = this.steps.findLastIndex(({kind}) => kind !== 'move' && kind !== 'write');
    return this.steps.slice(Math.max(first, 0)).filter((step, index, run) => run[index + 1]?.kind !== 'write');
  }
}
