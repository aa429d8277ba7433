import type { ThemeColor } from '../geometry/shapes.ts';
import { colorNumber, isDark } from '../scene/color.ts';
import type { Id } from '../scene/doc.ts';

export type ThemeName = 'light' | 'dark';

/** As a constant, it spares a division for every ball of every picture. */
const HUES = 6;

/** Colours as 0xrrggbb. */
export interface Theme extends Readonly<Record<ThemeColor, number>> {
  /** For balls without a colour of their own. */
  readonly balls: readonly number[] & { readonly length: typeof HUES };
}

function withPalette(colors: Record<ThemeColor, number>): Theme {
  const { blue, orange, green, pink, sky, yellow } = colors;
  return { ...colors, balls: [blue, orange, green, yellow, pink, sky] as const };
}

// The six hues follow Okabe and Ito's set, which stays distinct under colour blindness.
export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: withPalette({
    paper: 0xfaf9f6,
    ink: 0x2a2f3a,
    muted: 0x6b7280,
    accent: 0x4f5bd5,
    danger: 0xd1344b,
    blue: 0x1478b8,
    orange: 0xdd6420,
    green: 0x12a17b,
    pink: 0xcf7aa9,
    sky: 0x5ab4e8,
    yellow: 0xeba91c,
  }),
  dark: withPalette({
    paper: 0x14171d,
    ink: 0xdde2ec,
    muted: 0x8d96a8,
    accent: 0x8f9bff,
    danger: 0xff7585,
    blue: 0x3690d6,
    orange: 0xee7636,
    green: 0x25b890,
    pink: 0xdf8fbc,
    sky: 0x83ccf5,
    yellow: 0xf4c145,
  }),
};

const backdrops = new Map<string, Theme>();
const REMEMBERED_BACKDROPS = 16;

/** A scene's own background brings the theme that reads on it, whichever the page has. */
export function themeFor(name: ThemeName, background: string | undefined): Theme {
  if (!background) return THEMES[name];
  const base = THEMES[isDark(colorNumber(background)) ? 'dark' : 'light'];
  const theme = backdrops.get(background) ?? { ...base, paper: resolveColor(base, background) };
  if (backdrops.size >= REMEMBERED_BACKDROPS) backdrops.clear();
  backdrops.set(background, theme);
  return theme;
}

/** `own` is the ball's own colour, or −1 where the theme chooses. */
export function ballColor(theme: Theme, id: Id, own = -1): number {
  return own < 0 ? theme.balls[id % HUES] : own;
}

/** Reads `#rrggbb` or the name of a theme colour. */
export function resolveColor(theme: Theme, color: string): number {
  return color.startsWith('#') ? colorNumber(color) : theme[color as ThemeColor];
}

/** The colour that lies `share` of the way from one to the other. */
export function mixColors(from: number, to: number, share: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
