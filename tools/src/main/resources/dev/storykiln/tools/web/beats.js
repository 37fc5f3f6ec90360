// Cuts a script's screen into beats, and works out the stage at each.

const SET_BY_CUE = {to: 'position', animate: 'animation'};

/** A beat is some cues and the line after them. The last also has the cues that come `after` it. */
export function beatsOf(lines) {
  const beats = [];
  let cues = [];
  for (const line of lines) {
    if (line.cue) {
      cues.push(line);
    } else {
      beats.push({cues, line, after: []});
      cues = [];
    }
  }
  if (beats.length) beats.at(-1).after = cues;
  return beats.length ? beats : [{cues, after: []}];
}

/** The object and the key that a cue writes. */
function slot(stage, {cue, character, attribute}) {
  if (!character) return [stage, cue === 'pan' ? 'camera' : 'backdrop'];
  return [stage.characters[character] ?? {}, SET_BY_CUE[cue] ?? attribute];
}

/**
 * A screen tells how the stage stands after its last cue. This winds back what its cues touch to
 * how it stood `before`, and plays some of them again. A loaded game has no `before`; the best
 * guess is then that the first cue for each thing kept it as it was, unless it was an exit.
 */
export function stageAt(screen, before, played) {
  const {characters = {}, backdrop = '', camera} = screen;
  const stage = structuredClone({characters, backdrop, camera});
  const onStage = (cues) => cues.filter(({cue}) => cue && cue !== 'emit');
  for (const cue of onStage(screen.lines).reverse()) {
    const [owner, key] = slot(stage, cue);
    const earlier = before ? slot(before, cue)[0][key] ?? '' : cue.value.replace(/^offstage$/, 'onstage');
    owner[key] = typeof earlier === 'string' ? earlier : JSON.stringify(earlier);
  }
  for (const cue of onStage(played)) {
    const [owner, key] = slot(stage, cue);
    owner[key] = cue.value;
  }
  return stage;
}
