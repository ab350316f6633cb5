/** A key press that is the game's to take: not a browser shortcut, and not typing. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { target } = event;
  const isTextBox =
    target instanceof HTMLElement &&
    (target.isContentEditable ||
      target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])'));
  return !isTextBox;
}
