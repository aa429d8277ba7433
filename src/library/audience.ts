import type { Posted } from '../engine/base/events.ts';
import type { WorldEvents } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import { checkFunction, shown } from './arguments.ts';

type Name = keyof WorldEvents;
type Listener = (detail: never) => void;

const NAMES: readonly Name[] = ['impact', 'touch', 'cross', 'remove', 'end'];
/** Within an instant of this many seconds, listeners may answer this many events with a change… */
const INSTANT = 1e-6;
const MOST_ANSWERS = 1000;
/** …and this many more for each ball that there was, since all may hit something at once. */
const ANSWERS_A_BALL = 16;

/** A world's listeners. What one throws is kept until the engine is in a state to be left in. */
export class Audience {
  /** How many events have been told. */
  told = 0;

  private readonly listeners = new Map<Name, Set<Listener>>();
  private readonly simulation: Simulation;
  private failure: { readonly error: unknown } | null = null;
  private hasChanged = false;
  private instant = -Infinity;
  private answersLeft = 0;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
  }

  add(name: Name, listener: Listener): () => void {
    if (!NAMES.includes(name))
      throw new RangeError(`There is no event ${shown(name)}, only ${NAMES.join(', ')}.`);
    checkFunction(listener, 'listener');
    this.listeners.set(name, (this.listeners.get(name) ?? new Set<Listener>()).add(listener));
    this.tune();
    return (): void => {
      this.listeners.get(name)?.delete(listener);
      if (this.listeners.get(name)?.size === 0) this.listeners.delete(name);
      this.tune();
    };
  }

  noteChange(): void {
    this.hasChanged = true;
  }

  /** After a run. */
  throwFailure(): void {
    const { failure } = this;
    this.failure = null;
    this.instant = -Infinity;
    if (failure) throw failure.error;
  }

  private tune(): void {
    this.simulation.listen(new Set(this.listeners.keys()), this.tell);
  }

  private readonly tell = ({ name, detail }: Posted): void => {
    const { simulation } = this;
    this.told++;
    if (simulation.time > this.instant + INSTANT) {
      this.instant = simulation.time;
      this.answersLeft = MOST_ANSWERS + ANSWERS_A_BALL * simulation.ballCount;
    }
    this.hasChanged = false;
    // One that is added now hears only later events, or it could add itself for ever.
    for (const listener of [...(this.listeners.get(name) ?? [])]) {
      try {
        if (this.listeners.get(name)?.has(listener)) listener(detail as never);
      } catch (error) {
        this.fail(error);
      }
    }
    if (!this.hasChanged || --this.answersLeft > 0) return;
    simulation.dropEvents();
    this.fail(
      new Error(
        `Listeners keep feeding each other at ${simulation.time} s: each change makes another "${name}" event, in an endless loop in which no time passes.`,
      ),
    );
  };

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.simulation.halt();
  }
}
