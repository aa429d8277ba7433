import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { resolveColor, THEMES, type ThemeName } from '../../render/theme.ts';
import { cssColor } from '../../scene/color.ts';
import { useApp } from '../app.ts';
import { currentTheme, systemDark } from '../theme.ts';

export function useTheme(): ThemeName {
  const [, setSystemDark] = useState(false);
  useLayoutEffect(() => {
    const listener = ({ matches }: MediaQueryListEvent): void => setSystemDark(matches);
    setSystemDark(systemDark.matches);
    systemDark.addEventListener('change', listener);
    return () => systemDark.removeEventListener('change', listener);
  }, []);
  return useApp(currentTheme);
}

/** Text in the colour that its subject has in the drawing: a theme's, or `#rrggbb`. */
export function Tint(props: { of: string; children?: ComponentChildren }): JSX.Element {
  const color = cssColor(resolveColor(THEMES[useTheme()], props.of));
  return (
    <span class="tint" style={{ '--tint': color }}>
      {props.children}
    </span>
  );
}
