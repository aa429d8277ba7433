import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { putObjects } from '../../editor/objects.ts';
import { cornerCount, withClosed } from '../../editor/reshape.ts';
import {
  ARC_ROWS,
  ARC_START_ROW,
  bendRow,
  type Line,
  PIVOT_ROW,
  pointRow,
  RHYTHM_ROWS,
  SEGMENT_ROWS,
  SWING_ROW,
  TRAVEL_ROWS,
} from '../../editor/wall-quantities.ts';
import { segmentCount } from '../../scene/wall-shape.ts';
import { editor } from '../app.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { Quantities, useSelected } from './Fields.tsx';

function Points({ wall }: { wall: Line }): JSX.Element {
  const { length } = wall.points;
  const [chosen, choose] = useState(1);
  const number = Math.min(chosen, length);
  const rows = [
    pointRow('Lies at', number - 1, (index) => choose(index + 1)),
    ...(number <= segmentCount(wall) && length > 1 ? [bendRow('Next bend', number - 1)] : []),
  ];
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
      <Quantities kind="walls" rows={rows} />
      <Toggle
        label="Closed"
        on={wall.closed}
        disabled={wall.locked}
        onChange={(closed) =>
          editor.commit(putObjects(editor.doc, { walls: [withClosed(wall, closed)] }))
        }
      />
      {(!wall.bulges || cornerCount(wall) > 0) && <CommandButton name="smooth" look="row" />}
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
  return <Quantities kind="walls" rows={SEGMENT_ROWS} />;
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
