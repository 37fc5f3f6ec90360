// Reads what tags and cues ask of the player: those of Inky's web template, and sounds.

/** The values of all tags such as `IMAGE: door.png` with one name. */
export function valuesOf(tags = [], name) {
  return tags.flatMap((tag) => {
    const [first, ...rest] = tag.split(':');
    return rest.length && first.trim() === name ? [rest.join(':').trim()] : [];
  });
}

export const has = ({tags = []}, name) => tags.includes(name);

export const restarts = ({format, lines}) => format === 'ink' && lines.some((line) => has(line, 'RESTART'));

/** A screen's lines, after one that stands for its location. In ink, the lines repeat a knot's tags. */
export const taggedLines = ({format, tags, lines}) => format === 'ink' ? lines : [{tags}, ...lines];

/** What lines name by ink's tag, by a tag such as `sound:door`, or by a cue such as `EMIT sound door`. */
const named = (lines, inkName, name) => lines.flatMap((line) => [
  ...valuesOf(line.tags, inkName),
  ...valuesOf(line.tags, name),
  ...line.cue === 'emit' && line.value === name ? [line.arguments?.[0] ?? ''] : [],
]);

export const soundsOf = (lines) => named(lines, 'AUDIO', 'sound');

/** The background, the scene and the loop last until something replaces them. */
export const ambienceAfter = (before, lines) => ({
  background: lines.flatMap(({tags}) => valuesOf(tags, 'BACKGROUND')).at(-1) ?? before?.background,
  scene: lines.findLast(({cue}) => cue === 'scene')?.value ?? before?.scene,
  loop: named(lines, 'AUDIOLOOP', 'music').at(-1) ?? before?.loop,
});
