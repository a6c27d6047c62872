// Lays out the screen of a replay: what the fight showed, and the viewer's controls.

import { useEffect } from 'preact/hooks';
import { company } from '../../state/replay/company';
import { pause } from '../../state/replay/controls';
import { isSpectating, programme } from '../../state/replay/showing';
import { GroupPart } from '../groups/door';
import { MercenaryFrame } from '../groups/muster';
import '../groups/groups.css';
import { Caption } from '../hud/caption';
import { CastBar } from '../hud/cast-bar';
import { Hotbar } from '../hud/hotbar';
import { declineFocus, Vignette } from '../hud/hud';
import { Prompt } from '../hud/prompt';
import { Sight } from '../hud/sight';
import { Target } from '../hud/target';
import { HeroFrame, ReserveFrame } from '../hud/team';
import { say } from '../text';
import { Bar } from './bar';
import { Ending } from './ending';
import { Placard } from './placard';
import './replay.css';

function pauseIfHidden(): void {
  if (document.hidden && isSpectating.value) pause();
}

export function Replay() {
  useEffect(() => {
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, []);
  const whole = programme.value;
  if (!whole) return null;
  return (
    <div
      class={isSpectating.value ? 'hud replay spectating' : 'hud replay'}
      onMouseDownCapture={declineFocus}
    >
      <Vignette />
      <Sight />
      {isSpectating.value && <Bar programme={whole} />}
      <Placard programme={whole} />
      <div class="team">
        <HeroFrame />
        <ReserveFrame />
        <Company />
      </div>
      <div class="upper-middle">
        <Target />
        <GroupPart name="OrdealCall" />
        <Caption />
        <div class="headlines" role="status">
          <GroupPart name="FlourishBanner" />
        </div>
      </div>
      <div class="above-hotbar">
        <CastBar />
        <Prompt />
        <Ending programme={whole} />
      </div>
      <div class="replay-hotbar">
        <Hotbar />
      </div>
    </div>
  );
}

function Company() {
  if (company.value.length === 0) return null;
  return (
    <section class="companions" aria-label={say('window-party')}>
      {company.value.map((unit) => (
        <MercenaryFrame key={unit.unit} mercenary={unit} />
      ))}
    </section>
  );
}
