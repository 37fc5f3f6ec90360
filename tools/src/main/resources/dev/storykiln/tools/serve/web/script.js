// The view of a Happening script: a stage, and its lines one at a time.

import {beatsOf, stageAt} from './beats.js';
import {choices} from './choices.js';
import {el, icon, put} from './dom.js';
import {Stage} from './stage.js';

export class Script {
  #session;
  #stage;
  #beats;
  #speech = el('div.speech', {'aria-live': 'polite', 'aria-atomic': 'true', tabindex: -1, 'data-focus': true});
  #count = el('span.count');
  #back = el('button.back', {'aria-label': 'Previous line', onclick: () => this.#turnTo(this.#beat - 1)}, icon('next'));
  #skip = el('button.skip', {onclick: () => this.#turnTo(this.#beats.length - 1)}, 'Skip');
  #next = el('button.primary.next', {onclick: () => this.#turnTo(this.#beat + 1)}, 'Next', icon('next'));
  #decision = el('div');

  constructor(session) {
    this.#session = session;
    this.#stage = new Stage(session.art);
    this.#stage.element.onclick = () => this.#turnTo(this.#beat + 1);
    this.element = el('article.script', {},
      this.#stage.element,
      el('div.dialogue', {}, this.#speech, el('div.pacing', {}, this.#back, this.#count, this.#skip, this.#next)),
      this.#decision);
  }

  get #beat() {
    return Math.min(this.#session.game.step.beat, this.#beats.length - 1);
  }

  /** Shows the game's screen, as far as the player has read it. */
  update() {
    this.#beats = beatsOf(this.#session.game.turn.screen.lines);
    this.#show(this.#beat === 0);
    return this.element;
  }

  #turnTo(beat) {
    if (beat < 0 || beat >= this.#beats.length) return;
    const {game} = this.#session;
    const forwards = beat > this.#beat;
    game.step.beat = beat;
    game.keep();
    this.#show(forwards);
    if (!document.activeElement.matches('main :enabled:not([hidden])')) this.#speech.focus();
  }

  #show(animated) {
    const {story, game} = this.#session;
    const {screen, names, locale} = game.turn;
    const beat = this.#beat;
    const {cues, line} = this.#beats[beat];
    const speaker = Object.hasOwn(names, line?.speaker) ? line.speaker : '';
    const involved = new Set(this.#beats.slice(0, beat + 1).flatMap((each) =>
      [each.line?.speaker, ...each.cues.map((cue) => cue.character)]));
    const before = game.step.stage ?? {characters: story.cast};
    this.#stage.show(stageAt(screen, before, this.#beats, beat), {names, speaker, involved});
    for (const {cue, character, value} of animated ? cues : []) {
      if (cue === 'animate') this.#stage.animate(character, value);
    }
    this.#speech.lang = locale;
    put(this.#speech,
      speaker && el('p.speaker', {dir: 'auto'}, names[speaker]),
      line && el(speaker ? 'p.line' : 'p.line.narration', {dir: 'auto'}, line.text));
    const last = beat === this.#beats.length - 1;
    this.#count.textContent = `${beat + 1} of ${this.#beats.length}`;
    this.#back.disabled = beat === 0;
    this.#skip.hidden = this.#next.hidden = last;
    put(this.#decision, last && choices(this.#session));
  }
}
