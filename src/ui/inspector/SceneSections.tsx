import { dequal } from 'dequal/lite';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { controlsOf } from '../../editor/controls.ts';
import { PLACES, PULLS, placeWith, withPull } from '../../editor/gravity.ts';
import { withOptional } from '../../editor/objects.ts';
import { hasRules } from '../../editor/rules.ts';
import { angleOf, DEGREE, length, polar } from '../../editor/vectors.ts';
import type { Doc } from '../../scene/doc.ts';
import { DEFAULT_SUBSTEPS, LIMITS } from '../../scene/limits.ts';
import { AIR_FIELDS, MOST_GRAVITY, SETTINGS } from '../../scene/settings.ts';
import type { Air, Settings } from '../../scene/types.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';
import { SceneFields } from './Fields.tsx';
import { NamedPicker } from './NamedPicker.tsx';

const CONTROLS = controlsOf<Doc>(SETTINGS);

function settle(settings: Partial<Settings>): void {
  editor.commit({ ...editor.doc, ...settings });
}

function Gravity(): JSX.Element {
  const gravity = useApp(({ doc }) => doc.gravity);
  const pull = length(gravity);
  const place = useApp(({ doc }) => placeWith(doc));
  return (
    <>
      <Slider
        label="Gravity"
        unit="m/s²"
        range={[0, 20]}
        step={0.1}
        limits={[0, MOST_GRAVITY]}
        value={pull}
        onPreview={(wanted) => editor.preview(withPull(editor.committed, wanted))}
      />
      <Choice
        label="As in"
        options={PLACES}
        value={place}
        onChange={(chosen) => editor.commit(withPull(editor.doc, PULLS[chosen]))}
      />
      {pull > 0 && (
        <Row label="Toward">
          <NumberField
            label="Direction of the pull"
            unit="°"
            value={angleOf(gravity) / DEGREE}
            limits={[-360, 360]}
            onChange={(angle) => settle({ gravity: polar(pull, angle * DEGREE) })}
          />
        </Row>
      )}
    </>
  );
}

const VACUUM: Air = { density: 0, viscosity: 0 };

/** The viscosity of air is left out, as in school: it is felt only by dust and mist. */
const AIRS = {
  none: VACUUM,
  normal: { density: 1.2, viscosity: 0 },
  thick: { density: 12, viscosity: 0 },
};
const AIR_NAMES = Object.keys(AIRS) as (keyof typeof AIRS)[];

function setAir(air: Air): void {
  editor.commit(withOptional(editor.doc, 'air', air.density || air.viscosity ? air : undefined));
}

function AirSettings(): JSX.Element {
  const air = useApp(({ doc }) => doc.air ?? VACUUM);
  const name = AIR_NAMES.find((each) => dequal(AIRS[each], air));
  return (
    <>
      <NamedPicker label="Air" names={AIR_NAMES} value={name} onChange={(to) => setAir(AIRS[to])} />
      {name !== 'none' &&
        (['density', 'viscosity'] as const).map((key) => (
          <Row key={key} label={`Air ${key}`}>
            <NumberField
              label={`Air ${key}`}
              unit={AIR_FIELDS[key].unit}
              limits={AIR_FIELDS[key].limits}
              value={air[key]}
              onChange={(value) => setAir({ ...air, [key]: value })}
            />
          </Row>
        ))}
    </>
  );
}

/** Only machines leave anything to chance. */
function Seed(): JSX.Element | null {
  const seed = useApp(({ doc }) => doc.seed ?? 0);
  const matters = useApp(
    ({ doc }) => Boolean(doc.emitters?.length || doc.ballRules) || hasRules(doc.walls),
  );
  if (!matters) return null;
  const reroll = (): void =>
    settle({ seed: (seed + 1 + Math.floor(Math.random() * 9998)) % 10_000 });
  return (
    <Row label="Seed">
      <NumberField
        label="Seed of the scene"
        value={seed}
        limits={SETTINGS.seed.limits}
        whole
        digits={10}
        onChange={(typed) => settle({ seed: typed })}
      />
      <Button label="Another seed" icon={Dices} onClick={reroll} />
    </Row>
  );
}

export function WorldSettings(): JSX.Element {
  const method = useApp(({ doc }) => doc.method ?? 'swept');
  const substeps = useApp(({ doc }) => doc.substeps ?? DEFAULT_SUBSTEPS);
  return (
    <>
      <Gravity />
      <AirSettings />
      <Seed />
      <SceneFields controls={CONTROLS} />
      {method === 'substeps' && (
        <Row label="Tests">
          <NumberField
            label="Tests"
            unit="a step"
            value={substeps}
            limits={[1, LIMITS.substeps]}
            whole
            onChange={(count) => settle({ substeps: count })}
          />
        </Row>
      )}
      {method !== 'swept' && <p class="muted">This method lets fast balls pass through walls.</p>}
    </>
  );
}
