import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ToolName } from '../../editor/tools/index.ts';
import { chooseTool, useApp } from '../app.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { TOOL_BUTTONS, TOOL_NAMES } from '../tools.ts';
import './Toolbar.css';

function ToolButton(props: {
  name: ToolName;
  look?: ButtonProps['look'];
  after?: () => void;
}): JSX.Element {
  const { name, look, after } = props;
  const { label, icon, key } = TOOL_BUTTONS[name];
  const pressed = useApp((state) => state.tool === name);
  const choose = (): void => {
    chooseTool(name);
    after?.();
  };
  return (
    <Button label={label} icon={icon} chord={key} look={look} pressed={pressed} onClick={choose} />
  );
}

/** The tools that a newcomer can do without. Its button takes on the one that is in hand. */
function MoreTools(): JSX.Element {
  const { extra, icon } = useApp((state) => TOOL_BUTTONS[state.tool]);
  const [open, setOpen] = useState(false);
  const more = useRef<HTMLDivElement>(null);

  function close(): void {
    more.current?.querySelector('button')?.focus();
    setOpen(false);
  }

  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onElsewhere = ({ target }: Event): void => {
      if (!more.current?.contains(target as Node)) setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      close();
    };
    addEventListener('pointerdown', onElsewhere, options);
    addEventListener('focusin', onElsewhere, options);
    addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [open]);

  return (
    <div class={`more-tools${extra ? ' in-hand' : ''}`} ref={more}>
      <Button
        label="More tools"
        icon={extra ? icon : Ellipsis}
        expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div class="more-tools-panel island">
          {TOOL_NAMES.filter((name) => TOOL_BUTTONS[name].extra).map((name) => (
            <ToolButton key={name} name={name} look="row" after={close} />
          ))}
        </div>
      )}
    </div>
  );
}

export function Toolbar(): JSX.Element {
  return (
    <fieldset class="toolbar island bar" aria-label="Tools">
      {TOOL_NAMES.filter((name) => !TOOL_BUTTONS[name].extra).map((name) => (
        <ToolButton key={name} name={name} />
      ))}
      <MoreTools />
    </fieldset>
  );
}
