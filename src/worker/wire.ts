/*
 * Commands as they cross to the worker. Cloning objects one by one would hold the page for a third
 * of a second in a large scene, so balls go as rows of numbers, and walls that the worker already
 * has do not go again.
 */

import type { Doc, DocBall, DocWall } from '../scene/doc.ts';
import type { BallChange } from '../scene/edit.ts';
import type { Command } from './protocol.ts';

/** A whole ball, or a change to one. */
type Row = BallChange;
type Labels = Pick<Row, 'color' | 'locked' | 'pitch'>;

const SCALARS = [
  'id',
  'radius',
  'mass',
  'spin',
  'restitution',
  'friction',
  'speedFactor',
  'inertia',
  'dragCoefficient',
  'rollingResistance',
] as const;
const VECTORS = ['position', 'velocity'] as const;
const WIDTH = SCALARS.length + 2 * VECTORS.length;

interface Rows {
  /** NaN stands for a field that is left out. */
  readonly numbers: Float64Array<ArrayBuffer>;
  readonly labels: ReadonlyMap<number, Labels>;
}

/** The last list's first `head` and last `tail` walls, with others between them. */
interface Splice {
  readonly head: number;
  readonly middle: readonly DocWall[];
  readonly tail: number;
}

export interface Packet {
  readonly command: Command;
  readonly rows?: Rows;
  readonly walls?: Splice;
}

function packRows(rows: readonly Row[]): Rows {
  const numbers = new Float64Array(rows.length * WIDTH).fill(Number.NaN);
  const labels = new Map<number, Labels>();
  for (let i = 0; i < rows.length; i++) {
    // Fields are named one by one, in the order of the tables, since a loop over them is slow.
    const row = rows[i];
    const { position, velocity, color, locked, pitch } = row;
    const at = i * WIDTH;
    numbers[at] = row.id;
    if (row.radius !== undefined) numbers[at + 1] = row.radius;
    if (row.mass !== undefined) numbers[at + 2] = row.mass;
    if (row.spin !== undefined) numbers[at + 3] = row.spin;
    if (row.restitution !== undefined) numbers[at + 4] = row.restitution;
    if (row.friction !== undefined) numbers[at + 5] = row.friction;
    if (row.speedFactor !== undefined) numbers[at + 6] = row.speedFactor;
    if (row.inertia !== undefined) numbers[at + 7] = row.inertia;
    if (row.dragCoefficient !== undefined) numbers[at + 8] = row.dragCoefficient;
    if (row.rollingResistance !== undefined) numbers[at + 9] = row.rollingResistance;
    if (position) {
      numbers[at + 10] = position[0];
      numbers[at + 11] = position[1];
    }
    if (velocity) {
      numbers[at + 12] = velocity[0];
      numbers[at + 13] = velocity[1];
    }
    if (color !== undefined || locked !== undefined || pitch !== undefined) {
      labels.set(i, { color, locked, pitch });
    }
  }
  return { numbers, labels };
}

function unpackRows({ numbers, labels }: Rows): Row[] {
  return Array.from({ length: numbers.length / WIDTH }, (_, i) => {
    const row: Record<string, unknown> = {};
    let at = i * WIDTH;
    for (const key of SCALARS) if (!Number.isNaN(numbers[at++])) row[key] = numbers[at - 1];
    for (const key of VECTORS) {
      if (!Number.isNaN(numbers[at])) row[key] = [numbers[at], numbers[at + 1]];
      at += 2;
    }
    for (const [key, label] of Object.entries(labels.get(i) ?? {})) {
      if (label !== undefined) row[key] = label;
    }
    return row as unknown as Row;
  });
}

function spliceBetween(old: readonly DocWall[], walls: readonly DocWall[]): Splice {
  const most = Math.min(old.length, walls.length);
  let [head, tail] = [old === walls ? most : 0, 0];
  while (head < most && old[head] === walls[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === walls.at(-1 - tail)) tail++;
  return { head, middle: walls.slice(head, walls.length - tail), tail };
}

/** One end of the line. Every packet that one end packs must be unpacked by the other, in order. */
export class Wire {
  private walls: readonly DocWall[] = [];

  pack(command: Command): Packet {
    if (command.type === 'load') {
      const { doc } = command;
      const walls = spliceBetween(this.walls, doc.walls);
      this.walls = doc.walls;
      const bare = { ...command, doc: { ...doc, balls: [], walls: [] } };
      return { command: bare, rows: packRows(doc.balls), walls };
    }
    if (command.type !== 'edit' || !command.edit.changeBalls) return { command };
    const { changeBalls, ...edit } = command.edit;
    return { command: { ...command, edit }, rows: packRows(changeBalls) };
  }

  unpack({ command, rows, walls }: Packet): Command {
    if (command.type === 'load' && rows && walls) {
      const old = this.walls;
      this.walls = old
        .slice(0, walls.head)
        .concat(walls.middle, old.slice(old.length - walls.tail));
      const doc: Doc = { ...command.doc, walls: this.walls, balls: unpackRows(rows) as DocBall[] };
      return { ...command, doc };
    }
    if (command.type !== 'edit' || !rows) return command;
    return { ...command, edit: { ...command.edit, changeBalls: unpackRows(rows) } };
  }
}
