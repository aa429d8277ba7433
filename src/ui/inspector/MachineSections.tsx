import type { JSX } from 'preact';
import { DRAIN_ROWS, EMITTER_ROWS } from '../../editor/machine-quantities.ts';
import { Quantities, useSelected } from './Quantities.tsx';

export function EmitterFields(): JSX.Element {
  return <Quantities kind="emitters" objects={useSelected().emitters ?? []} rows={EMITTER_ROWS} />;
}

export function DrainFields(): JSX.Element {
  return <Quantities kind="drains" objects={useSelected().drains ?? []} rows={DRAIN_ROWS} />;
}
