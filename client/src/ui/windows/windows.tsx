// Shows the windows that are open.

import { shop } from '../../state/game';
import { land, session } from '../../state/session';
import { openWindows, type WindowName } from '../../state/windows';
import { BagWindow } from './bag';
import { CharacterWindow } from './character';
import { MapWindow } from './map';
import { SandboxWindow } from './sandbox';
import { SettingsWindow } from './settings';
import { ShopWindow } from './shop';
import { SkillsWindow } from './skills';

export function Windows() {
  const isOpen = (name: WindowName) => openWindows.value.includes(name);
  return (
    <div class="windows">
      {isOpen('character') && <CharacterWindow />}
      {isOpen('skills') && <SkillsWindow />}
      {isOpen('sandbox') && session.value?.sandbox && <SandboxWindow />}
      {shop.value && <ShopWindow shop={shop.value} />}
      {isOpen('bag') && <BagWindow />}
      {isOpen('map') && land.value && <MapWindow island={land.value} />}
      {isOpen('settings') && <SettingsWindow />}
    </div>
  );
}
