// The game's name in gilded letters.

import { GLYPHS, Icon } from '../parts/icon';

const NAME = 'Yvaldis';

export function Logo({ tagline }: { tagline?: string }) {
  return (
    <header class="logo">
      <Icon id={GLYPHS.lantern} />
      <h1>
        <span class="shadow" aria-hidden="true">
          {NAME}
        </span>
        <span class="gilt">{NAME}</span>
      </h1>
      {tagline && <p class="ruled">{tagline}</p>}
    </header>
  );
}
