import type { JSX } from 'preact';
import { centerOf } from '../../editor/box.ts';
import { withOptional } from '../../editor/objects.ts';
import { namedColors } from '../../editor/rule-choices.ts';
import { type Field, stored } from '../../scene/description/fields.ts';
import { ACTIONS, CONDITIONS, type PairRule, type Rule } from '../../scene/rules.ts';
import { editor, useApp } from '../app.ts';
import { NumberField, type NumberFieldProps } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { ColorWell, SWATCHES } from './Colors.tsx';
import { Picker } from './Picker.tsx';

export type AnyRule = Rule | PairRule;

export interface RuleProps<R extends AnyRule = AnyRule> {
  readonly rule: R;
  /** Shows the changed rule at once. It is kept when the editor next commits. False if it is refused. */
  readonly preview: (rule: AnyRule) => boolean;
}

function enter({ rule, preview }: RuleProps, key: string, value: unknown): boolean {
  const isTaken = preview(withOptional(rule as Record<string, unknown>, key, value) as AnyRule);
  editor.commit();
  return isTaken;
}

type NumberProps = RuleProps &
  Pick<NumberFieldProps, 'label' | 'prefix' | 'unit'> & { caption: string; name: string };

function NumberRow({ rule, preview, caption, name, ...look }: NumberProps): JSX.Element {
  const field: Field = Reflect.get({ ...ACTIONS[rule.action], ...CONDITIONS }, name);
  return (
    <Row label={caption}>
      <NumberField
        unit={field.unit}
        {...look}
        value={Reflect.get(rule, name) ?? field.default}
        limits={field.limits}
        whole={field.whole}
        digits={field.whole ? 10 : 4}
        onChange={(value) => enter({ rule, preview }, name, stored(field, value))}
      />
    </Row>
  );
}

type ColorProps = RuleProps & { name: string; caption: string; label: string; none: string };

/** A rule must name a ball's very colour, so the scene's own are listed. */
function ColorRow({ rule, preview, name, caption, label, none }: ColorProps): JSX.Element {
  const value: string | undefined = Reflect.get(rule, name);
  const colors = namedColors(
    useApp(({ doc }) => doc),
    value,
    SWATCHES,
  );
  return (
    <Row label={caption}>
      <Picker
        label={label}
        options={[none, ...colors.keys()]}
        value={[...colors].find(([, color]) => color === value)?.[0] ?? none}
        onChange={(chosen) => enter({ rule, preview }, name, colors.get(chosen))}
      />
      {value && (
        <div class="colors rule-color" style={{ '--chosen': value }}>
          <ColorWell
            label={`${label}, exactly`}
            value={value}
            onPreview={(color) => preview({ ...rule, [name]: color })}
          />
        </div>
      )}
    </Row>
  );
}

function SpawnPlace(props: RuleProps<Extract<Rule, { action: 'spawn' }>>): JSX.Element {
  const { position } = props.rule;
  const middle = (): number[] => centerOf(editor.visible).map((part) => Number(part.toFixed(1)));
  return (
    <>
      <Toggle
        label="At a set place"
        on={Boolean(position)}
        onChange={(on) => enter(props, 'position', on ? middle() : undefined)}
      />
      {position && (
        <Row label="Place">
          {['x', 'y'].map((axis, at) => (
            <NumberField
              key={axis}
              label={`Spawn at ${axis}`}
              prefix={axis}
              unit="m"
              value={position[at]}
              limits={ACTIONS.spawn.position.limits}
              onChange={(value) => enter(props, 'position', position.with(at, value))}
            />
          ))}
        </Row>
      )}
    </>
  );
}

const PLAIN = { remove: 'Remove the ball', freeze: 'Freeze the ball', finish: 'The ball wins' };
const FACTORS = {
  resize: { caption: 'Radius', label: 'Factor on the radius' },
  speed: { caption: 'Speed', label: 'Factor on the speed' },
  split: { caption: 'Split, radius', label: 'Factor on the radius of each half' },
  resizeWall: { caption: 'Wall size', label: 'Factor on the size of the wall' },
};

/** The one line that says what a rule does. */
export function RuleHeadline(props: RuleProps): JSX.Element {
  const { rule } = props;
  switch (rule.action) {
    case 'remove':
    case 'freeze':
    case 'finish':
      return <div class="row">{PLAIN[rule.action]}</div>;
    case 'break':
      return <NumberRow {...props} name="after" caption="Break after" label="Break after" />;
    case 'recolor':
      return (
        <ColorRow {...props} name="color" caption="Recolour" label="New colour" none="Random" />
      );
    case 'recolorWall':
      return (
        <ColorRow
          {...props}
          name="color"
          caption="Wall colour"
          label="New colour of the wall"
          none="The ball’s"
        />
      );
    case 'spawn':
      return (
        <NumberRow
          {...props}
          name="count"
          caption="Spawn"
          label="Balls to spawn"
          prefix="×"
          unit={undefined}
        />
      );
    case 'count':
      return (
        <Row label="Count">
          <div class="number-field notes-field">
            <TextBox
              label="Counter"
              text={rule.counter}
              onEnter={(name) => enter(props, 'counter', name.trim())}
            />
          </div>
        </Row>
      );
    default:
      return <NumberRow {...props} {...FACTORS[rule.action]} name="factor" prefix="×" />;
  }
}

/** Its further values, and when it acts. */
export function RuleOptions({
  isOfPairs,
  ...props
}: RuleProps & { isOfPairs?: boolean }): JSX.Element {
  const { rule } = props;
  return (
    <>
      {rule.action === 'count' && (
        <NumberRow {...props} name="by" caption="Add" label="Points to add" />
      )}
      {rule.action === 'spawn' && (
        <>
          <NumberRow {...props} name="speed" caption="Speed" label="Speed of the new balls" />
          <SpawnPlace {...props} rule={rule} />
        </>
      )}
      {rule.action === 'resizeWall' && (
        <>
          <Toggle
            label="Stop at a size"
            on={rule.limit !== undefined}
            onChange={(on) => enter(props, 'limit', on ? 1 : undefined)}
          />
          {rule.limit !== undefined && (
            <NumberRow {...props} name="limit" caption="Radius" label="Last radius of the wall" />
          )}
        </>
      )}
      <ColorRow {...props} name="only" caption="Only" label="Only balls of" none="Any colour" />
      {isOfPairs && (
        <ColorRow
          {...props}
          name="other"
          caption="Against"
          label="Only against balls of"
          none="Any colour"
        />
      )}
      <NumberRow {...props} name="every" caption="Once in" label="Once in" />
    </>
  );
}
