import type { JSX } from 'preact';
import type { Forces } from '../../engine/readout.ts';
import { norm, type Vec2 } from '../../geometry/vec.ts';
import { FORCES, netForce } from '../../measure/motion.ts';
import type { Overlay } from '../../scene/lesson.ts';
import { switched } from '../../store/lab.ts';
import type { Frame } from '../../worker/frame.ts';
import { useFrame } from '../use-frame.ts';
import { Chips } from './Chips.tsx';
import { figure } from './figures.ts';
import { FORCE_LOOKS } from './force-shapes.ts';
import { Interval } from './Interval.tsx';
import { lab, useLab } from './lab.ts';
import { Reading } from './Reading.tsx';
import { Tint } from './Tint.tsx';

const CAPTIONS: Readonly<Record<Overlay, string>> = {
  lens: 'Lens',
  velocities: 'Velocities',
  path: 'Path ahead',
  considered: 'Walls considered',
  trails: 'Trails',
  forces: 'Forces',
  strobe: 'Strobe',
};

export function OverlayChips({ names }: { names: readonly Overlay[] }): JSX.Element {
  const overlays = useLab((state) => state.overlays);
  return (
    <Chips
      label="Overlays"
      options={Object.fromEntries(names.map((name) => [name, CAPTIONS[name]])) as typeof CAPTIONS}
      on={overlays}
      onSwitch={(name, on) => lab.setState({ overlays: switched(overlays, name, on) })}
    />
  );
}

function forcesIn(frame: Frame | null): Forces | null {
  return frame?.lens?.forces ?? null;
}

function ForceRow(props: {
  name: string;
  color: string;
  force: Vec2;
  beside: number;
}): JSX.Element {
  const { name, color, force, beside } = props;
  return (
    <tr>
      <th scope="row">
        <Tint of={color}>{name}</Tint>
      </th>
      <td>{figure(force[0], 4, beside)}</td>
      <td>{figure(force[1], 4, beside)}</td>
      <td>
        <Reading label={`${name} force`}>{figure(norm(...force), 4, beside)}</Reading>
      </td>
    </tr>
  );
}

function ForceTable(): JSX.Element {
  const forces = useFrame(forcesIn);
  if (!forces) return <p class="aside">Select a ball to see the forces on it.</p>;
  const beside = Math.max(...FORCES.map((name) => norm(...forces[name])));
  return (
    <section>
      <table class="lab-table velocities" aria-label="Forces">
        <thead>
          <tr>
            <th scope="col">Forces (N)</th>
            <th scope="col">x</th>
            <th scope="col">y</th>
            <th scope="col">size</th>
          </tr>
        </thead>
        <tbody>
          {FORCES.map((name) => (
            <ForceRow key={name} {...FORCE_LOOKS[name]} force={forces[name]} beside={beside} />
          ))}
          <ForceRow name="Net" color="ink" force={netForce(forces)} beside={beside} />
        </tbody>
      </table>
    </section>
  );
}

/** The figures that go with the force arrows and the strobe, on either tab. */
export function OverlayReadings(): JSX.Element {
  const overlays = useLab((state) => state.overlays);
  return (
    <>
      {overlays.includes('strobe') && <Interval label="A flash every" />}
      {overlays.includes('forces') && <ForceTable />}
    </>
  );
}
