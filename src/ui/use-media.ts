import { useLayoutEffect, useState } from 'preact/hooks';

// The style sheets change at the same sizes.
export const PHONE = '(max-width: 660px), (max-height: 480px)';
/** A phone held upright, with room for eight buttons in a row. */
export const NARROW = '(max-width: 559px)';

/** Whether a CSS media query holds. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = (): void => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}
