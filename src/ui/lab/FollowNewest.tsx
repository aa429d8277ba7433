import type { JSX } from 'preact';
import { sim, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { lab } from './lab.ts';

function followNewest(): void {
  const balls = sim.frame?.balls;
  if (balls?.count) lab.setState({ ball: balls.id[balls.count - 1], balls: [] });
}

/** A ball that an emitter made is no part of the drawing, and so cannot be selected. */
export function FollowNewest(): JSX.Element | null {
  const hasEmitters = useApp(({ doc }) => Boolean(doc.emitters?.length));
  return hasEmitters ? (
    <Button label="Follow the newest" look="text" onClick={followNewest} />
  ) : null;
}
