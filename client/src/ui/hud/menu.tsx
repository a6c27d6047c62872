// The buttons that open the windows.

import { belongings } from '../../state/game';
import { session } from '../../state/session';
import { openWindows, toggleWindow, type WindowName } from '../../state/windows';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';

export function Menu() {
  return (
    <nav class="menu" aria-label={say('hud-menu')}>
      {session.value?.sandbox && <MenuButton name="sandbox" />}
      <MenuButton name="character" points={belongings.value?.field.unspent_points ?? 0} />
      <MenuButton name="skills" />
      <MenuButton name="bag" />
      <MenuButton name="map" />
      <MenuButton name="settings" />
    </nav>
  );
}

function MenuButton({ name, points = 0 }: { name: WindowName; points?: number }) {
  const title = say(`window-${name}`);
  const label = points > 0 ? `${title}: ${say('character-points', { points })}` : title;
  return (
    <TipButton
      class="panel"
      aria-label={label}
      aria-haspopup="dialog"
      aria-expanded={openWindows.value.includes(name)}
      tip={label}
      onClick={() => toggleWindow(name)}
    >
      <Icon id={GLYPHS[name]} />
      {name !== 'sandbox' && <kbd>{keyLabel(name)}</kbd>}
      {points > 0 && <span class="badge">{points}</span>}
    </TipButton>
  );
}
