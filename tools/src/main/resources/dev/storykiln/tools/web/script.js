// The view of a Happening script: a stage, and its lines one at a time.

import {beatsOf, stageAt} from './beats.js';
import {choices} from './choices.js';
import {el, icon, put} from './dom.js';
import {label} from './labels.js';
import {Stage} from './stage.js';
import {ambienceAfter} from './tags.js';

const LAST_CUES_MILLISECONDS = 1200;
const LINES_MEASURED = 5;

export class Script {
  #session;
  #stage;
  #beats;
  #lastCues;
  #hint = el('p.missing');
  #speech = el('div.speech', {'aria-live': 'polite', 'aria-atomic': 'true'});
  #room = el('div.room', {'aria-hidden': 'true'});
  #count = el('span.count');
  #back = el('button.back', {onclick: () => this.#turnTo(this.#beat - 1)}, icon('next'));
  #skip = el('button.skip', {onclick: () => this.#turnTo(this.#beats.length - 1)});
  #nextWord = el('span');
  #next = el('button.primary.next', {onclick: () => this.#turnTo(this.#beat + 1)}, this.#nextWord, icon('next'));
  #pacing = el('div.pacing', {}, this.#back, this.#count, this.#skip, this.#next);
  #dialogue = el('div.dialogue', {}, this.#room, this.#speech, this.#pacing);
  #decision = el('div');
  #words = el('div.words', {tabindex: -1, 'data-focus': true}, this.#dialogue, this.#decision);

  constructor(session) {
    this.#session = session;
    this.#stage = new Stage(session.art);
    this.#stage.element.onclick = () => this.#turnTo(this.#beat + 1);
    this.#stage.element.append(this.#hint);
    this.element = el('article.script', {}, this.#stage.element, this.#words);
  }

  get #beat() {
    return Math.min(this.#session.game.step.beat, this.#beats.length - 1);
  }

  /** Shows the game's screen, as far as the player has read it. */
  update() {
    const {game} = this.#session;
    this.#beats = beatsOf(game.turn.screen.lines);
    this.#findLine(game.step);
    // The box fits the longest line throughout, so no choice ever appears where Next was.
    const longest = this.#beats.map(({line}) => line?.text ?? '').sort((a, b) => b.length - a.length);
    put(this.#room, longest.slice(0, LINES_MEASURED).map((text) => el('div', {'data-text': text})));
    this.#back.ariaLabel = label('previous');
    this.#skip.textContent = label('skip');
    this.#nextWord.textContent = label('next');
    this.#show(this.#beat === 0);
  }

  reveal() {
    scrollTo(0, 0);
  }

  /** An edit may have put lines above the one that is being read. */
  #findLine(step) {
    const distance = (beat) => Math.abs(beat - step.beat);
    const same = [...this.#beats.keys()].filter((beat) => step.line && this.#beats[beat].line?.text === step.line);
    step.beat = same.sort((a, b) => distance(a) - distance(b))[0] ?? step.beat;
  }

  #turnTo(beat) {
    if (beat < 0 || beat >= this.#beats.length) return;
    const {game} = this.#session;
    const forwards = beat > this.#beat;
    game.step.beat = beat;
    this.#show(forwards);
    game.keep();
    if (!document.activeElement.matches('main :enabled:not([hidden])')) this.#session.focus();
  }

  #show(animated) {
    const {game} = this.#session;
    const {names, locale} = game.turn;
    const beat = this.#beat;
    const {line} = this.#beats[beat];
    const speaker = Object.hasOwn(names, line?.speaker) ? line.speaker : '';
    const last = beat === this.#beats.length - 1;
    if (beat > 0) game.step.line = line.text;
    else delete game.step.line;
    this.#direct(beat, speaker, animated);
    this.#speech.lang = locale;
    put(this.#speech,
      speaker && el('p.speaker', {dir: 'auto'}, names[speaker]),
      line && el(speaker ? 'p.line' : 'p.line.narration', {dir: 'auto'}, line.text));
    this.#dialogue.hidden = !line;
    this.#pacing.hidden = this.#beats.length === 1;
    this.#count.textContent = label('count', beat + 1, this.#beats.length);
    this.#back.disabled = beat === 0;
    this.#skip.hidden = this.#next.hidden = last;
    put(this.#decision, last && choices(this.#session));
  }

  /** Cues after the last line wait until there has been time to see who spoke it. */
  #direct(beat, speaker, animated) {
    const {cues, line = {}, after} = this.#beats[beat];
    const read = this.#beats.slice(0, beat + 1).flatMap((each) => [...each.cues, each.line ?? {}]);
    clearTimeout(this.#lastCues);
    this.#setStage(animated ? read : [...read, ...after], speaker, animated ? [...cues, line] : []);
    if (!animated || !after.length) return;
    this.#lastCues = setTimeout(() => {
      if (!this.element.isConnected) return;
      this.#setStage([...read, ...after], speaker, after);
    }, LAST_CUES_MILLISECONDS);
  }

  #setStage(played, speaker, fresh) {
    const {story, art, sound, game: {turn, step}} = this.#session;
    const before = step.setting ?? (step.kind === 'start' ? {characters: story.cast} : null);
    const stage = stageAt(turn.screen, before, played);
    const involved = new Set(played.map((each) => each.speaker ?? each.character));
    this.#stage.show(stage, {names: turn.names, speaker, involved});
    for (const {cue, character, value} of fresh) {
      if (cue === 'animate') this.#stage.animate(character, value);
    }
    sound.follow(step, played, fresh, played.length);
    // A save loses a backdrop that has been renamed, but the page still knows the old name.
    const {scene = stage.backdrop} = ambienceAfter(before, played);
    this.#hint.hidden = !(turn.author && scene && art.hasScenes && !art.find(`scenes/${scene}`));
    this.#hint.textContent = `There is no picture scenes/${scene}. If you renamed it, Restart or Undo to play its SCENE line again.`;
  }
}
