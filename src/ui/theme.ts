import type { ThemeName } from '../render/theme.ts';
import { store } from './app.ts';
import { applyPalette } from './palette.ts';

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

export function followTheme(): void {
  const apply = (): void => applyPalette(currentTheme());
  apply();
  store.subscribe(apply);
  systemDark.addEventListener('change', apply);
}
