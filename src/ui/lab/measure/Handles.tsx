import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { centerOf } from '../../../editor/box.ts';
import { snap } from '../../../editor/snap.ts';
import { add, scale, subtract } from '../../../editor/vectors.ts';
import { clamp, norm, type Vec2 } from '../../../geometry/vec.ts';
import { gridSpacing, toScreen, toWorld } from '../../../geometry/view.ts';
import { LIMITS } from '../../../scene/limits.ts';
import type { Region } from '../../../scene/types.ts';
import { editor, sim, useApp } from '../../app.ts';
import { modifiersOf } from '../../canvas/pointer-events.ts';
import { ARROWS } from '../../keyboard.ts';
import { lab, useLab } from '../lab.ts';
import './Handles.css';

const SNAP_PIXELS = 10;
const SMALLEST_PIXELS = 12;

/** The centre of a paused ball that is near enough to be meant. */
function ballCenterNear([x, y]: Vec2, reach: number): Vec2 | null {
  const balls = sim.playing ? undefined : sim.frame?.balls;
  let [nearest, least]: [Vec2 | null, number] = [null, reach];
  for (let i = 0; balls && i < balls.count; i++) {
    const away = norm(balls.x[i] - x, balls.y[i] - y);
    if (away < least) [nearest, least] = [[balls.x[i], balls.y[i]], away];
  }
  return nearest;
}

interface Props {
  readonly label: string;
  readonly at: Vec2;
  /** The point from which Shift holds the angle. Only a handle with one snaps to balls. */
  readonly from?: Vec2;
  readonly onMove: (to: Vec2) => void;
}

/** A point of the world that can be dragged with any tool in hand, or moved by the arrow keys. */
function Handle({ label, at, from, onMove }: Props): JSX.Element | null {
  const camera = useApp((state) => state.camera);
  const grip = useRef<Vec2 | null>(null);
  const before = useRef(at);
  const [left, top] = toScreen(camera, at);

  function drag(event: PointerEvent): void {
    if (!grip.current) return;
    const pixel = add([event.clientX, event.clientY], grip.current);
    const [world, reach] = [toWorld(camera, pixel), SNAP_PIXELS / camera.scale];
    const pointer = { ...modifiersOf(event), world, pixel, reach, double: false };
    const { point, joined } = snap(editor, pointer, { from });
    onMove((from && !joined && !pointer.mod && ballCenterNear(world, reach)) || point);
  }

  function cancel(): void {
    if (grip.current) onMove(before.current);
    grip.current = null;
  }

  function nudge(event: KeyboardEvent): void {
    if (event.key === 'Escape' && grip.current) {
      event.preventDefault();
      cancel();
    }
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    onMove(add(at, scale(way, gridSpacing(camera.scale) / (event.shiftKey ? 1 : 10))));
  }

  return (
    <button
      type="button"
      class="lab-handle"
      aria-label={label}
      style={{ left: `${left}px`, top: `${top}px` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = [left - event.clientX, top - event.clientY];
        before.current = at;
      }}
      onPointerMove={drag}
      onPointerCancel={cancel}
      // Or a flick would count as a fling, and cost the next tap.
      onTouchMove={(event) => event.preventDefault()}
      onLostPointerCapture={() => {
        grip.current = null;
      }}
      onKeyDown={nudge}
    />
  );
}

/** A region past the limits, or one with no inside, could not be saved. */
function setRegion(min: Vec2, max: Vec2): void {
  if ([...min, ...max].every((value) => Math.abs(value) <= LIMITS.coordinate)) {
    lab.setState({ region: { min, max } });
  }
}

function RegionHandles({ min, max }: Region): JSX.Element {
  const kept = (to: Vec2, other: Vec2, sign: number): Vec2 => {
    const [x, y] = scale(subtract(to, other), sign);
    const least = SMALLEST_PIXELS / editor.camera.scale;
    return add(other, scale([clamp(x, least, Infinity), clamp(y, least, Infinity)], sign));
  };
  const middle = centerOf({ min, max });
  return (
    <>
      <Handle
        label="Region, lower left"
        at={min}
        onMove={(to) => setRegion(kept(to, max, -1), max)}
      />
      <Handle
        label="Region, upper right"
        at={max}
        onMove={(to) => setRegion(min, kept(to, min, 1))}
      />
      <Handle
        label="Region, middle"
        at={middle}
        onMove={(to) => setRegion(add(min, subtract(to, middle)), add(max, subtract(to, middle)))}
      />
    </>
  );
}

export function Handles(): JSX.Element | null {
  const ruler = useLab((state) => state.ruler);
  const region = useLab((state) => (state.tab === 'measure' ? state.region : null));
  if (!ruler && !region) return null;
  return (
    <section class="lab-handles" aria-label="Handles">
      {region && <RegionHandles {...region} />}
      {ruler?.map((end, i) => (
        <Handle
          key={i}
          label={i === 0 ? 'Ruler, start' : 'Ruler, end'}
          at={end}
          from={ruler[1 - i]}
          onMove={(to) => lab.setState({ ruler: i === 0 ? [to, ruler[1]] : [ruler[0], to] })}
        />
      ))}
    </section>
  );
}
