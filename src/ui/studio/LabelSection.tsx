import { ImageOff, ImagePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withSelectionChanged } from '../../editor/actions.ts';
import { withOptional } from '../../editor/objects.ts';
import { commonValue } from '../../editor/quantities.ts';
import { imageOf, loadImages } from '../../render/images.ts';
import type { DocBall } from '../../scene/doc.ts';
import { LABEL_LIMITS } from '../../scene/label.ts';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { useSelected } from '../inspector/Fields.tsx';
import { setPicture } from './pictures.ts';

function setLabel(text: string): boolean {
  const ball = (one: DocBall): DocBall => withOptional(one, 'label', text.trim() || undefined);
  return editor.commit(withSelectionChanged(editor, { ball }));
}

function useIsUnreadable(ball: DocBall | undefined): boolean {
  const [unreadable, setUnreadable] = useState<string>();
  const url = ball?.picture;
  useEffect(() => {
    if (url) loadImages([ball]).then(() => imageOf(url) || setUnreadable(url));
  }, [url]);
  return url !== undefined && url === unreadable;
}

export function LabelSection(): JSX.Element {
  const { balls } = useSelected();
  const label = commonValue(balls, (ball) => ball.label ?? '');
  const pictured = balls.find(({ picture }) => picture);
  const isUnreadable = useIsUnreadable(pictured);
  return (
    <>
      <div class="row">
        <div class="number-field notes-field">
          <TextBox
            label="Label"
            text={label ?? ''}
            placeholder={label === null ? 'Mixed' : 'A name or an emoji'}
            maxLength={LABEL_LIMITS.label}
            onEnter={setLabel}
          />
        </div>
        <FileButton
          label="Choose a picture"
          icon={ImagePlus}
          accept="image/png,image/jpeg,image/webp,image/gif"
          onFile={(file) => setPicture(editor.selection, file)}
        />
        {pictured && (
          <Button
            label="Remove the picture"
            icon={ImageOff}
            onClick={() => setPicture(editor.selection)}
          />
        )}
      </div>
      {isUnreadable && <p class="muted">This picture is damaged, and cannot be shown.</p>}
    </>
  );
}
