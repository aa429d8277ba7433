import { THEMES, type ThemeName } from '../render/theme.ts';
import { cssColor } from '../scene/color.ts';

/** The controls take their main colours from the canvas's theme, so that the two cannot drift. */
export function applyPalette(theme: ThemeName): void {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  for (const name of ['paper', 'ink', 'accent', 'danger'] as const) {
    root.style.setProperty(`--${name}`, cssColor(THEMES[theme][name]));
  }
  // The title bar of an installed app, and of a phone's browser.
  const bar = document.querySelector('meta[name=theme-color]');
  bar?.setAttribute('content', cssColor(THEMES[theme].paper));
}
