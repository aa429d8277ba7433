import { useLayoutEffect, useRef } from 'preact/hooks';
import { chooseTool, editor, store } from '../app.ts';
import { isTyping } from '../focus.ts';

export function leaveStudio(): void {
  store.setState({ studio: null });
}

/**
 * For a mode that takes over the canvas. While it lasts a drag moves the view and Escape leaves;
 * afterwards the tool, the view and the focus are as they were.
 */
export function useBorrowedView(leave: () => void): void {
  const latest = useRef(leave);
  latest.current = leave;
  useLayoutEffect(() => {
    const { tool, opened, studio } = store.getState();
    const restoreView = editor.keepView();
    const focused = document.activeElement as HTMLElement | null;
    const root = document.documentElement;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || isTyping(event.target) || store.getState().dialog) return;
      event.preventDefault();
      latest.current();
    };
    chooseTool('hand');
    editor.select([]);
    root.dataset.studio = studio ?? '';
    addEventListener('keydown', onKey, true);
    return () => {
      const now = store.getState();
      removeEventListener('keydown', onKey, true);
      delete root.dataset.studio;
      if (now.tool === 'hand') chooseTool(tool);
      if (now.opened === opened) restoreView();
      focused?.focus();
    };
  }, []);
}
