import type { JSX } from 'preact';
import type { FillSettings } from '../../editor/tool-defaults.ts';
import { LIMITS } from '../../scene/limits.ts';
import { editor, useApp } from '../app.ts';
import { Choice } from '../controls/Choice.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';

export function FillOptions(): JSX.Element {
  const fill = useApp(({ toolDefaults }) => toolDefaults.fill);
  const set = (change: Partial<FillSettings>): void =>
    editor.setToolDefaults({ fill: { ...fill, ...change } });
  return (
    <>
      <Slider
        label="Count"
        range={[10, 500]}
        step={10}
        limits={[1, LIMITS.balls]}
        whole
        value={fill.count}
        onPreview={(count) => set({ count })}
      />
      <Row label="Speeds">
        <NumberField
          label="Spread of speeds"
          prefix="±"
          unit="%"
          limits={[0, 100]}
          value={100 * fill.speedSpread}
          onChange={(percent) => set({ speedSpread: percent / 100 })}
        />
      </Row>
      <Row label="Sizes">
        <NumberField
          label="Spread of sizes"
          prefix="±"
          unit="%"
          limits={[0, 90]}
          value={100 * fill.sizeSpread}
          onChange={(percent) => set({ sizeSpread: percent / 100 })}
        />
      </Row>
      <Row label="Seed">
        <NumberField
          label="Seed"
          limits={[0, 999_999]}
          whole
          value={fill.seed}
          onChange={(seed) => set({ seed })}
        />
      </Row>
    </>
  );
}

export function CurveOptions(): JSX.Element {
  const curve = useApp(({ toolDefaults }) => toolDefaults.curve);
  return (
    <Choice
      label="Draw"
      options={{ circle: 'Whole', arc: 'Arc' }}
      value={curve}
      onChange={(chosen) => editor.setToolDefaults({ curve: chosen })}
    />
  );
}
