/* Reads a file, and asks the user about a table of plain points. */

import { createStore } from 'zustand/vanilla';
import type { PointsChoice, PointsOffer, PointsQuestion } from '../../formats/question.ts';
import type { ReadResult } from '../../formats/read.ts';
import { store } from '../app.ts';
import { read } from './reading.ts';

interface Asking extends PointsOffer {
  /** Such as a file's name. */
  readonly what: string;
  readonly answer: (choice: PointsChoice) => void;
}

/** What the open dialog asks. */
export const asking = createStore<Asking | null>(() => null);

function isQuestion(error: unknown): error is PointsQuestion {
  // It comes from a worker, without its class.
  return error instanceof Error && 'offer' in error;
}

/** Null if the dialog is closed without an answer. */
function ask(offer: PointsOffer, what: string): Promise<PointsChoice | null> {
  return new Promise<PointsChoice | null>((answer) => {
    // A question that is still open is withdrawn.
    store.setState({ dialog: null });
    asking.setState({ ...offer, what, answer }, true);
    store.setState({ dialog: 'points' });
    const stop = store.subscribe(({ dialog }) => {
      if (dialog === 'points') return;
      stop();
      asking.setState(null, true);
      answer(null);
    });
  });
}

/** Null if the user cancels it. */
export async function readAsking(content: Blob | string, name: string): Promise<ReadResult | null> {
  const what = name || 'the text';
  try {
    return await read({ type: 'file', content, name }, what);
  } catch (error) {
    if (!isQuestion(error)) throw error;
    const choice = await ask(error.offer, what);
    return choice && read({ type: 'file', content, name, choice }, what);
  }
}
