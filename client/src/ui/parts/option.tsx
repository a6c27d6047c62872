// One of a group of choices that share a name. It is a radio button, so the arrow keys move among them.

import type { ComponentChildren } from 'preact';

interface OptionProps {
  group: string;
  label: string;
  chosen: boolean;
  onChoose: () => void;
  class?: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

export function Option({ group, label, chosen, onChoose, class: look = '', style, children }: OptionProps) {
  return (
    <label class={`option ${look}`} style={style}>
      <input type="radio" name={group} aria-label={label} checked={chosen} onChange={onChoose} />
      {children}
    </label>
  );
}
