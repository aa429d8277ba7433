import type { Command } from './protocol.ts';

export type Instruments = typeof import('./instruments.ts');

/** Gives the instruments. Only work that follows a command which needs them may call it. */
export type Equipment = () => Instruments;

export function needsInstruments(command: Command): boolean {
  if (command.type === 'watch') {
    const { measure, bounces, flashing } = command.change;
    return Boolean(measure || bounces || flashing);
  }
  const hasPredictions = 'doc' in command && Boolean(command.doc?.lesson?.predictions?.length);
  return hasPredictions || command.type === 'race' || command.type === 'search';
}
