import type { JSX } from 'preact';
import { BALL_KEYS, type BallKey, previewBallValue } from '../../editor/ball-values.ts';
import { controlOf } from '../../editor/controls.ts';
import { densityOf } from '../../editor/density.ts';
import {
  ballMaterial,
  MATERIAL_NAMES,
  setBallMaterial,
  setDensity,
  setMassFromDensity,
  setWallMaterial,
  targetBodies,
  wallMaterial,
} from '../../editor/materials.ts';
import { commonValue } from '../../editor/quantities.ts';
import { WALL_KEYS, type WallStyle } from '../../editor/tool-defaults.ts';
import { BALL_FIELDS } from '../../scene/kinds/ball.ts';
import { WALL_FIELDS } from '../../scene/kinds/wall.ts';
import type { State } from '../../store/state.ts';
import { editor, useApp } from '../app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { BallSlider } from './BallSections.tsx';
import { KindFields, sliderOf } from './Fields.tsx';
import { NamedPicker } from './NamedPicker.tsx';

/** The speed and the radius are always in view, and the others have a place of their own below. */
const APART: readonly BallKey[] = ['speed', 'radius', 'mass', 'inertia', 'dragCoefficient'];
const SURFACE_KEYS = BALL_KEYS.filter((key) => !APART.includes(key));

const INERTIAS = { sphere: 0.4, disc: 0.5, hoop: 1, block: 1e12 };
const SHAPES = Object.keys(INERTIAS) as (keyof typeof INERTIAS)[];

function commonInertia(state: State): number | null {
  return commonValue(targetBodies(state).bodies, controlOf(BALL_FIELDS, 'inertia').get);
}

function setInertia(inertia: number): void {
  previewBallValue(editor, 'inertia', inertia);
  editor.commit();
}

function Inertia(): JSX.Element {
  const inertia = useApp(commonInertia);
  return (
    <>
      <NamedPicker
        label="Turns as"
        names={SHAPES}
        value={SHAPES.find((shape) => INERTIAS[shape] === inertia)}
        onChange={(shape) => setInertia(INERTIAS[shape])}
      />
      <Row label="Inertia">
        <NumberField
          label="Inertia"
          unit="m r²"
          value={inertia}
          limits={BALL_FIELDS.inertia.limits}
          onChange={setInertia}
        />
      </Row>
    </>
  );
}

/** To as many digits as are shown, since it has come back from a mass. */
function commonDensity(state: State): number | null {
  return commonValue(targetBodies(state).bodies, (body) => Number(densityOf(body).toPrecision(5)));
}

function Density(): JSX.Element {
  return (
    <Row label="Density">
      <NumberField
        label="Density"
        unit="kg/m³"
        value={useApp(commonDensity)}
        limits={[1e-6, 1e12]}
        onChange={(density) => setDensity(editor, density)}
      />
    </Row>
  );
}

export function BallMaterial(): JSX.Element {
  const fields = useApp((state) => targetBodies(state).fields);
  const isWeighed = useApp(({ toolDefaults }) => toolDefaults.massFromDensity);
  const hasAir = useApp(({ doc }) => Boolean(doc.air?.density));
  return (
    <>
      <NamedPicker
        label="Made of"
        names={MATERIAL_NAMES}
        value={useApp(ballMaterial)}
        onChange={(name) => setBallMaterial(editor, name)}
      />
      <BallSlider of="mass" />
      <Toggle
        label="Mass from density"
        on={isWeighed}
        onChange={(on) => setMassFromDensity(editor, on)}
      />
      {isWeighed && <Density />}
      {SURFACE_KEYS.filter((key) => key in fields).map((key) => (
        <BallSlider key={key} of={key} />
      ))}
      {'inertia' in fields && <Inertia />}
      {hasAir && 'dragCoefficient' in fields && <BallSlider of="dragCoefficient" />}
    </>
  );
}

function WallMadeOf(): JSX.Element {
  return (
    <NamedPicker
      label="Built of"
      names={MATERIAL_NAMES}
      value={useApp(wallMaterial)}
      onChange={(name) => setWallMaterial(editor, name)}
    />
  );
}

export function WallMaterial(): JSX.Element {
  return (
    <>
      <WallMadeOf />
      <KindFields kind="walls" />
    </>
  );
}

export function NewWalls(): JSX.Element {
  const wall = useApp(({ toolDefaults }) => toolDefaults.wall);
  return (
    <>
      <WallMadeOf />
      {WALL_KEYS.map((key) => controlOf<WallStyle>(WALL_FIELDS, key)).map(({ field, get, set }) => (
        <Slider
          key={field.label}
          {...sliderOf(field)}
          value={get(wall)}
          onPreview={(value) => editor.setToolDefaults({ wall: set(wall, value) })}
        />
      ))}
    </>
  );
}
