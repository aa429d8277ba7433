import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { controlsOf } from '../../editor/controls.ts';
import { hasRules } from '../../editor/rules.ts';
import { angleOf, DEGREE, length, polar } from '../../editor/vectors.ts';
import type { Doc } from '../../scene/doc.ts';
import { DEFAULT_SUBSTEPS, LIMITS } from '../../scene/limits.ts';
import { MOST_GRAVITY, SETTINGS } from '../../scene/settings.ts';
import type { Settings } from '../../scene/types.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';
import { SceneFields } from './Fields.tsx';

const DOWN = -90 * DEGREE;
const PLACES = { none: 'Space', moon: 'Moon', earth: 'Earth' };
const PULLS = { none: 0, moon: 1.62, earth: 9.81 };
const CONTROLS = controlsOf<Doc>(SETTINGS);

function settle(settings: Partial<Settings>): void {
  editor.commit({ ...editor.doc, ...settings });
}

function previewPull(pull: number): void {
  const { committed } = editor;
  const direction = length(committed.gravity) > 0 ? angleOf(committed.gravity) : DOWN;
  editor.preview({ ...committed, gravity: pull > 0 ? polar(pull, direction) : [0, 0] });
}

function Gravity(): JSX.Element {
  const gravity = useApp(({ doc }) => doc.gravity);
  const pull = length(gravity);
  const places = Object.keys(PULLS) as (keyof typeof PULLS)[];
  return (
    <>
      <Slider
        label="Gravity"
        unit="m/s²"
        range={[0, 20]}
        step={0.1}
        limits={[0, MOST_GRAVITY]}
        value={pull}
        onPreview={previewPull}
      />
      <Choice
        label="As in"
        options={PLACES}
        value={places.find((place) => Math.abs(PULLS[place] - pull) < 1e-9)}
        onChange={(place) => {
          previewPull(PULLS[place]);
          editor.commit();
        }}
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

/** Only machines leave anything to chance. */
function Seed(): JSX.Element | null {
  const seed = useApp(({ doc }) => doc.seed ?? 0);
  const matters = useApp(({ doc }) => Boolean(doc.emitters?.length) || hasRules(doc.walls));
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
