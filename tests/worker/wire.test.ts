import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { Command } from '../../src/worker/protocol.ts';
import { Wire } from '../../src/worker/wire.ts';

function line() {
  const [page, worker] = [new Wire(), new Wire()];
  return (command: Command) => {
    const packet = structuredClone(page.pack(command));
    return { packet, arrived: worker.unpack(packet) };
  };
}

const doc = docFromScene(
  checkScene({
    walls: [0, 1, 2, 3, 4].map((x) => ({ points: [[x, 0]] })),
    balls: [
      { position: [0.1, -0], velocity: [1e-300, 3], radius: 0.2, mass: 2, spin: -4, friction: 0.3 },
      {
        position: [5, 6],
        radius: 1,
        restitution: 0.7,
        color: '#102030',
        locked: true,
        pitch: 'A4',
      },
    ],
  }),
);

test('any run of documents arrives as it was sent', () => {
  const lists = fc.array(fc.shuffledSubarray([...doc.walls]));
  fc.assert(
    fc.property(lists, (versions) => {
      const send = line();
      for (const walls of versions) {
        const command: Command = { type: 'load', doc: { ...doc, walls }, revision: 1 };
        expect(send(command).arrived).toStrictEqual(command);
      }
    }),
    { seed: 1 },
  );
});

test('only the wall that changed is sent again', () => {
  const send = line();
  send({ type: 'load', doc, revision: 0 });
  const walls = doc.walls.with(2, { ...doc.walls[2], thickness: 1 });
  const { packet } = send({ type: 'load', doc: { ...doc, walls }, revision: 1 });
  expect(packet.walls?.middle).toEqual([walls[2]]);
});

test('a change to a ball holds the same fields on arrival, and no others', () => {
  const changeBalls = [
    { id: 0, speedFactor: 0 },
    { id: 1, color: null, locked: false, velocity: [0, 2] as const },
    { id: 7, position: [1, 2] as const, radius: 3, mass: 4, spin: 5, restitution: 0, friction: 6 },
  ];
  const stamp = { revision: 1, base: 0, shownTime: 0, keptBytes: 0 };
  const command: Command = { type: 'edit', edit: { changeBalls, remove: [3] }, ...stamp };
  expect(line()(command).arrived).toStrictEqual(command);
});
