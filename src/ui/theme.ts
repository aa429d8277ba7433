import { cssColor, THEMES, type ThemeName } from '../render/theme.ts';
import { store } from './app.ts';

export const systemDark = matchMedia('(prefers-color-scheme: dark)');

// Remembered, since Chromium drops the change event of a query that is read on every frame.
let isSystemDark = systemDark.matches;
systemDark.addEventListener('change', ({ matches }) => {
  isSystemDark = matches;
});

export function currentTheme(): ThemeName {
  const { theme } = store.getState().preferences;
  if (theme === 'light' || theme === 'dark') return theme;
  return isSystemDark ? 'dark' : 'light';
}

/** The controls take their main colours from the canvas's theme, so that the two cannot drift. */
export function followTheme(): void {
  const root = document.documentElement;
  const apply = (): void => {
    const theme = currentTheme();
    if (root.dataset.theme === theme) return;
    root.dataset.theme = theme;
    for (const name of ['paper', 'ink', 'accent', 'danger'] as const) {
      root.style.setProperty(`--${name}`, cssColor(THEMES[theme][name]));
    }
  };
  apply();
  store.subscribe(apply);
  systemDark.addEventListener('change', apply);
}
