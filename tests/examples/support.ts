import { readFileSync } from 'node:fs';
import { decodeLink, encodeLink } from '../../src/formats/link.ts';
import { type Doc, docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { parseScene } from '../../src/scene/parse.ts';
import type { Ball, Scene } from '../../src/scene/types.ts';
import { ROOT } from '../support/files.ts';

export const FOLDER = `${ROOT}/public/examples`;
export const read = (name: string) =>
  readFileSync(`${FOLDER}/${name}`, 'utf8').replaceAll('\r', '');
export const open = (id: string) => parseScene(read(`${id}.json`));

/** The scene that whoever follows a link to the document gets. */
export const shared = (doc: Doc): Scene => decodeLink(encodeLink(sceneFromDoc(doc)));

export type BallEdit = (ball: Ball, index: number) => Partial<Ball> | false;

export function withBalls(doc: Doc, change: BallEdit): Doc {
  return { ...doc, balls: doc.balls.map((ball, i) => ({ ...ball, ...change(ball, i) })) };
}

/** The example as it is saved after its balls have been edited. */
export const edited = (id: string, change: BallEdit): Scene =>
  sceneFromDoc(withBalls(docFromScene(open(id)), change));

export const faster =
  (factor: number): BallEdit =>
  ({ velocity: [x, y] }) => ({ velocity: [factor * x, factor * y] });
