import { cssColor, THEMES, type ThemeName } from '../render/theme.ts';
import { store } from './app.ts';

export const systemDark = matchMedia('(prefers-color-scheme: dark)');

export function currentTheme(): ThemeName {
  const { theme } = store.getState().preferences;
  if (theme === 'light' || theme === 'dark') return theme;
  return systemDark.matches ? 'dark' : 'light';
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
