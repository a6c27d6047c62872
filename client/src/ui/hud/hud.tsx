// Lays out the head-up display.

import { computed } from '@preact/signals';
import { hero } from '../../state/game';
import { dungeonHere } from '../../state/groups/dungeons';
import { Almanac } from '../almanac/almanac';
import { GroupPart } from '../groups/door';
import { Minimap } from '../map/minimap';
import { PartyFrames } from '../party/frames';
import { Invitation } from '../party/invitation';
import { GoalPointer } from '../quests/pointer';
import { Tracker } from '../quests/tracker';
import { ReplayOffer } from '../replay/offer';
import { Conversation } from '../talk/conversation';
import { Proposal } from '../trade/proposal';
import { Angling } from './angling';
import { BoutMeter } from './bout-meter';
import { Caption } from './caption';
import { CastBar } from './cast-bar';
import { Chat } from './chat';
import { DeathPanel } from './death-panel';
import { Headlines } from './headlines';
import { Hotbar } from './hotbar';
import { Menu } from './menu';
import { Prompt } from './prompt';
import { Sight } from './sight';
import { Target } from './target';
import { HeroFrame, ReserveFrame } from './team';
import { TidingLines } from './tiding-lines';
import { Toasts } from './toasts';
import { VerbHint } from './verb-hint';
import { Wanted } from './wanted';

const WOUNDED_BELOW = 0.3;

const arrived = computed(() => hero.value !== null);
const wounded = computed(() => {
  const vitals = hero.value?.vitals;
  return vitals !== undefined && vitals.health > 0 && vitals.health < vitals.max_health * WOUNDED_BELOW;
});

/** A clicked button must not keep the focus, or it would answer the keys meant for the hero. */
export function declineFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

export function Vignette() {
  return <div class={wounded.value ? 'vignette wounded' : 'vignette'} />;
}

export function Hud() {
  if (!arrived.value) return null;
  return (
    <div class="hud" onMouseDownCapture={declineFocus}>
      <Vignette />
      <GoalPointer />
      <Sight />
      <DeathPanel />
      <div class="team">
        <HeroFrame />
        <ReserveFrame />
        <PartyFrames />
        <GroupPart name="Muster" />
        <Invitation />
        <Proposal />
        <ReplayOffer />
        <VerbHint />
      </div>
      <div class="upper-middle">
        <Wanted />
        <Target />
        <GroupPart name="OrdealCall" />
        <Caption />
        <Headlines />
      </div>
      <div class="bearings">
        <Minimap />
        {!dungeonHere.value && <Almanac />}
        <BoutMeter />
        {dungeonHere.value ? <GroupPart name="DelveTracker" /> : <Tracker />}
        <TidingLines />
        <Toasts />
      </div>
      <div class="above-hotbar">
        <CastBar />
        <Angling />
        <Prompt />
      </div>
      <div class="foot">
        <Chat />
        <Hotbar />
        <Menu />
      </div>
      <Conversation />
    </div>
  );
}
