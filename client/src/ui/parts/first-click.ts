// A click handler for what must not be done twice, or by the second half of a double click.

export function onFirstClick(act: () => void): (event: Pick<MouseEvent, 'detail'>) => void {
  return ({ detail: clicks }) => {
    if (clicks < 2) act();
  };
}
