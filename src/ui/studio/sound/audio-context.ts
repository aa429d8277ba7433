/** Safari's way to say what a page's sound is for. */
type WithSession = Navigator & { audioSession?: { type: string } };

/**
 * A context that plays until `signal` ends it. Call this inside a click, or the browser keeps it
 * mute. Safari halts a context for a call, a locked screen or another app, and may then start it
 * only in a gesture, so every gesture tries.
 */
export function openAudio(signal: AbortSignal): AudioContext {
  const { audioSession } = navigator as WithSession;
  // Sound was asked for, and silent mode would swallow it without a word.
  if (audioSession) audioSession.type = 'playback';
  const context = new AudioContext({ latencyHint: 'interactive' });
  const wake = (): void => {
    // During a call it is refused, and the next gesture tries again.
    if (context.state !== 'running' && !document.hidden) context.resume().catch(() => {});
  };
  for (const type of ['touchend', 'pointerup', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, wake, { capture: true, signal });
  }
  signal.addEventListener('abort', () => context.close());
  wake();
  return context;
}
