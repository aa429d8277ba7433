import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { countOf } from '../../editor/objects.ts';
import type { State } from '../../store/state.ts';
import { interrupt, store, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { TOOL_BUTTONS } from '../tools.ts';
import './Hint.css';

/** The tools that have done their work in this visit, and so need no more explaining. */
const used = new Set<State['tool']>();
store.subscribe(({ tool, selection, doc, opened }, before) => {
  const hasDrawn = countOf(doc) !== countOf(before.doc) && opened === before.opened;
  if (tool === 'select' ? selection.size > 0 : hasDrawn) used.add(tool);
});

function hintOf({ tool, preferences, selection, noteDraft, past, doc }: State): string | null {
  if (past) return 'Before later edits. An edit here brings them all in.';
  // A lesson says for itself what to try.
  if (doc.lesson?.try && (tool === 'wall' || tool === 'select')) return null;
  const learnt = (tool === 'wall' && preferences.hasDrawn) || used.has(tool);
  return learnt || selection.size > 0 || noteDraft ? null : TOOL_BUTTONS[tool].hint;
}

export function Hint(): JSX.Element | null {
  const hint = useApp(hintOf);
  const unfinished = useApp((state) => state.toolUnfinished);
  const reshaping = useApp((state) => state.reshaping);
  if (reshaping) return <p class="hint">Drag a point to reshape the wall</p>;
  if (!unfinished) return hint ? <p class="hint">{hint}</p> : null;
  return (
    <div class="hint hint-with-button">
      Press to add corners
      <Button label="Done" icon={Check} look="text" onClick={interrupt} />
    </div>
  );
}
