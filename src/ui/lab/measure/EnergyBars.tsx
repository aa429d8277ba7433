import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import { balanceOf, type Energy } from '../../../measure/energy.ts';
import { THEMES } from '../../../render/theme.ts';
import { cssColor } from '../../../scene/color.ts';
import { LIMITS } from '../../../scene/limits.ts';
import { sim, useApp } from '../../app.ts';
import { CommandButton } from '../../controls/CommandButton.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { figure } from '../figures.ts';
import { energyIn, lab, useLab } from '../lab.ts';
import { Reading } from '../Reading.tsx';
import { useTheme } from '../Tint.tsx';
import { ENERGY_COLORS } from './plots.ts';
import './EnergyBars.css';

interface Bar {
  readonly label: string;
  readonly color: ThemeColor;
  readonly value: number;
}

/** Work that was put in counts against the rest, so that the bars add up to the last. */
function barsOf(energy: Energy): Bar[] {
  const { kinetic, spin, potential, spring, heat, wallWork, editWork } = energy;
  const work: Bar[] = [
    { label: '− Wall work', color: 'yellow', value: 0 - wallWork },
    { label: '− Edit work', color: 'sky', value: 0 - editWork },
  ];
  const bars: Bar[] = [
    { label: 'Kinetic', color: ENERGY_COLORS.kinetic, value: kinetic },
    { label: 'Spin', color: ENERGY_COLORS.spin, value: spin },
    { label: 'Height', color: ENERGY_COLORS.potential, value: potential },
    { label: 'Spring', color: ENERGY_COLORS.spring, value: spring },
    { label: 'Heat', color: ENERGY_COLORS.heat, value: heat },
    ...work.filter(({ value }) => value !== 0),
    { label: 'Sum', color: 'ink', value: balanceOf(energy) },
  ];
  return bars.filter(({ value }) => !Number.isNaN(value));
}

export function ZeroOfHeight(): JSX.Element | null {
  const zeroHeight = useLab((state) => state.zeroHeight);
  const hasGravity = useApp(({ doc }) => doc.gravity.some((part) => part !== 0));
  if (!hasGravity) return null;
  return (
    <Row label="Zero of height">
      <NumberField
        label="Zero of height"
        unit="m"
        value={zeroHeight}
        limits={[-LIMITS.coordinate, LIMITS.coordinate]}
        onChange={(typed) => lab.setState({ zeroHeight: typed })}
      />
    </Row>
  );
}

export function EnergyBars(): JSX.Element | null {
  const theme = THEMES[useTheme()];
  const zeroHeight = useLab((state) => state.zeroHeight);
  const [energy, setEnergy] = useState<Energy | null>(null);
  // The scale only widens in the course of a run, or a level sum would seem to move.
  const reach = useRef({ low: 0, high: 0 });
  useLayoutEffect(() => {
    reach.current = { low: 0, high: 0 };
    const show = (): void => {
      if (sim.frame?.time === 0) reach.current = { low: 0, high: 0 };
      if (sim.frame) setEnergy(energyIn(sim.frame));
    };
    show();
    return sim.onFrame(show);
  }, [zeroHeight]);
  if (!energy) return null;

  const bars = barsOf(energy);
  const values = bars.map(({ value }) => value);
  const low = Math.min(reach.current.low, ...values);
  const high = Math.max(reach.current.high, ...values);
  reach.current = { low, high };
  const percent = (joules: number): string => `${(100 * joules) / (high - low || 1)}%`;
  // All to the same place, so that they can be added up by eye.
  const largest = Math.max(high, -low);
  const rounding = 10 ** (Math.floor(Math.log10(largest || 1)) - 3);
  return (
    <section class="bars">
      <h2>
        Energy bars <span class="muted">(J)</span>
      </h2>
      <div class="bars-grid" style={{ '--zero': percent(-low) }}>
        {bars.map(({ label, color, value }) => (
          <div key={label}>
            <span aria-hidden="true">{label}</span>
            <div class="bars-track">
              <div
                style={{
                  left: percent(Math.min(value, 0) - low),
                  width: percent(Math.abs(value)),
                  background: cssColor(theme[color]),
                }}
              />
            </div>
            <Reading label={`Energy bars, ${label}`}>
              {figure(Math.round(value / rounding) * rounding)}
            </Reading>
          </div>
        ))}
      </div>
      {Number.isNaN(energy.heat) && (
        <div class="lab-line">
          <p class="aside">In a crowd, heat and work are counted only in a run that begins now.</p>
          <CommandButton name="reset" label="Count from the start" look="text" />
        </div>
      )}
      <ZeroOfHeight />
    </section>
  );
}
