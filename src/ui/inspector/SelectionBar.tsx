import { LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { isLocked } from '../../editor/actions.ts';
import { counted } from '../../editor/numbers.ts';
import { reshapable } from '../../editor/tools/controls.ts';
import { useApp } from '../app.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useSelected } from './Quantities.tsx';
import './SelectionBar.css';

export function SelectionBar(): JSX.Element {
  const objects = useSelected();
  const reshaping = useApp((state) => state.reshaping);
  const { walls, balls, notes, emitters = [], drains = [] } = objects;
  const counts = { wall: walls, ball: balls, note: notes, emitter: emitters, drain: drains };
  const summary = Object.entries(counts)
    .filter(([, { length }]) => length > 0)
    .map(([noun, { length }]) => counted(length, noun))
    .join(', ');
  return (
    <div class="selection-bar bar">
      <output aria-label="Selection">{summary}</output>
      {reshapable(objects) && <CommandButton name="reshape" pressed={reshaping} />}
      <CommandButton name="duplicate" />
      <CommandButton name="lock" {...(isLocked(objects) && { label: 'Unlock', icon: LockOpen })} />
      <CommandButton name="delete" />
    </div>
  );
}
