import type { JSX } from 'preact';
import { chooseTool, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { TOOL_BUTTONS, TOOL_NAMES } from '../tools.ts';
import './Toolbar.css';

export function Toolbar(): JSX.Element {
  const tool = useApp((state) => state.tool);
  return (
    <fieldset class="toolbar island bar" aria-label="Tools">
      {TOOL_NAMES.map((name) => {
        const { label, icon, key } = TOOL_BUTTONS[name];
        return (
          <Button
            key={name}
            label={label}
            icon={icon}
            chord={key}
            pressed={name === tool}
            onClick={() => chooseTool(name)}
          />
        );
      })}
    </fieldset>
  );
}
