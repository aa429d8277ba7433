import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import { COMMANDS, type CommandName, runCommand } from '../commands.ts';
import { Button, type ButtonProps } from './Button.tsx';

interface Props extends Partial<ButtonProps> {
  readonly name: CommandName;
}

/** A button for an entry of the command table. Its own `onClick` comes before the command. */
export function CommandButton({ name, onClick, ...overrides }: Props): JSX.Element {
  const command = COMMANDS[name];
  const enabled = useApp((state) => command.enabled?.(state) ?? true);
  return (
    <Button
      label={command.label}
      icon={command.icon}
      chord={command.keys?.[0]}
      disabled={!enabled}
      onClick={() => {
        onClick?.();
        runCommand(command);
      }}
      {...overrides}
    />
  );
}
