export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text]');
}

export function focusCanvas(): void {
  document.querySelector('canvas')?.focus({ preventScroll: true });
}
