import { Check, EqualNot, Hourglass, Minus, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Outcome } from '../../measure/trial.ts';
import type { Frame } from '../../worker/frame.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useFrame } from '../use-frame.ts';
import { measuredText, predictedText, remarkOn, spanText } from './outcome-text.ts';
import { Reading } from './Reading.tsx';
import './Predictions.css';

const VERDICTS = {
  waiting: { Icon: Hourglass, word: 'Still measuring' },
  agrees: { Icon: Check, word: 'Agrees' },
  differs: { Icon: EqualNot, word: 'Differs' },
  void: { Icon: Minus, word: 'No longer applies' },
  interrupted: { Icon: RotateCcw, word: 'Needs a run from the start' },
};

function outcomesOf(frame: Frame | null): readonly Outcome[] {
  return frame?.outcomes ?? [];
}

function OutcomeRows({ outcome }: { outcome: Outcome }): JSX.Element {
  const { prediction, verdict } = outcome;
  const { Icon, word } = VERDICTS[verdict];
  const [span, remark] = [spanText(outcome), remarkOn(outcome)];
  return (
    <tbody class={`outcome outcome-${verdict}`}>
      <tr>
        <th scope="row">
          {prediction.label}
          {prediction.formula && verdict !== 'void' && (
            <small class="formula">{prediction.formula}</small>
          )}
        </th>
        <td>{verdict === 'void' ? <s>{predictedText(outcome)}</s> : predictedText(outcome)}</td>
        <td>
          <Reading label={`Measured: ${prediction.label}`}>{measuredText(outcome)}</Reading>
          {span && <small>{span}</small>}
        </td>
        <td class="verdict" title={word}>
          <Icon size={14} role="img" aria-label={word} aria-hidden={false} />
        </td>
      </tr>
      {remark && (
        <tr class="remark">
          <td colSpan={4}>{remark}</td>
        </tr>
      )}
    </tbody>
  );
}

function noticeOn(outcomes: readonly Outcome[]): string | null {
  const voided = outcomes.filter(({ verdict }) => verdict === 'void').length;
  if (voided === 0) {
    return outcomes.some(({ needsRestart }) => needsRestart) ? 'The scene changed mid-run.' : null;
  }
  const which = voided === outcomes.length ? 'what was predicted' : 'what is struck out';
  return `The scene has changed, so ${which} no longer applies.`;
}

export function Predictions(): JSX.Element | null {
  const outcomes = useFrame(outcomesOf);
  if (outcomes.length === 0) return null;
  const notice = noticeOn(outcomes);
  return (
    <section class="predictions">
      <table class="lab-table" aria-label="Predictions">
        <thead>
          <tr>
            <td />
            <th scope="col">Predicted</th>
            <th scope="col">Measured</th>
            <td />
          </tr>
        </thead>
        {outcomes.map((outcome, index) => (
          <OutcomeRows key={index} outcome={outcome} />
        ))}
      </table>
      {notice && (
        <div class="lab-line">
          <p class="aside">{notice}</p>
          {outcomes.some(({ needsRestart }) => needsRestart) && (
            <CommandButton name="reset" label="Measure anew" look="text" />
          )}
        </div>
      )}
    </section>
  );
}
