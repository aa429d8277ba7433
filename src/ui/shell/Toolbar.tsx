import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ToolName } from '../../editor/tools/index.ts';
import { chooseTool, useApp } from '../app.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { closePopup, Popup } from '../controls/Popup.tsx';
import { TOOL_BUTTONS, TOOL_NAMES } from '../tools.ts';
import { NARROW, useMedia } from '../use-media.ts';
import './Toolbar.css';

function ToolButton({ name, look }: { name: ToolName; look?: ButtonProps['look'] }): JSX.Element {
  const { label, icon, key } = TOOL_BUTTONS[name];
  const pressed = useApp((state) => state.tool === name);
  const choose = (): void => {
    chooseTool(name);
    closePopup();
  };
  return (
    <Button label={label} icon={icon} chord={key} look={look} pressed={pressed} onClick={choose} />
  );
}

/** The tools that a newcomer can do without. Its button takes on the one that is in hand. */
function MoreTools({ names }: { names: readonly ToolName[] }): JSX.Element {
  const tool = useApp((state) => state.tool);
  const isInHand = names.includes(tool);
  return (
    <div class={`more-tools${isInHand ? ' in-hand' : ''}`}>
      <Popup
        class="more-tools-panel"
        label="More tools"
        icon={isInHand ? TOOL_BUTTONS[tool].icon : Ellipsis}
      >
        {names.map((name) => (
          <ToolButton key={name} name={name} look="row" />
        ))}
      </Popup>
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const isNarrow = useMedia(NARROW);
  const isInBar = (name: ToolName): boolean => {
    const { rank } = TOOL_BUTTONS[name];
    return rank === 'first' || (rank === 'usual' && !isNarrow);
  };
  return (
    <fieldset class="toolbar island bar" aria-label="Tools">
      {TOOL_NAMES.filter(isInBar).map((name) => (
        <ToolButton key={name} name={name} />
      ))}
      <MoreTools names={TOOL_NAMES.filter((name) => !isInBar(name))} />
    </fieldset>
  );
}
