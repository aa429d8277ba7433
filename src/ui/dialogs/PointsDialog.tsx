import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PointsChoice, PointsSketch } from '../../formats/question.ts';
import { Bounds } from '../../scene/bounds.ts';
import { counted } from '../../scene/error.ts';
import { LIMITS } from '../../scene/limits.ts';
import { enterDraft } from '../controls/draft.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { asking } from '../files/asking.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
import '../inspector/Picker.css';
import './PointsDialog.css';

/** In pixels. A ball is drawn at least as large as a dot. */
const [WIDTH, HEIGHT, MARGIN, DOT] = [200, 150, 10, 1];

/** The points as balls of this radius, or without one as a wall. */
function Sketch({
  points,
  radius,
}: Pick<PointsSketch, 'points'> & { radius?: number }): JSX.Element {
  const bounds = new Bounds();
  for (const point of points) bounds.add(point, radius);
  const { minX, maxY, width, height } = bounds;
  const fit = Math.min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height);
  const scale = Number.isFinite(fit) ? fit : 1;
  const places = points.map(([x, y]) => [
    WIDTH / 2 + (x - minX - width / 2) * scale,
    HEIGHT / 2 + (maxY - y - height / 2) * scale,
  ]);
  // A stroke of no length with round ends is a disc.
  const steps = radius || places.length === 1 ? `M${places.join('h0M')}h0` : `M${places.join('L')}`;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path
        class={radius ? 'points-balls' : undefined}
        d={steps}
        stroke-width={2 * Math.max(DOT, (radius ?? 0) * scale)}
      />
    </svg>
  );
}

export function PointsDialog(): JSX.Element | null {
  const [place, setPlace] = useState(0);
  const [typedRadius, setRadius] = useState<number>();
  /** A radius that a click enters is needed before the next render. */
  const latestRadius = useRef<number>(undefined);
  const question = asking.getState();
  if (!question) return null;
  const { what, reason, previews, answer } = question;
  const { group, balls, wall, radius: fitting } = previews[place] ?? previews[0];
  const radius = typedRadius ?? fitting;

  function choose(choice: PointsChoice): void {
    answer({ ...choice, group });
    closeDialog();
  }

  return (
    <Dialog title="Balls or a wall?">
      <p class="points-reason">
        Reading {what}. {reason}
      </p>
      <div class="points-choices">
        <button
          type="button"
          // The box keeps the focus, and with it a radius that it refuses.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() =>
            enterDraft() && choose({ as: 'balls', radius: latestRadius.current ?? fitting })
          }
        >
          <Sketch points={balls.points} radius={radius} />
          {counted(balls.count, 'ball')}
        </button>
        <button type="button" onClick={() => choose({ as: 'walls' })}>
          <Sketch points={wall.points} />
          One wall through {counted(wall.count, 'point')}
        </button>
      </div>
      <Row label="Ball radius">
        <NumberField
          label="Ball radius"
          unit="m"
          value={radius}
          limits={[LIMITS.minRadius, LIMITS.maxRadius]}
          onChange={(typed) => {
            latestRadius.current = typed;
            setRadius(typed);
          }}
        />
      </Row>
      {previews.length > 1 && (
        <Row label="Rows">
          <select
            class="picker"
            aria-label="Rows"
            onChange={({ currentTarget }) => setPlace(currentTarget.selectedIndex)}
          >
            {previews.map((each) => (
              <option key={each.group}>{each.group ?? 'All'}</option>
            ))}
          </select>
        </Row>
      )}
    </Dialog>
  );
}
