/* What has been typed into a text box and not yet entered. Only the one with the focus has any. */

let enter: (() => boolean) | null = null;

/** Takes a function that enters the draft and says whether it was accepted, or null for no draft. */
export function offerDraft(enterIt: typeof enter): void {
  enter = enterIt;
}

export function hasDraft(): boolean {
  return enter !== null;
}

/**
 * For whatever acts on the scene without taking the focus, as a shortcut does, or any button in
 * Safari. False if there is a draft that is refused.
 */
export function enterDraft(): boolean {
  return enter?.() ?? true;
}
