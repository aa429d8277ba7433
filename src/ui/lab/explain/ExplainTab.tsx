import type { JSX } from 'preact';
import { counted } from '../../../editor/numbers.ts';
import { MOST_BOUNCES } from '../../../replay/prediction.ts';
import { OVERLAYS } from '../../../scene/lesson.ts';
import type { Frame } from '../../../worker/frame.ts';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { useFrame } from '../../use-frame.ts';
import { lab, useLab } from '../lab.ts';
import { OverlayChips, OverlayReadings } from '../Overlays.tsx';
import { Reading } from '../Reading.tsx';
import { CollisionSection } from './CollisionSection.tsx';
import { LensSection } from './LensSection.tsx';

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
        <OverlayChips names={OVERLAYS} />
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
      <OverlayReadings />
      {overlays.includes('lens') && <LensSection />}
    </>
  );
}
