import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { State } from '../../store/state.ts';
import { interrupt, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { TOOL_BUTTONS } from '../tools.ts';
import './Hint.css';

function hintOf({ tool, preferences, selection, noteDraft, past, doc }: State): string | null {
  if (past) return 'Before later edits. An edit here brings them all in.';
  // A lesson says for itself what to try.
  if (doc.lesson?.try && (tool === 'wall' || tool === 'select')) return null;
  const learnt = (tool === 'wall' && preferences.hasDrawn) || selection.size > 0 || noteDraft;
  return learnt ? null : TOOL_BUTTONS[tool].hint;
}

export function Hint(): JSX.Element | null {
  const hint = useApp(hintOf);
  const unfinished = useApp((state) => state.toolUnfinished);
  if (!unfinished) return hint ? <p class="hint">{hint}</p> : null;
  return (
    <div class="hint hint-with-button">
      Press to add corners
      <Button label="Done" icon={Check} look="text" onClick={interrupt} />
    </div>
  );
}
