// The page of the party's window on which a party is sought for a dungeon, a legend or a raid.

import { useEffect } from 'preact/hooks';
import { heroLevel } from '../../state/goals';
import { browse, ownAim, search, seek } from '../../state/groups/search';
import { inParty, isLeader } from '../../state/party';
import { content } from '../content';
import { Tile } from '../parts/icon';
import { say } from '../text';
import { type Aim, aimsOf } from './aims';
import { ContestClock, ContestSwitch } from './contest-switch';

/** Only those who are seeking are told of changes unasked. */
const REFRESH_MILLISECONDS = 5000;

function keepBrowsing(): () => void {
  browse();
  const timer = setInterval(browse, REFRESH_MILLISECONDS);
  return () => clearInterval(timer);
}

export function Finder() {
  useEffect(keepBrowsing, []);
  const maySeek = !inParty.value || isLeader.value;
  const { contest } = content().ladder.groups;
  return (
    <>
      <p class="muted">{maySeek ? say('finder-about') : say('refusal-party-not-leader')}</p>
      <ul class="entries stack">
        {aimsOf(content()).map((aim) => (
          <Entry key={aim.id} aim={aim} maySeek={maySeek} />
        ))}
      </ul>
      {contest && (
        <>
          <h3 class="ruled">
            {say('contest-title')} · <ContestClock contest={contest} />
          </h3>
          <ContestSwitch contest={contest} />
        </>
      )}
    </>
  );
}

function Entry({ aim: { id, name, kind, emblem, level, place }, maySeek }: { aim: Aim; maySeek: boolean }) {
  const { places, ladder } = content();
  const players = search.value?.seekers.find(({ aim }) => aim === id)?.players ?? 0;
  const isOwn = ownAim.value === id;
  const isBeyond = heroLevel.value < level - ladder.groups.levels_below;
  return (
    <li class={isOwn ? 'entry row well aim sought' : 'entry row well aim'} aria-label={name}>
      <Tile round emblem={emblem} />
      <div class="grow">
        <h3>{name}</h3>
        <small class="muted">
          {kind} · <span class={isBeyond ? 'bad' : ''}>{say('hud-level', { level })}</span> ·{' '}
          {say(`place-${place}`)}, {say(`island-${places[place]?.island}`)}
        </small>
      </div>
      <small class={players > 0 ? 'good' : 'muted'}>{say('finder-seekers', { players })}</small>
      <button
        type="button"
        class={isOwn ? 'button primary' : 'button'}
        disabled={!maySeek}
        onClick={() => seek(isOwn ? null : id)}
      >
        {isOwn ? say('finder-stop') : say('finder-seek')}
      </button>
    </li>
  );
}
