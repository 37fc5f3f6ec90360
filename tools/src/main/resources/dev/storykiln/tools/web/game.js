// One game of one story. The page holds it as saves, and its host keeps nothing.

import {History} from './history.js';
import {label} from './labels.js';
import {Refusal} from './refusal.js';
import {ambienceAfter, restarts, taggedLines} from './tags.js';

export const LAST_BEAT = Number.MAX_SAFE_INTEGER;

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Game {
  /** The host's description of the current screen. */
  turn;

  #host;
  #history;
  #remarks = [];
  #keeping = true;

  constructor(host) {
    this.#host = host;
    this.#history = new History(host.id, host.storage);
  }

  get key() {
    return this.#history.key;
  }

  get step() {
    return this.#history.steps.at(-1);
  }

  get run() {
    return this.#history.run;
  }

  get canUndo() {
    return this.#history.steps.length > 1;
  }

  /** What the player has yet to be told. */
  takeRemarks() {
    return this.#remarks.splice(0).map((remark) => typeof remark === 'string' ? remark : label(...remark));
  }

  #send(order) {
    return this.#host.play({locale: this.#history.locale, ...order});
  }

  /** A step's save stays as it was made, so the same notes come back whenever it is opened. */
  #arrive(turn) {
    const {step} = this;
    const noted = step.noted ?? [];
    const fresh = turn.notes.filter((note) => !noted.includes(note));
    if (fresh.length) step.noted = [...noted, ...fresh];
    if (turn.screen.format === 'ink') step.passage = {lines: turn.screen.lines, locale: turn.locale};
    if (turn.fault) this.#remarks.push(['failed', turn.fault]);
    this.#remarks.push(...fresh);
    this.turn = turn;
  }

  #open({save, lead}, locale = this.#history.locale) {
    return this.#send({save, lead, locale});
  }

  #add(turn, step) {
    const lead = turn.author && step.lead ? {locale: turn.locale, ...step.lead} : undefined;
    this.#history.push({beat: 0, ...step, lead, save: turn.save});
    this.#arrive(turn);
    this.keep();
  }

  async #start() {
    const order = {seed: freshSeed()};
    this.#add(await this.#send(order), {kind: 'start', lead: order});
  }

  /** Shows the kept game in the story as it is now. */
  async resume() {
    if (!this.step) return this.#start();
    try {
      const turn = await this.#open(this.step);
      this.#arrive(turn);
      if (turn.notes.length) this.keep();
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      await this.#start();
      this.#remarks.push(['startsAgain', failure.message]);
    }
  }

  /** Catches up with another tab. */
  async recall() {
    this.#history.read();
    this.#arrive(await this.#open(this.step));
  }

  /** How the scene stands at the end of the current screen. */
  get #setting() {
    const {screen} = this.turn;
    const {characters = {}, backdrop, camera} = screen;
    return {characters, backdrop, camera, ...ambienceAfter(this.step.setting, taggedLines(screen))};
  }

  /** A story error leaves the game where it was. */
  async #advance(order, step) {
    const turn = await this.#send(order);
    if (turn.fault) this.#arrive(turn);
    else if (step.kind === 'move' && restarts(turn.screen)) await this.#restartFrom(turn.save);
    else this.#add(turn, step);
  }

  /** A choice goes by its words, which still name it after an edit has changed its number. */
  choose(choice, number) {
    const {save, screen} = this.turn;
    const unique = screen.choices.filter(({text}) => text === choice).length === 1;
    return this.#advance({save, choice, number}, {kind: 'move', lead: unique && {save, choice}, setting: this.#setting});
  }

  goTo(place) {
    const order = {save: this.turn.save, moves: [`goto:${place}`]};
    return this.#advance(order, {kind: 'move', lead: order, setting: this.#setting});
  }

  write(name, value) {
    const {lead, setting} = this.step;
    const move = `set:${name}=${value}`;
    return this.#advance({save: this.turn.save, moves: [move]},
      {kind: 'write', lead: lead && {...lead, moves: [...lead.moves ?? [], move]}, setting, beat: LAST_BEAT});
  }

  restart() {
    return this.#restartFrom(this.turn.save);
  }

  #restartFrom(save) {
    const order = {save, restart: true};
    return this.#advance(order, {kind: 'start', lead: order});
  }

  /** Follows one of the checker's paths from the start. */
  async replay(path) {
    const turn = await this.#send({seed: 0, moves: path.map(String)});
    this.#history.push(...turn.passed.map((save) => ({kind: 'replay', save, beat: LAST_BEAT})));
    this.#add(turn, {kind: 'replay', beat: LAST_BEAT});
  }

  /** A save brings its language. */
  async load(save) {
    const turn = await this.#open({save}, null).catch((failure) => {
      throw failure instanceof Refusal ? new Error(label('cannotLoad', failure.message)) : failure;
    });
    this.#history.locale = turn.locale;
    this.#add(turn, {kind: 'load'});
  }

  /** Passes over the steps that an edit has left without a place. */
  async undo() {
    const {steps} = this.#history;
    const current = steps.length - 1;
    let index = current;
    let turn;
    while (!turn && --index >= 0) {
      turn = await this.#open(steps[index]).catch((failure) => {
        if (!(failure instanceof Refusal)) throw failure;
      });
    }
    if (index < current - 1) this.#remarks.push(['stepsGone']);
    this.#history.steps = turn ? steps.slice(0, index + 1) : [this.step];
    if (turn) this.#arrive(turn);
    this.keep();
  }

  async translate(locale) {
    this.#arrive(await this.#open(this.step, locale));
    this.#history.locale = locale;
    this.keep();
  }

  keep() {
    const kept = this.#history.write();
    if (this.#keeping && !kept) this.#remarks.push(['noRoom']);
    this.#keeping = kept;
  }
}
