// Cuts a script's screen into beats, and works out the stage at each.

const SET_BY_CUE = {to: 'position', animate: 'animation'};

/** A beat is some cues and the line after them. Cues after the last line are a beat of their own. */
export function beatsOf(lines) {
  const beats = [];
  let cues = [];
  for (const line of lines) {
    if (!line.cue) {
      beats.push({cues, line});
      cues = [];
    } else if (line.cue !== 'emit') {
      cues.push(line);
    }
  }
  if (cues.length || !beats.length) beats.push({cues, line: beats.at(-1)?.line});
  return beats;
}

/** The object and the key that a cue writes. */
function slot(stage, {cue, character, attribute}) {
  if (!character) return [stage, cue === 'pan' ? 'camera' : 'backdrop'];
  return [stage.characters[character] ?? {}, SET_BY_CUE[cue] ?? attribute];
}

/**
 * A screen tells how the stage stands after its last cue. This winds back what its cues touch to
 * how it stood `before`, and plays the cues of some beats again.
 */
export function stageAt(screen, before, beats, last) {
  const {characters, backdrop, camera} = screen;
  const stage = structuredClone({characters, backdrop, camera});
  for (const cue of beats.flatMap((beat) => beat.cues)) {
    const [owner, key] = slot(stage, cue);
    const earlier = slot(before, cue)[0][key] ?? '';
    owner[key] = typeof earlier === 'string' ? earlier : JSON.stringify(earlier);
  }
  for (const cue of beats.slice(0, last + 1).flatMap((beat) => beat.cues)) {
    const [owner, key] = slot(stage, cue);
    owner[key] = cue.value;
  }
  return stage;
}
