import { colorWord, cssColor } from '../../scene/color.ts';
import { countersOf } from '../../scene/counters.ts';
import type { Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import type { Settings } from '../../scene/types.ts';
import { NEVER } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import { GONE, NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';

import type { Result, Winner } from '../readout.ts';

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'clock' | 'environment'> {
  readonly events: Events;
}

/** The balls at the start. Their ids are listed if an edited document has left them out of step. */
interface LineUp {
  readonly count: number;
  readonly ids: readonly Id[] | null;
}

export interface SavedScoreboard {
  readonly lineUp: LineUp;
  readonly counted: readonly (readonly [string, number])[];
  readonly result: Result | null;
}

/** Keeps the counters, and decides when the run is over and who has won. */
export class Scoreboard {
  /** What rules have added to each counter. */
  counted = new Map<string, number>();
  result: Result | null = null;
  private readonly parts: Parts;
  private lineUp: LineUp = { count: 0, ids: null };
  /** Two balls that had different colours when last looked at. Asking them first saves a search. */
  private rivals: readonly Id[] = [];
  private starts: { revision: number; settings: Settings; values: Map<string, number> } | null =
    null;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  noteStart(balls: readonly { readonly id: Id }[]): void {
    const isInStep = balls.every(({ id }, place) => id === place);
    this.lineUp = { count: balls.length, ids: isInStep ? null : balls.map(({ id }) => id) };
  }

  get counters(): Map<string, number> {
    const { settings } = this.parts.environment;
    const { revision, bodies } = this.parts.walls;
    if (this.starts?.revision !== revision || this.starts.settings !== settings) {
      this.starts = {
        revision,
        settings,
        values: countersOf(
          settings,
          bodies.map(({ wall }) => wall),
        ),
      };
    }
    const values = new Map(this.starts.values);
    for (const [name, added] of this.counted) values.set(name, (values.get(name) ?? 0) + added);
    return values;
  }

  /** The settings with which a new run would go on from the present score and time. */
  get settingsFromHere(): Settings {
    const { settings } = this.parts.environment;
    const { ending } = settings;
    const left = Math.max(0, (ending?.seconds ?? 0) - this.parts.clock.time);
    const counters = [...this.counters].map(([name, start]) => ({ name, start }));
    return {
      ...settings,
      ...(this.counted.size > 0 && { counters }),
      ...(ending?.seconds !== undefined && { ending: { ...ending, seconds: left } }),
    };
  }

  /** When the time is up, in seconds of the run. */
  get nextTime(): number {
    return this.result ? NEVER : (this.parts.environment.settings.ending?.seconds ?? NEVER);
  }

  /** Whether the balls that are left have won by being so, and are safe from now on. */
  get hasSurvivors(): boolean {
    return this.result !== null && this.parts.environment.settings.ending?.lastLeft !== undefined;
  }

  /** The final score stands. */
  count(name: string, by: number): void {
    if (this.result) return;
    const { counters, ending } = this.parts.environment.settings;
    const added = (this.counted.get(name) ?? 0) + by;
    this.counted.set(name, added);
    if (ending?.score === undefined) return;
    const start = counters?.findLast((counter) => counter.name === name)?.start ?? 0;
    // A counter that starts above the score, as lives do, reaches it from above.
    const side = start > ending.score ? -1 : 1;
    if (side * (start + added - ending.score) < 0) return;
    this.end(side > 0 ? { name, ball: null, color: null } : this.leader());
  }

  finishWith(ball: number): void {
    const { balls } = this.parts;
    const id = balls.id[ball];
    const name = balls.passive.byId.get(id)?.label || `Ball ${this.numberOf(id)}`;
    this.end({ name, ball: id, color: balls.color[ball] < 0 ? null : cssColor(balls.color[ball]) });
  }

  /** The time is up. */
  act(): void {
    this.end(this.leader());
  }

  /** After the run has removed or recoloured a ball. */
  findLastLeft(): void {
    const { balls, environment } = this.parts;
    const wanted = environment.settings.ending?.lastLeft;
    if (!wanted || this.result || (wanted === 'ball' && balls.living > 1)) return;
    const [one = NONE, another = NONE] = this.rivals.map((id) => balls.find(id));
    if (one !== NONE && another !== NONE && balls.color[one] !== balls.color[another]) return;
    let first = -1;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      if (first < 0) first = ball;
      if (balls.color[ball] === balls.color[first]) continue;
      this.rivals = [balls.id[first], balls.id[ball]];
      return;
    }
    if (first < 0) this.end(null);
    else if (wanted === 'ball' || balls.color[first] < 0) this.finishWith(first);
    else {
      const color = balls.color[first];
      this.end({ name: colorWord(color), ball: null, color: cssColor(color) });
    }
  }

  save(): SavedScoreboard {
    return { counted: [...this.counted], result: this.result, lineUp: this.lineUp };
  }

  load({ counted, result, lineUp }: SavedScoreboard): void {
    this.lineUp = lineUp;
    this.counted = new Map(counted);
    this.result = result;
  }

  /** From 1, as in the scene at the start. Those that machines have made come after all others. */
  private numberOf(id: Id): number {
    const { count, ids } = this.lineUp;
    if (id >= FIRST_MADE_ID) return count + id - FIRST_MADE_ID + 1;
    return (ids?.includes(id) ? ids.indexOf(id) : id) + 1;
  }

  /** The highest counter, if it has a rival and is ahead of it. */
  private leader(): Winner | null {
    const [first, second] = [...this.counters].sort((a, b) => b[1] - a[1]);
    return second && first[1] > second[1] ? { name: first[0], ball: null, color: null } : null;
  }

  private end(winner: Winner | null): void {
    if (this.result) return;
    const { events, clock } = this.parts;
    this.result = { time: clock.time, winner };
    events.post('end', { time: clock.time, winner: winner && { ...winner } });
    events.isDue = true;
  }
}
