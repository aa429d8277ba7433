import type { JSX } from 'preact';
import type { Followed } from '../../../replay/rows.ts';
import { COMPONENTS, MOST_FOLLOWED } from '../../../scene/lesson.ts';
import { switched } from '../../../store/lab.ts';
import { editor, useApp } from '../../app.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Chips } from '../Chips.tsx';
import { FollowNewest } from '../FollowNewest.tsx';
import { followedBalls, lab, useLab } from '../lab.ts';
import { useTheme } from '../Tint.tsx';
import { PLOT_KINDS } from './plots.ts';
import { subjectsOf } from './subjects.ts';

/** With more balls than this, they are chosen by selecting them. */
const MOST_LISTED = 8;

function follow(followed: readonly Followed[], id: number, on: boolean): void {
  const wanted = switched(followed, id, on);
  const balls = editor.doc.balls.map((ball) => ball.id).filter((each) => wanted.includes(each));
  if (balls.length > MOST_FOLLOWED)
    editor.say(`Up to ${MOST_FOLLOWED} balls can be followed at once.`);
  else if (balls.length > 0) lab.setState({ balls, ...(balls.length === 1 && { ball: balls[0] }) });
}

/** Which balls the plots and the table are of, and along which axes. */
export function Following(): JSX.Element {
  const doc = useApp((state) => state.doc);
  const state = useLab((all) => all);
  const theme = useTheme();
  const { components, plots } = state;
  const followed = followedBalls(doc, state);
  const isListed = doc.balls.length > 1 && doc.balls.length <= MOST_LISTED;
  const listed = isListed ? doc.balls.map(({ id }) => id) : [];
  const hasComponents = plots.some(
    (plot) => plot !== 'bars' && plot !== 'table' && PLOT_KINDS[plot].tracked?.length === 2,
  );
  return (
    <section>
      {isListed ? (
        <Chips
          label="Balls to follow"
          options={Object.fromEntries(
            subjectsOf(doc, listed, theme).map(({ ball, name }) => [ball, name]),
          )}
          on={followed.map(String)}
          onSwitch={(id, on) => follow(followed, Number(id), on)}
        />
      ) : (
        <div class="lab-line">
          <p class="aside">
            {followed[0] === 'oldest'
              ? 'Of the ringed ball, which is the oldest in the run.'
              : `A ring marks each ball that is measured. Select up to ${MOST_FOLLOWED} to follow them.`}
          </p>
          <FollowNewest />
        </div>
      )}
      {hasComponents && (
        <Choice
          label="Along"
          options={{ x: 'x', y: 'y', both: 'Both' }}
          value={components.length > 1 ? 'both' : components[0]}
          onChange={(axis) => lab.setState({ components: axis === 'both' ? COMPONENTS : [axis] })}
        />
      )}
    </section>
  );
}
