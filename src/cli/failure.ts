export const BAD_INPUT = 1;
const BAD_USAGE = 2;

/** Ends the command with one plain line. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = BAD_INPUT) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function usageFailure(problem: string): Failure {
  return new Failure(`${problem} (see carom --help)`, BAD_USAGE);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of that path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EBUSY: 'another program is using it',
};

/** Runs `action`, and turns an error of the file system into a plain line. */
export function trying<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new Failure(`cannot ${what}: ${REASONS[code] ?? (error as Error).message}`);
  }
}
