import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { putObjects } from '../../editor/objects.ts';
import {
  ARC_ROWS,
  ARC_START_ROW,
  type Line,
  PIVOT_ROW,
  pointRow,
  RHYTHM_ROWS,
  STRAIGHT_ROWS,
  SWING_ROW,
  TRAVEL_ROWS,
} from '../../editor/wall-quantities.ts';
import { editor } from '../app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { Quantities, useSelected } from './Fields.tsx';

function Points({ wall }: { wall: Line }): JSX.Element {
  const { length } = wall.points;
  const [chosen, choose] = useState(1);
  const number = Math.min(chosen, length);
  return (
    <>
      <Row label="Point">
        <NumberField
          label="Point"
          unit={`of ${length}`}
          value={number}
          limits={[1, length]}
          whole
          onChange={choose}
        />
      </Row>
      <Quantities kind="walls" rows={[pointRow('Lies at', number - 1)]} />
      <Toggle
        label="Closed"
        on={wall.closed}
        disabled={wall.locked}
        onChange={(closed) =>
          editor.commit(putObjects(editor.doc, { walls: [{ ...wall, closed }] }))
        }
      />
    </>
  );
}

export function WallShape(): JSX.Element | null {
  const wall = useSelected().walls.at(0);
  if (!wall) return null;
  if ('arc' in wall) {
    const rows = wall.arc.from === undefined ? ARC_ROWS : [...ARC_ROWS, ARC_START_ROW];
    return <Quantities kind="walls" rows={rows} />;
  }
  if (wall.points.length !== 2) return <Points wall={wall} />;
  return <Quantities kind="walls" rows={STRAIGHT_ROWS} />;
}

/** The pivot and the rhythm appear once there is a turn or a swing for them to describe. */
export function WallMotion(): JSX.Element {
  const { walls } = useSelected();
  const rows = [
    ...TRAVEL_ROWS,
    ...(walls.some(({ motion }) => motion?.spin) ? [PIVOT_ROW] : []),
    SWING_ROW,
    ...(walls.some(({ motion }) => motion?.oscillation) ? RHYTHM_ROWS : []),
  ];
  return <Quantities kind="walls" rows={rows} />;
}
