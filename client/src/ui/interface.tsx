// The root of the interface.

import { render } from 'preact';
import { say } from './text';

export function mountInterface(root: HTMLElement): void {
  render(<p role="status">{say('early-loading')}</p>, root);
}
