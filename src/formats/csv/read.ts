import { checkScene } from '../../scene/check.ts';
import { grouped, quote, SceneError } from '../../scene/error.ts';
import { checkBallCount, checkSegmentCount } from '../../scene/limits.ts';
import { didYouMean } from '../../scene/suggest.ts';
import type { Ball, Wall } from '../../scene/types.ts';
import type { Imported } from '../imported.ts';
import { type PointsChoice, type PointsPreview, PointsQuestion } from '../question.ts';
import { cellAt, splitQuantity } from './cells.ts';
import type { Column, Table } from './header.ts';
import type { Row } from './layout.ts';
import { TableReader } from './objects.ts';
import { fittingRadius, groupOf, groupsOf, reasonToAsk, sketchOf } from './points.ts';
import { type Block, readSheet, type Sheet } from './sheet.ts';
import { LENGTH, unitSize } from './units.ts';

const IDENTITY = /^(id|(ball|body|particle|track)([ _]?id)?)$/i;

function isSized({ table: { columns } }: Block): boolean {
  return columns.has('radius') || columns.has('diameter');
}

/** The first frame of one thing's path is a single point, and no use as a wall. */
function wallRows({ path, rows }: Block): Row[] {
  return path ?? rows;
}

function inGroup({ table }: Block, rows: Row[], group: string | undefined): Row[] {
  if (group === undefined) return rows;
  const groups = groupsOf(table, rows);
  if (groups?.names.includes(group)) {
    return rows.filter((row) => groupOf(row, groups.index) === group);
  }
  if (!groups) throw new SceneError('no column parts the rows into groups');
  const hint = didYouMean(group, groups.names) || `; the first is ${quote(groups.names[0])}`;
  throw new SceneError(`the column ${quote(groups.heading)} has no group ${quote(group)}${hint}`);
}

function questionAbout(block: Block, { mark }: Sheet): PointsQuestion {
  const { table, rows } = block;
  const names = groupsOf(table, rows)?.names ?? [];
  const previews = [undefined, ...names].map((group): PointsPreview => {
    const [balls, wall] = [rows, wallRows(block)].map((some) =>
      new TableReader(table, inGroup(block, some, group), mark, new Set()).points(),
    );
    return { group, balls: sketchOf(balls), wall: sketchOf(wall), radius: fittingRadius(balls) };
  });
  return new PointsQuestion({ reason: reasonToAsk(table), previews });
}

/** Frames under a name that is not known show in the same things coming again. */
function repeatNotice({ headings, kind }: Table, rows: readonly Row[]): string[] {
  const index = headings.findIndex((heading) => IDENTITY.test(heading));
  if (index < 0 || kind !== 'points') return [];
  const names = rows.map((row) => groupOf(row, index)).filter(Boolean);
  if (new Set(names).size === names.length) return [];
  return [
    `The column ${quote(headings[index])} repeats, and all rows were read; if they are several frames, name the column that counts them "frame".`,
  ];
}

function frameNotice({ clock, table, rows, rowCount }: Block): string[] {
  if (!clock) return repeatNotice(table, rows);
  if (rows.length === rowCount) return [];
  const frame = `${quote(table.headings[clock.index])} is ${quote(cellAt(rows[0], clock))}`;
  const share = `${grouped(rows.length)} of ${grouped(rowCount)} rows`;
  return [`Read only the first frame, where ${frame}: ${share}.`];
}

/** Trackers also write two things' paths side by side under these names. */
function pairNotice({ table, path }: Block): string[] {
  return table.kind === 'segments' && path && path.length > 1
    ? ['x1, y1 and x2, y2 were read as the ends of a wall; for balls, give each a row of x and y.']
    : [];
}

/** "x, y, diameter (mm)" may well mean millimetres throughout. */
function unitNotice({ table: { columns, headings }, rows }: Block): string[] {
  const lengths = [...columns.values()].filter(({ units }) => units === LENGTH);
  if (lengths.every(({ unit }) => (unitSize(unit, LENGTH) ?? 1) === 1)) return [];
  const isBare = (column: Column): boolean =>
    column.unit === '' && splitQuantity(rows[0], column)[1] === '';
  const bare = lengths.filter(isBare).map(({ index }) => quote(headings[index]));
  return bare.length > 0 ? [`There is no unit for ${bare.join(', ')}, so it is the metre.`] : [];
}

function groupNotice({ table }: Block, rows: Row[]): string[] {
  const groups = groupsOf(table, rows);
  if (!groups) return [];
  const { heading, names } = groups;
  return [
    `The column ${quote(heading)} parts the rows into ${names.length} groups; all were read.`,
  ];
}

export function readCsv(text: string, { as, radius, group }: PointsChoice = {}): Imported {
  const sheet = readSheet(text, (block) => {
    if (isSized(block) && as !== 'walls' && group === undefined) checkBallCount(block.rows.length);
    else checkSegmentCount(block.rows.length - 1);
  });
  const notices = new Set(sheet.notices);
  const balls: Ball[] = [];
  const walls: Wall[] = [];
  for (const block of sheet.blocks) {
    const { table } = block;
    const isPoints = table.kind === 'points';
    const isWall = isPoints && as === 'walls';
    if (isPoints && !isWall && !isSized(block) && radius === undefined) {
      throw questionAbout(block, sheet);
    }
    const all = isWall ? wallRows(block) : block.rows;
    const rows = isPoints ? inGroup(block, all, group) : all;
    if (all === block.rows) for (const notice of frameNotice(block)) notices.add(notice);
    if (isPoints && !isSized(block))
      for (const notice of groupNotice(block, rows)) notices.add(notice);
    for (const notice of [...pairNotice(block), ...unitNotice(block)]) notices.add(notice);
    const reader = new TableReader(table, rows, sheet.mark, notices);
    if (isWall) walls.push(reader.wall());
    else if (isPoints) for (const ball of reader.balls(radius)) checkBallCount(balls.push(ball));
    else for (const wall of reader.segments()) checkSegmentCount(walls.push(wall));
  }
  return { scene: checkScene({ walls, balls }), notices: [...notices] };
}
