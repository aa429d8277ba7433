/* The types of a checked scene, gathered from the modules that describe its parts. */

export type { Material, Region } from './common.ts';
export type { Ball } from './kinds/ball.ts';
export type { Link } from './kinds/link.ts';
export type { Note } from './kinds/note.ts';
export type {
  Arc,
  ArcWall,
  Motion,
  Oscillation,
  Polyline,
  PolylineWall,
  Wall,
} from './kinds/wall.ts';
export type { Scene } from './scene.ts';
export type { Air, Method, Settings } from './settings.ts';
