import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boxAround, cornersOf, grow } from '../../../editor/box.ts';
import { freeArea, pan } from '../../../editor/camera.ts';
import { onScreen, shiftInto } from '../../../editor/reveal.ts';
import { length } from '../../../editor/vectors.ts';
import type { Impact, ImpactBall } from '../../../engine/readout.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import type { Camera } from '../../../geometry/view.ts';
import type { Found } from '../../../replay/search.ts';
import { editor, sim, store, useApp } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { CommandButton } from '../../controls/CommandButton.tsx';
import { figure, pair } from '../figures.ts';
import { lab, soleBall, useLab } from '../lab.ts';
import { Reading } from '../Reading.tsx';
import { Tint } from '../Tint.tsx';
import {
  COLLISION_COLORS as COLORS,
  normalOn,
  type Partner,
  partnersOf,
  restitutionOf,
  sidesOf,
  split,
} from './collision.ts';
import { collisionShapes } from './collision-shapes.ts';
import { shownWall } from './shown-wall.ts';
import { struckPart } from './struck-part.ts';

/** A search that ends sooner than this shows no sign of having run. */
const NOTICEABLE_MS = 250;
/** The panels stand this many pixels clear of the room, so a mark on its edge is in view. */
const OVERHANG = 4;
/** How far an arrow's name reaches past its tip, in pixels. */
const NAME_REACH = 24;

function Velocities({ side, normal }: { side: ImpactBall; normal: Vec2 }): JSX.Element {
  const size = length(side.before) + length(side.after);
  return (
    <table class="lab-table velocities" aria-label={`Velocity of ball ${side.index}`}>
      <thead>
        <tr>
          <th scope="col">Ball {side.index}, m/s</th>
          <th scope="col">
            Along <Tint of={COLORS.normal}>n</Tint>
          </th>
          <th scope="col">Across</th>
          <th scope="col">Speed</th>
        </tr>
      </thead>
      <tbody>
        {(['before', 'after'] as const).map((when) => (
          <tr key={when}>
            <th scope="row">
              <Tint of={COLORS[when]}>{when}</Tint>
            </th>
            {[...split(side[when], normal), length(side[when])].map((value, column) => (
              <td key={column}>{figure(value, 4, size)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Facts({ impact }: { impact: Impact }): JSX.Element {
  const { time, ball, other, wall, point, normal, impulse } = impact;
  return (
    <dl class="facts">
      <dt>
        Ball {ball.index} hits {other ? `ball ${other.index}` : `wall ${wall?.index}`} at
      </dt>
      <dd>
        <Reading label="Impact at">{time.toFixed(6)} s</Reading>
      </dd>
      <dt>
        <Tint of={COLORS.contact}>Contact</Tint>
      </dt>
      <dd>
        <Reading label="Contact">{pair(point)} m</Reading>
      </dd>
      <dt>
        <Tint of={COLORS.normal}>Normal n</Tint>
      </dt>
      <dd>
        <Reading label="Normal">{pair(normal)}</Reading>
      </dd>
      <dt>Impulse along n</dt>
      <dd>
        <Reading label="Impulse">{figure(impulse)} N s</Reading>
      </dd>
      <dt>Parting over meeting speed</dt>
      <dd>
        <Reading label="Restitution">{figure(restitutionOf(impact), 4, 1)}</Reading>
      </dd>
      {wall && length(wall.velocity) > 0 && (
        <>
          <dt>The wall moves at</dt>
          <dd>{pair(wall.velocity)} m/s</dd>
        </>
      )}
    </dl>
  );
}

/** Where the normal comes from, if not from a straight face. */
function Surface({ impact }: { impact: Impact }): JSX.Element | null {
  const wall = shownWall(impact.wall);
  const part = wall && struckPart(impact, wall);
  if (!part || part.kind === 'face') return null;
  if (part.kind === 'point')
    return <p class="aside">It hits an end or a corner, so n runs from there to its centre.</p>;
  return (
    <p class="aside">
      The wall is an arc here, so n lies along its radius: <Tint of={COLORS.arc}>c</Tint> ={' '}
      {pair(part.arc.center)} m, R = {figure(part.arc.radius)} m.
    </p>
  );
}

function nameOfOther({ ball, impact }: Partner): string {
  const other = sidesOf(impact).find(({ id }) => id !== ball.id);
  return other ? `ball ${other.index}` : `wall ${impact.wall?.index}`;
}

/** Without these, a ball's change of velocity would not match the impulse on show. */
function Together({ impact, stop }: { impact: Impact; stop: Found }): JSX.Element | null {
  if (!impact.together) return null;
  return (
    <>
      <p class="aside">
        {impact.together} contacts that share balls are solved together, so{' '}
        <Tint of={COLORS.after}>after</Tint> is the result of them all.
      </p>
      <dl class="facts">
        {partnersOf(impact, stop.impacts).map((partner, n) => (
          <Fragment key={n}>
            <dt>
              On ball {partner.ball.index}, from {nameOfOther(partner)}
            </dt>
            <dd>
              {figure(partner.impact.impulse)} N s along {pair(normalOn(partner), 3)}
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

/** Pans by the least that shows the arrows, or the contact if not all of them fit. */
function bringIntoView(stop: Found, shown: number): void {
  const [{ camera, insets }, { frame }] = [store.getState(), sim];
  if (!frame) return;
  const room = freeArea(camera, insets);
  const { point } = stop.impacts[shown];
  const tips = collisionShapes(stop, shown, undefined, frame.balls, camera).flatMap((shape) => {
    if (shape.kind === 'arrow') return [shape.from, shape.to];
    return shape.kind === 'label'
      ? cornersOf(grow(boxAround([shape.at]), NAME_REACH / camera.scale))
      : [];
  });
  const showing = (view: Camera, points: readonly Vec2[]): Camera => {
    const shift = shiftInto(onScreen(view, boxAround(points)), grow(room, OVERHANG));
    return length(shift) > 0 ? pan(view, shift) : view;
  };
  const moved = showing(showing(camera, tips), [point]);
  if (moved !== camera) editor.setCamera(moved);
}

function Stopped({ stop }: { stop: Found }): JSX.Element {
  const shown = useLab((state) => state.impact);
  const isPast = useApp(({ past }) => past !== null);
  const { length: count } = stop.impacts;
  const impact = stop.impacts[shown];
  // Also when the room changes: this panel may have opened over the contact.
  useEffect(() => bringIntoView(stop, shown), [impact, useApp((state) => state.insets)]);
  const turn = (way: number): void => lab.setState({ impact: (shown + way + count) % count });
  return (
    <>
      {count > 1 && (
        <div class="lab-line">
          <span class="muted">
            Impact {shown + 1} of {count} at this instant
          </span>
          <Button label="Earlier impact" icon={ChevronLeft} onClick={() => turn(-1)} />
          <Button label="Later impact" icon={ChevronRight} onClick={() => turn(1)} />
        </div>
      )}
      {isPast && <p class="aside">This is before a later change, with the scene as it was then.</p>}
      <Facts impact={impact} />
      <Surface impact={impact} />
      <Together impact={impact} stop={stop} />
      {sidesOf(impact).map((side) => (
        <Velocities key={side.id} side={side} normal={impact.normal} />
      ))}
    </>
  );
}

function Searching(): JSX.Element | null {
  const [isNoticeable, setNoticeable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setNoticeable, NOTICEABLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isNoticeable) return null;
  return (
    <div class="lab-line">
      <span>Searching…</span>
      <Button label="Cancel" look="text" onClick={() => sim.cancelSearch()} />
    </div>
  );
}

export function CollisionSection(): JSX.Element {
  const stop = useLab((state) => state.stop);
  const searching = useLab((state) => state.searching);
  const isOfOne = useApp((state) => soleBall(state) !== undefined);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (stop || searching) section.current?.scrollIntoView({ block: 'nearest' });
  }, [stop, searching]);
  return (
    <section ref={section}>
      <div class="lab-line">
        <h2>Impacts of {isOfOne ? 'the selected ball' : 'any ball'}</h2>
        <CommandButton name="stepBack" label="Back by 1/60 s" />
        <CommandButton name="previousCollision" />
        <CommandButton name="nextCollision" label="Next impact" />
      </div>
      <div aria-live="polite">
        {searching && <Searching />}
        {stop && <Stopped stop={stop} />}
      </div>
    </section>
  );
}
