import { Check, EqualNot, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { clamp } from '../../geometry/vec.ts';
import type { Outcome } from '../../measure/trial.ts';
import type { Prediction } from '../../scene/lesson.ts';
import type { Frame } from '../../worker/frame.ts';
import { useApp } from '../app.ts';
import { useFrame } from '../use-frame.ts';
import { figure, withUnit } from './figures.ts';
import { Reading } from './Reading.tsx';
import './LessonCard.css';

const SIGNS = { about: '', below: '≤\u00a0', above: '≥\u00a0' };

const VERDICTS = {
  waiting: { Icon: Hourglass, word: 'Still measuring' },
  agrees: { Icon: Check, word: 'Agrees' },
  differs: { Icon: EqualNot, word: 'Differs' },
};

function outcomesOf(frame: Frame | null): readonly Outcome[] {
  return frame?.outcomes ?? [];
}

/** Enough to show a difference of the tolerance's size. */
function digitsFor({ value, tolerance, relation }: Prediction): number {
  if (relation !== 'about') return 3;
  const place = (size: number): number => Math.floor(Math.log10(Math.abs(size)));
  return clamp(place(value) - place(tolerance) + 1 || 0, 3, 6);
}

function OutcomeRow({ prediction, unit, value, verdict }: Outcome): JSX.Element {
  const { label, formula, relation } = prediction;
  const { Icon, word } = VERDICTS[verdict];
  const digits = digitsFor(prediction);
  return (
    <tr>
      <th scope="row">
        {label}
        {formula && <small>{formula}</small>}
      </th>
      <td>{withUnit(SIGNS[relation] + figure(prediction.value, digits), unit)}</td>
      <td>
        <Reading label={`Measured: ${label}`}>
          {value === null ? '–' : withUnit(figure(value, digits), unit)}
        </Reading>
      </td>
      <td class={`verdict verdict-${verdict}`} title={word}>
        <Icon size={14} role="img" aria-label={word} aria-hidden={false} />
      </td>
    </tr>
  );
}

function Outcomes(): JSX.Element | null {
  const outcomes = useFrame(outcomesOf);
  const isEdited = useApp(({ history }) => history.past.length > 0);
  if (outcomes.length === 0) return null;
  return (
    <>
      <table class="lab-table outcomes" aria-label="Predictions">
        <thead>
          <tr>
            <td />
            <th scope="col">Predicted</th>
            <th scope="col">Measured</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {outcomes.map((outcome) => (
            <OutcomeRow key={outcome.prediction.label} {...outcome} />
          ))}
        </tbody>
      </table>
      {isEdited && (
        <p class="aside">Predicted for the scene as it opened; measured since your last edit.</p>
      )}
    </>
  );
}

export function LessonCard(): JSX.Element | null {
  const name = useApp(({ doc }) => doc.name);
  const lesson = useApp(({ doc }) => doc.lesson);
  if (!lesson?.note && !lesson?.try && !lesson?.predictions?.length) return null;
  return (
    <details class="lesson" open>
      <summary>{name ?? 'About this scene'}</summary>
      {lesson.note && <p>{lesson.note}</p>}
      {lesson.try && (
        <p>
          <strong>Try</strong> {lesson.try}
        </p>
      )}
      <Outcomes />
    </details>
  );
}
