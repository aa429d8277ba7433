import { byId } from '../../../editor/objects.ts';
import { ballColor, THEMES, type ThemeName } from '../../../render/theme.ts';
import type { Followed } from '../../../replay/rows.ts';
import { cssColor } from '../../../scene/color.ts';
import type { Doc } from '../../../scene/doc.ts';
import { oneLine } from '../../../scene/label.ts';

const LONGEST_NAME = 16;

/** A followed ball, as plots and tables call it. */
export interface Subject {
  readonly ball: Followed;
  readonly name: string;
  readonly color: `#${string}`;
}

/** Each has its label or its number, and its own colour unless two would then be alike. */
export function subjectsOf(doc: Doc, balls: readonly Followed[], themeName: ThemeName): Subject[] {
  const theme = THEMES[themeName];
  const own = balls.map((ball) => {
    const found = ball === 'oldest' ? undefined : byId(doc.balls).get(ball);
    const number = found ? `Ball ${doc.balls.indexOf(found)}` : 'Ball';
    const label = [...oneLine(found?.label ?? '')].slice(0, LONGEST_NAME).join('');
    return {
      ball,
      number,
      label,
      color: found?.color ?? cssColor(ballColor(theme, found?.id ?? 0)),
    };
  });
  const areAlike = new Set(own.map(({ color }) => color)).size < own.length;
  return own.map(({ ball, number, label, color }, place) => ({
    ball,
    name: label && own.filter((other) => other.label === label).length === 1 ? label : number,
    color: (areAlike ? cssColor(ballColor(theme, place)) : color) as Subject['color'],
  }));
}
