import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { commonRules, previewRules, RULE_CHOICES } from '../../editor/rules.ts';
import { ACTIONS, type Rule } from '../../scene/rules.ts';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { ColorWell } from './Colors.tsx';
import { useSelected } from './Fields.tsx';
import { Picker } from './Picker.tsx';
import './Rules.css';

const FACTORS = {
  resize: { caption: 'Radius', label: 'Factor on the radius' },
  speed: { caption: 'Speed', label: 'Factor on the speed' },
  split: { caption: 'Split, radius', label: 'Factor on the radius of each half' },
};
const FIRST_COLOR = '#dd6420';

function changeRules(change: (rules: readonly Rule[]) => readonly Rule[]): void {
  previewRules(editor, change);
  editor.commit();
}

function RuleFields({ rule, index }: { rule: Rule; index: number }): JSX.Element {
  const set = (changed: Rule): void => changeRules((rules) => rules.with(index, changed));
  switch (rule.action) {
    case 'remove':
      return <div class="row">Remove the ball</div>;
    case 'break':
      return (
        <Row label="Break after">
          <NumberField
            label="Break after"
            unit="hits"
            value={rule.after}
            limits={ACTIONS.break.after.limits}
            whole
            onChange={(after) => set({ ...rule, after })}
          />
        </Row>
      );
    case 'recolor':
      return (
        <>
          <Choice
            label="Recolour"
            options={{ random: 'Random', fixed: 'To' }}
            value={rule.color ? 'fixed' : 'random'}
            onChange={(way) =>
              set({ action: 'recolor', ...(way === 'fixed' && { color: FIRST_COLOR }) })
            }
          />
          {rule.color && (
            <div class="colors rule-color" style={{ '--chosen': rule.color }}>
              <ColorWell
                label="New colour"
                value={rule.color}
                onPreview={(color) =>
                  previewRules(editor, (rules) => rules.with(index, { ...rule, color }))
                }
              />
            </div>
          )}
        </>
      );
    case 'resize':
    case 'speed':
    case 'split':
      return (
        <Row label={FACTORS[rule.action].caption}>
          <NumberField
            label={FACTORS[rule.action].label}
            prefix="×"
            digits={4}
            value={rule.factor}
            limits={ACTIONS[rule.action].factor.limits}
            onChange={(factor) => set({ ...rule, factor })}
          />
        </Row>
      );
    default:
      return <div class="row">{rule.action}</div>;
  }
}

/** The selected walls' rules, in the order in which they act. */
export function WallRules(): JSX.Element {
  const rules = commonRules(useSelected().walls);
  return (
    <>
      {rules?.map((rule, index) => (
        <div class="rule" key={`${index} ${rule.action}`}>
          <RuleFields rule={rule} index={index} />
          <Button
            label={`Delete rule ${index + 1}`}
            icon={X}
            onClick={() => changeRules((all) => all.toSpliced(index, 1))}
          />
        </div>
      ))}
      {!rules && (
        <div class="rule">
          <div class="row muted">These walls have different rules</div>
          <Button label="Delete their rules" icon={X} onClick={() => changeRules(() => [])} />
        </div>
      )}
      <div class="row">
        <Picker
          label="Add a rule"
          options={Object.keys(RULE_CHOICES)}
          onChange={(name) => changeRules((all) => [...all, RULE_CHOICES[name]])}
        />
      </div>
    </>
  );
}
