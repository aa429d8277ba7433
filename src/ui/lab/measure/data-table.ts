/* What the data table shows, copies and downloads. */

import { countedFrom, type Energy } from '../../../measure/energy.ts';
import { BALL_COLUMNS, type Column, SCENE_COLUMNS } from '../../../scene/lesson.ts';
import type { TableRow } from '../../../worker/stroboscope.ts';
import type { Sheet, Viewpoint } from './plots.ts';

export const COLUMNS: Readonly<Record<Column, readonly [name: string, unit: string]>> = {
  x: ['x', 'm'],
  y: ['y', 'm'],
  vx: ['vx', 'm/s'],
  vy: ['vy', 'm/s'],
  speed: ['speed', 'm/s'],
  ax: ['ax', 'm/s²'],
  ay: ['ay', 'm/s²'],
  spin: ['spin', 'rad/s'],
  normal: ['normal', 'N'],
  friction: ['friction', 'N'],
  tension: ['tension', 'N'],
  drag: ['drag', 'N'],
  kinetic: ['kinetic energy', 'J'],
  spinEnergy: ['spin energy', 'J'],
  potential: ['height energy', 'J'],
  spring: ['spring energy', 'J'],
  heat: ['heat', 'J'],
  momentumX: ['momentum x', 'kg m/s'],
  momentumY: ['momentum y', 'kg m/s'],
};

function sceneValues(
  energy: Energy,
  [momentumX, momentumY]: TableRow['momentum'],
): Record<(typeof SCENE_COLUMNS)[number], number> {
  return { ...energy, spinEnergy: energy.spin, momentumX, momentumY };
}

/** The time, then the chosen columns of each followed ball, then those of all balls together. */
export function dataSheet(
  rows: readonly TableRow[],
  chosen: readonly Column[],
  view: Viewpoint,
): Sheet {
  const { subjects } = view;
  const ofBall = BALL_COLUMNS.filter((column) => chosen.includes(column));
  const ofScene = SCENE_COLUMNS.filter((column) => chosen.includes(column));
  const heading = (column: Column): string => `${COLUMNS[column][0]} (${COLUMNS[column][1]})`;
  return {
    header: [
      'time (s)',
      ...subjects.flatMap(({ name }) =>
        ofBall.map((column) => (subjects.length > 1 ? `${name} ` : '') + heading(column)),
      ),
      ...ofScene.map(heading),
    ],
    rows: rows.map(({ time, balls, energy, momentum }) => {
      const scene = sceneValues(countedFrom(view, energy), momentum);
      return [
        time,
        ...subjects.flatMap((_, place) => ofBall.map((column) => balls[place]?.[column] ?? null)),
        ...ofScene.map((column) => scene[column]),
      ];
    }),
  };
}
