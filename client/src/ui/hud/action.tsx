// A button of the hotbar.

import type { ComponentChildren } from 'preact';
import type { Emblem } from '../../generated/Emblem';
import type { ActionName } from '../../input/actions';
import { commands } from '../../state/commands';
import { keyLabel } from '../key-label';
import { Tile } from '../parts/icon';
import { TipButton } from '../parts/tooltip';

export type Look = 'ready' | 'lit' | 'starved' | 'spent' | 'locked';

interface ActionProps {
  /** Without one, it has no key. */
  action: ActionName | undefined;
  label: string;
  emblem: Emblem | null | undefined;
  tip: ComponentChildren;
  look: Look;
  pressed?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Action({ action, label, emblem, tip, look, pressed, onClick, children }: ActionProps) {
  return (
    <TipButton
      class={`action ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={look === 'locked'}
      tip={tip}
      onClick={action ? () => commands.perform(action) : onClick}
    >
      <Tile emblem={emblem}>{children}</Tile>
      {action && <kbd>{keyLabel(action)}</kbd>}
    </TipButton>
  );
}
