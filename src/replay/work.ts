/**
 * A long job cut into short pieces. Its host calls `next` for as long as it has time, and cancels
 * the job by never calling again.
 */
export type Work<Result = void> = Generator<void, Result, void>;

/** The engine's budget for one piece: about a millisecond. */
export const PIECE = 50_000;
