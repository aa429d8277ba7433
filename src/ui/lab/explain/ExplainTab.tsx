import type { JSX } from 'preact';
import { counted } from '../../../editor/numbers.ts';
import { MOST_BOUNCES } from '../../../replay/prediction.ts';
import type { Overlay } from '../../../scene/lesson.ts';
import { switched } from '../../../store/lab.ts';
import type { Frame } from '../../../worker/frame.ts';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { useFrame } from '../../use-frame.ts';
import { Chips } from '../Chips.tsx';
import { lab, useLab } from '../lab.ts';
import { Reading } from '../Reading.tsx';
import { CollisionSection } from './CollisionSection.tsx';
import { LensSection } from './LensSection.tsx';

const CAPTIONS: Readonly<Record<Overlay, string>> = {
  lens: 'Lens',
  velocities: 'Velocities',
  path: 'Path ahead',
  considered: 'Walls considered',
  trails: 'Trails',
};

function switchOverlay(name: Overlay, on: boolean): void {
  lab.setState(({ overlays }) => ({ overlays: switched(overlays, name, on) }));
}

function consideredCount(frame: Frame | null): number {
  return frame?.lens?.consideredWalls.length ?? 0;
}

function Considered(): JSX.Element {
  const count = useFrame(consideredCount);
  return (
    <p class="aside">
      For the ball’s next step, the selector hands over{' '}
      <Reading label="Pieces considered">{counted(count, 'piece')}</Reading> of wall. The sweep
      keeps the earliest hit among them.
    </p>
  );
}

export function ExplainTab(): JSX.Element {
  const overlays = useLab((state) => state.overlays);
  const bounces = useLab((state) => state.bounces);
  return (
    <>
      <CollisionSection />
      <section>
        <Chips label="Overlays" options={CAPTIONS} on={overlays} onSwitch={switchOverlay} />
        {overlays.includes('path') && (
          <Row label="Bounces ahead">
            <NumberField
              label="Bounces ahead"
              value={bounces}
              limits={[1, MOST_BOUNCES]}
              whole
              onChange={(count) => lab.setState({ bounces: count })}
            />
          </Row>
        )}
        {overlays.includes('considered') && <Considered />}
      </section>
      {overlays.includes('lens') && <LensSection />}
    </>
  );
}
