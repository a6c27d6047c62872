// The buttons that open the windows. On a phone they fold away behind one.

import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { commands } from '../../state/commands';
import { belongings } from '../../state/game';
import { heroLevel } from '../../state/goals';
import { invitation } from '../../state/party';
import { replayable } from '../../state/replay/showing';
import { session } from '../../state/session';
import { openWindows, toggleWindow, type WindowName } from '../../state/windows';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { currentTip, TIPS } from '../quests/coaching';
import { say } from '../text';
import { awaitsFirstBrew } from '../windows/alchemy/first-brew';

/** Something in a window that waits for the player. */
interface Call {
  badge: string;
  words: string;
}

const calls = computed((): Partial<Record<WindowName, Call>> => {
  const { unspent_points: points = 0, job } = belongings.value?.field ?? {};
  const awaitsJob = job === null && heroLevel.value >= content().ladder.heroes.job_level;
  const canBrew = belongings.value !== null && awaitsFirstBrew(belongings.value);
  return {
    ...(points > 0 && { character: { badge: String(points), words: say('character-points', { points }) } }),
    ...(awaitsJob && { skills: { badge: '!', words: say('banner-job') } }),
    ...(canBrew && { alchemy: { badge: '!', words: say('alchemy-first') } }),
    ...(invitation.value && { party: { badge: '!', words: say('party-invitation') } }),
  };
});

/** Whether the tracker is telling the player to open this window. */
function isCoached(name: WindowName): boolean {
  return currentTip.value !== undefined && TIPS[currentTip.value].some((action) => action === name);
}

export function Menu() {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <nav class={unfolded ? 'menu unfolded' : 'menu'} aria-label={say('hud-menu')}>
      <button
        type="button"
        class="panel menu-toggle"
        aria-label={say('hud-menu')}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <Icon id={GLYPHS.menu} />
        {Object.keys(calls.value).length > 0 && <span class="badge">!</span>}
      </button>
      <div class="menu-buttons" onClickCapture={() => setUnfolded(false)}>
        {replayable.value && <ModeButton name="replay" />}
        <ModeButton name="arena" />
        <ModeButton name="stronghold" />
        <MenuButton name="quests" />
        <MenuButton name="standing" />
        <MenuButton name="bestiary" />
        {session.value?.sandbox && <MenuButton name="sandbox" />}
        <MenuButton name="professions" />
        <MenuButton name="companions" />
        <MenuButton name="party" />
        <MenuButton name="settings" />
        <MenuButton name="character" />
        <MenuButton name="skills" />
        <MenuButton name="bag" />
        <MenuButton name="alchemy" />
        <MenuButton name="map" />
      </div>
    </nav>
  );
}

function ModeButton({ name }: { name: 'arena' | 'stronghold' | 'replay' }) {
  const title = say(`${name}-title`);
  return (
    <TipButton
      class={`panel to-${name}`}
      aria-label={title}
      tip={say(`${name}-title.about`)}
      onClick={() => commands.perform(name)}
    >
      <Icon id={GLYPHS[name]} />
      <span class="menu-title">{title}</span>
      <kbd>{keyLabel(name)}</kbd>
    </TipButton>
  );
}

function MenuButton({ name }: { name: Exclude<WindowName, 'conduct' | 'gallery' | 'trade' | 'gate'> }) {
  const title = say(`window-${name}`);
  const call = calls.value[name];
  const label = call ? `${title}: ${call.words}` : title;
  return (
    <TipButton
      class={isCoached(name) ? `panel to-${name} coached` : `panel to-${name}`}
      aria-label={label}
      aria-haspopup="dialog"
      aria-expanded={openWindows.value.includes(name)}
      tip={label}
      onClick={() => toggleWindow(name)}
    >
      <Icon id={GLYPHS[name]} />
      <span class="menu-title">{title}</span>
      {name !== 'sandbox' && <kbd>{keyLabel(name)}</kbd>}
      {call && <span class="badge">{call.badge}</span>}
    </TipButton>
  );
}
