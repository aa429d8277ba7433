import { FlipHorizontal2, FlipVertical2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { canSmooth } from '../../editor/actions.ts';
import { centerOf, sizeOf } from '../../editor/box.ts';
import { withTheirBalls } from '../../editor/holding.ts';
import { canSquash, objectsBox, transformObjects } from '../../editor/kinds/index.ts';
import { withLengthsFollowing } from '../../editor/linkage.ts';
import { putObjects, unlocked } from '../../editor/objects.ts';
import type { Transform } from '../../editor/transform.ts';
import { DEGREE } from '../../editor/vectors.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { useSelected } from './Fields.tsx';

const AXES = [0, 1] as const;

/** The selection's box as it is at the start, to be moved, sized, turned and flipped by numbers. */
export function Placement(): JSX.Element | null {
  const objects = unlocked(withTheirBalls(editor.doc, useSelected()));
  const box = objectsBox(objects, editor.measureNote);
  if (!box) return <p class="muted">Locked in place.</p>;
  const [about, size] = [centerOf(box), sizeOf(box)];

  const apply = (transform: Transform): void => {
    const moved = putObjects(editor.doc, transformObjects(objects, { about, ...transform }));
    editor.commit(withLengthsFollowing(editor.doc, moved));
  };
  const along = (axis: 0 | 1, value: number, other: number): Vec2 =>
    axis ? [other, value] : [value, other];
  const resize = (axis: 0 | 1, factor: number): void =>
    apply({ stretch: along(axis, factor, canSquash(objects) ? 1 : factor) });

  return (
    <>
      <Row label="Centre">
        {AXES.map((axis) => (
          <NumberField
            key={axis}
            label={`Centre ${'xy'[axis]}`}
            prefix={'xy'[axis]}
            unit="m"
            digits={4}
            value={about[axis]}
            onChange={(value) => apply({ shift: along(axis, value - about[axis], 0) })}
          />
        ))}
      </Row>
      <Row label="Size">
        {AXES.map((axis) => (
          <NumberField
            key={axis}
            label={axis ? 'Height' : 'Width'}
            prefix={'wh'[axis]}
            unit="m"
            digits={4}
            value={size[axis]}
            limits={[1e-6, 2e6]}
            disabled={size[axis] === 0}
            onChange={(value) => resize(axis, value / size[axis])}
          />
        ))}
      </Row>
      <Row label="Rotate by">
        <NumberField
          label="Rotate by"
          unit="°"
          value={0}
          onChange={(angle) => apply({ angle: angle * DEGREE })}
        />
        <Button
          label="Flip left to right"
          icon={FlipVertical2}
          onClick={() => apply({ stretch: [-1, 1] })}
        />
        <Button
          label="Flip upside down"
          icon={FlipHorizontal2}
          onClick={() => apply({ stretch: [1, -1] })}
        />
      </Row>
      {objects.walls.length > 1 && canSmooth(objects) && <CommandButton name="smooth" look="row" />}
    </>
  );
}
