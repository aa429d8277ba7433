import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewBallValue } from '../../src/editor/ball-values.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';
import type { Measuring } from '../../src/worker/gauges.ts';
import { SHUTTLE } from '../replay/support.ts';
import { stage } from '../store/stage.ts';
import { seeded } from '../support/rounds.ts';

const ALL: Measuring = { balls: [0], walls: 'all', freePath: 'any impact' };

const time = fc.oneof(
  fc.integer({ min: 1, max: 8000 }).map((ms) => ms / 1000),
  fc.integer({ min: 1, max: 480 }).map((steps) => steps / 60),
);
const act = fc.oneof(
  fc.record({ seek: time }),
  fc.record({ speed: fc.integer({ min: 3, max: 30 }) }),
  fc.record({ measure: fc.constantFrom(ALL, {}, null) }),
  fc.record({ rate: fc.constantFrom(0.01, 1) }),
);

test('after any rewinds, edits and choices, the record is whole and is of the run', () =>
  fc.assert(
    fc.asyncProperty(fc.array(act, { maxLength: 12 }), time, async (acts, end) => {
      const { rig, editor, seek, settle } = stage(sceneFromDoc(SHUTTLE));
      for (const each of acts) {
        if ('seek' in each) await seek(each.seek);
        if ('measure' in each) rig.client.watch({ measure: each.measure });
        if ('speed' in each) {
          previewBallValue(editor, 'speed', each.speed);
          editor.commit();
        }
        if ('rate' in each) {
          rig.client.setRate(each.rate);
          rig.client.play();
          rig.pass(0.2);
          rig.client.pause();
        }
        await settle();
      }
      rig.client.watch({ measure: ALL });
      await seek(end);
      const { columns, tracks } = (await rig.answer(rig.client.series()))!;
      const spans = columns.time.map((at, row) => at - (columns.time[row - 1] ?? 0));
      expect(Math.max(...spans)).toBeLessThan(1 / 30 + 1e-9);
      expect([columns.time[0], columns.time.at(-1)]).toEqual([0, rig.frame.time]);

      const last = columns.collisionRate.findLastIndex((rate) => !Number.isNaN(rate));
      expect(columns.time[Math.max(0, last)]).toBeGreaterThan(end - 1 / 30 - 1e-9);
      for (const row of [last >> 1, last].filter((row) => row > 0)) {
        await seek(columns.time[row]);
        const counts = spans
          .slice(1, row + 1)
          .map((span, n) => span * columns.collisionRate[n + 1]);
        expect(counts.reduce((sum, count) => sum + count)).toBeCloseTo(rig.frame.collisions, 6);
        expect(tracks[0].x[row]).toBeCloseTo(rig.frame.balls.x[0], 9);
      }
    }),
    seeded(15),
  ));
