import { SceneError } from '../scene/error.ts';
import { tell } from '../store/state.ts';
import { store } from './app.ts';

/** Runs something for the user. If it fails they are told why, after `context` if there is one. */
export async function attempt(action: () => unknown, context = ''): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const text = error instanceof SceneError ? reason : `That did not work: ${reason}`;
    const line = context ? `${context}: ${text}` : text[0].toUpperCase() + text.slice(1);
    tell(store, line, 'problem');
    return false;
  }
}
