// Shows the windows that are open, the newest last.

import type { ComponentType } from 'preact';
import { type Visit, visit } from '../../state/game';
import type { Counter } from '../../state/services';
import { land, session } from '../../state/session';
import { openWindows, type WindowName } from '../../state/windows';
import { ConductWindow } from '../conduct/window';
import { GroupPart } from '../groups/door';
import { ProfessionsWindow } from '../trades/professions';
import { TrainerWindow } from '../trades/trainer';
import { AlchemyWindow } from './alchemy/alchemy';
import { BagWindow } from './bag';
import { BestiaryWindow } from './bestiary/bestiary';
import { CharacterWindow } from './character';
import { CompanionsWindow } from './companions';
import { FerryWindow } from './ferry';
import { ForgeWindow } from './forge/forge';
import { GalleryWindow } from './gallery/door';
import { GiftWindow } from './gift';
import { MapWindow } from './map';
import { PartyWindow } from './party';
import { QuestsWindow } from './quests';
import { SandboxWindow } from './sandbox';
import { SettingsWindow } from './settings';
import { ShopWindow } from './shop/shop';
import { SkillsWindow } from './skills/skills';
import { StandingWindow } from './standing/standing';
import { TradeWindow } from './trade';

const WINDOWS: Record<WindowName, ComponentType> = {
  character: CharacterWindow,
  skills: SkillsWindow,
  bag: BagWindow,
  alchemy: AlchemyWindow,
  professions: ProfessionsWindow,
  quests: QuestsWindow,
  standing: StandingWindow,
  trade: TradeWindow,
  bestiary: BestiaryWindow,
  companions: CompanionsWindow,
  party: PartyWindow,
  conduct: ConductWindow,
  gate: () => <GroupPart name="GateWindow" />,
  map: () => land.value && <MapWindow key={land.value.island} island={land.value} />,
  settings: SettingsWindow,
  sandbox: () => (session.value?.sandbox ? <SandboxWindow /> : null),
  gallery: GalleryWindow,
};

const COUNTERS: Record<Counter, ComponentType<{ visit: Visit }>> = {
  shop: ShopWindow,
  forge: ForgeWindow,
  ferry: FerryWindow,
  trainer: TrainerWindow,
  gift: GiftWindow,
};

export function Windows() {
  const call = visit.value;
  const Served = call && COUNTERS[call.service];
  return (
    <div class="windows">
      {Served && <Served key={call.unit} visit={call} />}
      {openWindows.value.map((name) => {
        const Open = WINDOWS[name];
        return <Open key={name} />;
      })}
    </div>
  );
}
