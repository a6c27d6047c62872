// The root of the interface: picks the screen, and applies the settings that affect the whole page.

import { effect } from '@preact/signals';
import { render } from 'preact';
import { inArena } from '../state/arena/battle';
import { inReplay } from '../state/replay/showing';
import { failure, isRebuff, pack, phase } from '../state/session';
import { settings } from '../state/settings';
import { playCue } from '../state/sounds';
import { inStronghold } from '../state/stronghold';
import { keepTradeInView } from '../state/trade';
import { ArenaDoor } from './arena/door';
import { Connection } from './hud/connection';
import { EditionNews } from './hud/edition';
import { Hud } from './hud/hud';
import { watchForPromotions } from './hud/promotions';
import { ServerNews } from './hud/server-news';
import { watchForTidings } from './hud/tidings';
import { Refusal } from './hud/toasts';
import { watchForVictories } from './hud/victories';
import { learnKeyboardLayout } from './key-label';
import { Tooltip } from './parts/tooltip';
import { ReplayDoor } from './replay/door';
import { StrongholdDoor } from './stronghold/door';
import { Splash } from './title/splash';
import { Title } from './title/title';
import { TurnedAway } from './title/turned-away';
import { Veil } from './voyage/veil';
import { keepWindowsApart } from './windows/docks';
import { Windows } from './windows/windows';
import './styles/interface.css';

export function mountInterface(root: HTMLElement): void {
  effect(() => {
    const page = document.documentElement;
    page.lang = settings.value.language;
    page.style.setProperty('--interface-scale', String(settings.value.interfaceScale));
    page.toggleAttribute('data-reduced-motion', settings.value.reducedMotion);
  });
  root.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button, .tabs, [type=radio]')) playCue('click');
  });
  keepWindowsApart();
  keepTradeInView();
  watchForVictories();
  watchForTidings();
  watchForPromotions();
  learnKeyboardLayout();
  render(<Screen />, root);
}

function Surround() {
  if (inReplay.value) return <ReplayDoor />;
  if (inStronghold.value) return <StrongholdDoor />;
  return inArena.value ? <ArenaDoor /> : <Hud />;
}

function Screen() {
  if (phase.value === 'failed')
    return isRebuff(failure.value) ? (
      <TurnedAway rebuff={failure.value} />
    ) : (
      <Splash failure={failure.value} />
    );
  if (phase.value === 'loading' || !pack.value) return <Splash failure={null} />;
  if (phase.value === 'title') return <Title />;
  return (
    <>
      <div inert={phase.value === 'replaced'}>
        <Surround />
        <Windows />
        <Refusal />
        <Tooltip />
      </div>
      <Veil />
      <div class="notices">
        <ServerNews />
        <EditionNews />
      </div>
      <Connection />
    </>
  );
}
