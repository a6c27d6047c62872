// Lets the arrow keys move among the buttons of a grid, however many columns it has on this screen.

export function moveInGrid(event: KeyboardEvent): void {
  const { currentTarget: grid, target } = event;
  if (!(grid instanceof HTMLElement && target instanceof HTMLButtonElement)) return;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...grid.querySelectorAll('button')];
  buttons[buttons.indexOf(target) + step]?.focus();
}
