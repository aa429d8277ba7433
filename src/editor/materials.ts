/* Named materials. A scene keeps only their numbers, so a name is recognised by those. */

import type { Fields } from '../scene/description/fields.ts';
import { BALL_FIELDS } from '../scene/kinds/ball.ts';
import { EMITTER_FIELDS } from '../scene/kinds/emitter.ts';
import { WALL_FIELDS } from '../scene/kinds/wall.ts';
import { selected } from './actions.ts';
import { targetBalls, targetEmitters } from './ball-values.ts';
import { controlOf } from './controls.ts';
import { type Body, withDensity } from './density.ts';
import { putObjects } from './objects.ts';
import type { Workspace } from './workspace.ts';

/** Round figures, for a ball on a hard floor. Density is in kg/m³. */
const MATERIALS = {
  ideal: { restitution: 1, friction: 0, rollingResistance: 0, density: undefined },
  steel: { restitution: 0.95, friction: 0.15, rollingResistance: 0.001, density: 7850 },
  rubber: { restitution: 0.8, friction: 0.9, rollingResistance: 0.02, density: 1100 },
  wood: { restitution: 0.5, friction: 0.4, rollingResistance: 0.005, density: 700 },
  ice: { restitution: 0.3, friction: 0.03, rollingResistance: 0.001, density: 917 },
  clay: { restitution: 0, friction: 0.8, rollingResistance: 0.2, density: 1800 },
};

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];

const SURFACE = ['restitution', 'friction', 'rollingResistance'] as const;

type Choosing = Pick<Workspace, 'doc' | 'selection' | 'toolDefaults'>;

/** `fields` are those of the objects' kind, which need not have all of a surface's. */
function materialOf(objects: readonly object[], fields: Fields): MaterialName | undefined {
  const keys = SURFACE.filter((key) => key in fields);
  return MATERIAL_NAMES.find((name) =>
    keys.every((key) => {
      const { get } = controlOf(fields, key);
      return objects.every((object) => get(object) === MATERIALS[name][key]);
    }),
  );
}

function withSurface<T extends object>(object: T, fields: Fields, name: MaterialName): T {
  return SURFACE.filter((key) => key in fields).reduce(
    (made, key) => controlOf<T>(fields, key).set(made, MATERIALS[name][key]),
    object,
  );
}

/** What the sliders act on: emitters, or else balls, or else the next ball to be made. */
export function targetBodies(state: Choosing): { bodies: readonly Body[]; fields: Fields } {
  const emitters = targetEmitters(state);
  if (emitters.length > 0) return { bodies: emitters, fields: EMITTER_FIELDS };
  const balls = targetBalls(state);
  return { bodies: balls.length > 0 ? balls : [state.toolDefaults.ball], fields: BALL_FIELDS };
}

function changeBodies(
  workspace: Workspace,
  change: <T extends Body>(body: T, fields: Fields) => T,
): void {
  const { doc, toolDefaults } = workspace;
  const emitters = targetEmitters(workspace).map((each) => change(each, EMITTER_FIELDS));
  const balls = targetBalls(workspace);
  const changed =
    emitters.length > 0 ? { emitters } : { balls: balls.map((each) => change(each, BALL_FIELDS)) };
  if (!workspace.commit(putObjects(doc, changed)) || balls !== doc.balls) return;
  // A tool's defaults hold every value, also those that a ball leaves unwritten.
  const { rollingResistance = 0, ...ball } = change(toolDefaults.ball, BALL_FIELDS);
  workspace.setToolDefaults({ ball: { ...ball, rollingResistance } });
}

export function ballMaterial(state: Choosing): MaterialName | undefined {
  const { bodies, fields } = targetBodies(state);
  return materialOf(bodies, fields);
}

/** With mass from density, it also sets the mass. */
export function setBallMaterial(workspace: Workspace, name: MaterialName): void {
  const density = workspace.toolDefaults.massFromDensity && MATERIALS[name].density;
  changeBodies(workspace, (body, fields) =>
    withSurface(density ? withDensity(body, density) : body, fields, name),
  );
}

export function setDensity(workspace: Workspace, density: number): void {
  changeBodies(workspace, (body) => withDensity(body, density));
}

/** Balls of a named material take its density, and others keep the one that they have. */
export function setMassFromDensity(workspace: Workspace, massFromDensity: boolean): void {
  workspace.setToolDefaults({ massFromDensity });
  const name = ballMaterial(workspace);
  if (massFromDensity && name) setBallMaterial(workspace, name);
}

/** Of the selected walls, or else of the next to be drawn. */
export function wallMaterial(state: Choosing): MaterialName | undefined {
  const { walls } = selected(state);
  return materialOf(walls.length > 0 ? walls : [state.toolDefaults.wall], WALL_FIELDS);
}

export function setWallMaterial(workspace: Workspace, name: MaterialName): void {
  const { doc, toolDefaults } = workspace;
  const walls = selected(workspace).walls.map((wall) => withSurface(wall, WALL_FIELDS, name));
  if (walls.length > 0) workspace.commit(putObjects(doc, { walls }));
  else workspace.setToolDefaults({ wall: withSurface(toolDefaults.wall, WALL_FIELDS, name) });
}
