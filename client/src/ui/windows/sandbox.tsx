// The sandbox's panel: each row sends the chat command of its name.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { inArena } from '../../state/arena/battle';
import { commands } from '../../state/commands';
import { dungeonHere, dungeonOn } from '../../state/groups/dungeons';
import { inStronghold } from '../../state/stronghold';
import { openWindow } from '../../state/windows';
import { ASPECTS } from '../almanac/aspects';
import { minutesADay } from '../almanac/forecast';
import { jobsOf } from '../calling';
import { classesInOrder, content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { THREADS } from '../quests/briefing';
import { say } from '../text';
import { Amount, Count, type Group, Picker, SignPicker } from './sandbox-fields';

const FASTEST = 8;
const FONDEST = 100;
const HOUR_MINUTES = 60;

/** The panel opens where it was left. */
const page = signal('');

export function SandboxWindow() {
  return (
    <Window name="sandbox">
      <div class="row">
        <p class="muted grow">{say('sandbox-about')}</p>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => openWindow('gallery')}>
          <Icon id={GLYPHS.gallery} /> {say('window-gallery')}
        </button>
      </div>
      <Tabs page={page} pages={pagesHere()} />
    </Window>
  );
}

function pagesHere() {
  if (inStronghold.value) return [{ title: say('stronghold-title'), body: <StrongholdCommands /> }];
  const hero = { title: say('sandbox-hero'), body: <HeroCommands /> };
  if (inArena.value) return [hero, { title: say('arena-title'), body: <ArenaCommands /> }];
  return [
    hero,
    { title: say('sandbox-world'), body: <WorldCommands /> },
    { title: say('sandbox-people'), body: <PeopleCommands /> },
  ];
}

function HeroCommands() {
  const { ladder, items } = content();
  const classes = classesInOrder();
  const jobs = classes.map(({ id }) => ({ title: say(`class-${id}`), entries: { job: jobsOf(id) } }));
  return (
    <>
      <Command name="level">
        <input
          class="field grow"
          type="number"
          name="level"
          aria-label={say('sandbox-level')}
          required
          min={1}
          max={ladder.max_level}
          defaultValue={ladder.heroes.reserve_level}
        />
      </Command>
      <Command name="class">
        <Picker label={say('sandbox-class')} groups={[{ entries: { class: classes } }]} />
      </Command>
      <Command name="job">
        <Picker label={say('sandbox-job')} groups={jobs} />
      </Command>
      <Command name="gear">
        <span class="grow muted">{say('sandbox-gear.about')}</span>
      </Command>
      <Command name="give">
        <Picker label={say('sandbox-give')} groups={[{ entries: { item: Object.values(items) } }]} />
        <Count />
      </Command>
      {!inArena.value && (
        <Command name="goto">
          <Picker label={say('sandbox-goto')} groups={destinations()} />
        </Command>
      )}
    </>
  );
}

function WorldCommands() {
  const { bosses, creatures, dungeons, calendar } = content();
  const beasts: Group[] = [
    { title: say('bestiary-creatures'), entries: { creature: Object.values(creatures) } },
    { title: say('bestiary-bosses'), entries: { boss: Object.values(bosses) } },
  ];
  return (
    <>
      <Command name="spawn">
        <Picker label={say('sandbox-spawn')} groups={beasts} />
        <Count />
      </Command>
      <Command name="delve">
        <Picker label={say('sandbox-delve')} groups={[{ entries: { dungeon: Object.values(dungeons) } }]} />
      </Command>
      {dungeonHere.value && (
        <Command name="room">
          <Amount label={say('sandbox-room')} most={dungeonHere.value.rooms.length} />
        </Command>
      )}
      <Command name="ordeal">
        <span class="grow muted">{say('sandbox-ordeal.about')}</span>
      </Command>
      {ASPECTS.map((aspect) => {
        const name = aspect === 'period' ? 'time' : aspect;
        return (
          <Command key={name} name={name}>
            <SignPicker aspect={aspect} label={say(`sandbox-${name}`)} />
          </Command>
        );
      })}
      <Command name="day">
        <span class="grow muted">{say('sandbox-day')}</span>
        <Count label={say('sandbox-day')} initial={minutesADay(calendar)} />
      </Command>
      <Command name="speed">
        <span class="grow muted">{say('sandbox-speed')}</span>
        <Count label={say('sandbox-speed')} most={FASTEST} />
      </Command>
    </>
  );
}

function PeopleCommands() {
  const { quests, incidents, npcs, places, ladder } = content();
  const { affinity_bands, reputation_bands, law } = ladder.society;
  const threads = THREADS.map((thread) => ({
    title: say(`chapter-${thread}`),
    entries: { quest: Object.values(quests).filter((quest) => quest.thread === thread) },
  }));
  const people = Object.values(npcs).filter(({ station }) => station === 'commoner' || station === 'guard');
  const towns = Object.values(places).filter(
    ({ id, safe }) => safe && people.some(({ place }) => place === id),
  );
  return (
    <>
      <Command name="quest">
        <Picker label={say('sandbox-quest')} groups={threads} />
      </Command>
      <Command name="incident">
        <Picker
          label={say('sandbox-incident')}
          groups={[{ entries: { incident: Object.values(incidents) } }]}
        />
      </Command>
      <Command name="affinity">
        <Picker label={say('sandbox-affinity')} groups={[{ entries: { npc: people } }]} />
        <Count label={say('sandbox-points')} initial={affinity_bands[3]} least={0} most={FONDEST} />
      </Command>
      <Command name="reputation">
        <Picker label={say('sandbox-reputation')} groups={[{ entries: { place: towns } }]} />
        <Count label={say('sandbox-points')} initial={reputation_bands[3]} least={null} />
      </Command>
      <Command name="karma">
        <span class="grow muted">{say('sandbox-karma')}</span>
        <Count label={say('sandbox-karma')} initial={law.red} least={null} most={0} />
      </Command>
      <Command name="wits">
        <span class="grow muted">{say('sandbox-wits')}</span>
        <Count label={say('sandbox-wits')} least={0} />
      </Command>
    </>
  );
}

function ArenaCommands() {
  const { arena, families } = content();
  const visitors = arena.visits.visitors.map(({ ally }) => ({ id: ally }));
  const monsters = Object.values(families).flatMap(({ members }) =>
    members.map(({ creature }) => ({ id: creature })),
  );
  return (
    <>
      <Command name="wave">
        <Amount label={say('sandbox-wave')} initial={arena.waves.bosses.every} most={arena.waves.last} />
      </Command>
      <Command name="visitor">
        <Picker label={say('sandbox-visitor')} groups={[{ entries: { ally: visitors } }]} />
      </Command>
      <Command name="unlock">
        <span class="grow muted">{say('sandbox-unlock')}</span>
      </Command>
      <Command name="stars">
        <Picker label={say('sandbox-spawn')} groups={[{ entries: { creature: monsters } }]} />
        <Count label={say('sandbox-stars')} most={arena.bestiary.star_kills.length} />
      </Command>
      <Command name="cards">
        <Amount label={say('sandbox-cards')} />
      </Command>
      <Command name="loyalty">
        <Amount
          label={say('sandbox-loyalty')}
          initial={arena.party.loyalty.unpaid}
          most={arena.party.loyalty.full}
        />
      </Command>
      <Command name="stamina">
        <Amount label={say('sandbox-stamina')} initial={HOUR_MINUTES} least={0} />
      </Command>
      <Command name="away">
        <Amount label={say('sandbox-away')} initial={HOUR_MINUTES} />
      </Command>
      <Command name="premium">
        <Amount label={say('sandbox-premium')} least={0} />
      </Command>
      <Command name="lux">
        <Amount label={say('sandbox-lux')} initial={arena.premium.offers[0]?.lux} />
      </Command>
      <Command name="speed">
        <Amount label={say('sandbox-speed')} most={FASTEST} />
      </Command>
    </>
  );
}

function StrongholdCommands() {
  const { events, buildings, stronghold, ladder } = content();
  const { veteran_level, top_level, most } = stronghold.adventurers;
  const offered = Object.values(buildings).filter(({ id }) => id !== stronghold.seat);
  return (
    <>
      <Command name="event">
        <Picker label={say('sandbox-event')} groups={[{ entries: { event: Object.values(events) } }]} />
      </Command>
      <Command name="build">
        <Picker label={say('sandbox-build')} groups={[{ entries: { building: offered } }]} />
      </Command>
      <Command name="treasury">
        <Amount label={say('sandbox-treasury')} initial={stronghold.treasury} least={0} />
      </Command>
      <Command name="adventurers">
        <Amount label={say('sandbox-adventurers')} most={most} />
      </Command>
      <Command name="rank">
        <Amount label={say('sandbox-rank')} initial={veteran_level} most={top_level} />
      </Command>
      <Command name="reveal">
        <span class="grow muted">{say('sandbox-reveal')}</span>
      </Command>
      <Command name="end">
        <Picker
          label={say('sandbox-end')}
          groups={[{ entries: { hold: [{ id: 'won' }, { id: 'lost' }] } }]}
        />
      </Command>
      <Command name="level">
        <Amount label={say('sandbox-level')} most={ladder.max_level} />
      </Command>
      <Command name="speed">
        <Amount label={say('sandbox-speed')} most={FASTEST} />
      </Command>
    </>
  );
}

/** The values of its fields, in order, are the command's arguments. */
function Command({ name, children }: { name: string; children: ComponentChildren }) {
  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    commands.chat([`/${name}`, ...new FormData(event.currentTarget).values()].join(' '));
  };
  return (
    <form class="cheat row well" onSubmit={send}>
      <span class="muted">/{name}</span>
      {children}
      <button type="submit" class="button">
        {say(`sandbox-${name}.action`)}
      </button>
    </form>
  );
}

function destinations(): Group[] {
  const { islands, places, bosses, npcs } = content();
  return Object.values(islands)
    .filter(({ id, levels }) => levels && !dungeonOn(content(), id))
    .sort((a, b) => (a.levels?.[0] ?? 0) - (b.levels?.[0] ?? 0))
    .map(({ id }) => ({
      title: say(`island-${id}`),
      entries: {
        boss: Object.values(bosses).filter(({ island }) => island === id),
        place: Object.values(places).filter(({ island }) => island === id),
        npc: Object.values(npcs).filter(({ place }) => places[place]?.island === id),
      },
    }));
}
