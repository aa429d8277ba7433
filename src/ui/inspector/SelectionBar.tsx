import { LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { isLocked } from '../../editor/actions.ts';
import { counted } from '../../editor/numbers.ts';
import { listIn } from '../../editor/objects.ts';
import { reshapable } from '../../editor/tools/controls.ts';
import { KIND_NAMES, KINDS } from '../../scene/kinds/index.ts';
import { useApp } from '../app.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useSelected } from './Fields.tsx';
import { useGone } from './use-gone.ts';
import './SelectionBar.css';

export function SelectionBar(): JSX.Element {
  const objects = useSelected();
  const reshaping = useApp((state) => state.reshaping);
  const gone = useGone(objects.balls);
  const summary = KIND_NAMES.filter((kind) => listIn(objects, kind).length > 0)
    .map(
      (kind) =>
        counted(listIn(objects, kind).length, KINDS[kind].noun) + (kind === 'balls' ? gone : ''),
    )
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
