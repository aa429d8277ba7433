import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ToolName } from '../../editor/tools/index.ts';
import { chooseTool, useApp } from '../app.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { TOOL_BUTTONS, TOOL_NAMES } from '../tools.ts';
import { usePopup } from './use-popup.ts';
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
  const { holder, open, setOpen, close } = usePopup();
  return (
    <div class={`more-tools${extra ? ' in-hand' : ''}`} ref={holder}>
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
