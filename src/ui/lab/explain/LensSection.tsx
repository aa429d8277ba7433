import type { ComponentChildren, JSX } from 'preact';
import type { NearestWall } from '../../../engine/readout.ts';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import type { Frame, Lens } from '../../../worker/frame.ts';
import { useApp } from '../../app.ts';
import { useFrame } from '../../use-frame.ts';
import { FollowNewest } from '../FollowNewest.tsx';
import { figure, pair } from '../figures.ts';
import { Reading } from '../Reading.tsx';
import { Tint } from '../Tint.tsx';
import {
  type Bend,
  bendNear,
  LENS_COLORS as COLORS,
  type Projection,
  projectionOnto,
} from './lens.ts';
import { shownWall } from './shown-wall.ts';
import './LensSection.css';

/** A gap this small beside the radius is a touch. */
const TOUCH = 1e-6;

function lensOf(frame: Frame | null): Lens | null {
  return frame?.lens ?? null;
}

interface StepProps {
  readonly name: string;
  readonly color: ThemeColor;
  readonly formula: string;
  readonly children: ComponentChildren;
}

function Step({ name, color, formula, children }: StepProps): JSX.Element {
  return (
    <>
      <dt title={name}>
        <Tint of={color}>{formula}</Tint>
      </dt>
      <dd>
        <Reading label={name}>{children}</Reading>
      </dd>
    </>
  );
}

function caseOf(steps: Projection | null, bend: Bend | null): string {
  if (bend?.isPassed) return 'The ray from the centre c misses the arc, so an end is closest.';
  if (!steps) return 'The ray from the centre c meets the arc, and there is the closest point.';
  if (steps.along < 0) return 't < 0: the projection falls before a, so the end a is closest.';
  if (steps.along > 1) return 't > 1: the projection falls past b, so the end b is closest.';
  return '0 ≤ t ≤ 1: the projection falls on the wall, and is the closest point.';
}

function verdictOf(distance: number, radius: number): string {
  const gap = distance - radius;
  if (Math.abs(gap) <= TOUCH * radius) return 'd = r: touching';
  return `${gap > 0 ? 'd > r: clear' : 'd < r: overlapping'} by ${figure(Math.abs(gap))} m`;
}

function Formulas({ lens, wall }: { lens: Lens; wall: NearestWall }): JSX.Element {
  const steps = projectionOnto(wall, lens.position);
  const shown = shownWall(wall);
  const bend = shown ? bendNear(wall, shown, lens.position) : null;
  const thickness = shown?.thickness ?? 0;
  const half = thickness > 0 ? ` − ${figure(thickness / 2)}` : '';
  return (
    <>
      <dl class="facts formulas">
        <Step name="Centre" color="ink" formula="p">
          {pair(lens.position, 3)}
        </Step>
        {steps && (
          <>
            <Step name="Segment" color={COLORS.wall} formula="a, b">
              {pair(steps.a, 3)}, {pair(steps.b, 3)}
            </Step>
            <Step
              name="Projection"
              color={COLORS.projection}
              formula="t = (p − a)·(b − a) / |b − a|²"
            >
              {figure(steps.along, 4, 1)}
            </Step>
            <Step name="Clamped" color={COLORS.closest} formula="s = clamp(t, 0, 1)">
              {figure(steps.clamped, 4, 1)}
            </Step>
          </>
        )}
        {bend && (
          <Step name="Arc" color={COLORS.wall} formula="c, R">
            {pair(bend.center, 3)}, {figure(bend.radius)} m
          </Step>
        )}
        <Step
          name="Closest point"
          color={COLORS.closest}
          formula={
            steps ? 'q = a + s (b − a)' : bend?.isPassed ? 'q' : 'q = c + R (p − c) / |p − c|'
          }
        >
          {pair(wall.point, 3)}
        </Step>
        <Step name="Unit normal" color={COLORS.normal} formula="n = (p − q) / |p − q|">
          {pair(wall.normal, 3)}
        </Step>
        <Step name="Distance" color={COLORS.distance} formula={`d = |p − q|${half}`}>
          {figure(wall.distance)} m
        </Step>
        <Step name="Gap" color="ink" formula={`r = ${figure(lens.radius)} m`}>
          {verdictOf(wall.distance, lens.radius)}
        </Step>
      </dl>
      <p class="lens-case">
        <Reading label="Case">{caseOf(steps, bend)}</Reading>
      </p>
      {thickness > 0 && <p class="aside">Half of the wall’s thickness comes off d.</p>}
    </>
  );
}

export function LensSection(): JSX.Element {
  const lens = useFrame(lensOf);
  const hasBalls = useApp(({ doc }) => doc.balls.length > 0 || Boolean(doc.emitters?.length));
  return (
    <section>
      <h2>From the ball to its nearest wall</h2>
      {lens?.nearestWall ? (
        <Formulas lens={lens} wall={lens.nearestWall} />
      ) : (
        <p class="aside">
          {hasBalls && !lens
            ? 'The ball to follow is not in the run at this time.'
            : 'The lens needs a ball and a wall.'}
        </p>
      )}
      <div class="lab-line">
        <p class="aside">
          With Select, pick a ball to follow it. Pause, and drag it past a wall’s ends.
        </p>
        <FollowNewest />
      </div>
    </section>
  );
}
