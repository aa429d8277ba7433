import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import './LessonCard.css';

export function LessonCard(): JSX.Element | null {
  const name = useApp(({ doc }) => doc.name);
  const lesson = useApp(({ doc }) => doc.lesson);
  if (!lesson?.note && !lesson?.try) return null;
  return (
    <details class="lesson" open>
      <summary>{name ?? 'About this scene'}</summary>
      {lesson.note && <p>{lesson.note}</p>}
      {lesson.try && (
        <p>
          <strong>Try</strong> {lesson.try}
        </p>
      )}
    </details>
  );
}
