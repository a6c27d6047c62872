// The sandbox's panel: each row sends the chat command of its name.

import type { ComponentChildren } from 'preact';
import { commands } from '../../state/commands';
import { openWindow } from '../../state/windows';
import { jobsOf } from '../calling';
import { classesInOrder, content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { Window } from '../parts/window';
import { say } from '../text';

export function SandboxWindow() {
  const { ladder, items, bosses, creatures } = content();
  const classes = classesInOrder();
  const jobs = classes.map(({ id }) => ({ title: say(`class-${id}`), entries: { job: jobsOf(id) } }));
  const beasts: Group[] = [
    { title: say('bestiary-creatures'), entries: { creature: Object.values(creatures) } },
    { title: say('bestiary-bosses'), entries: { boss: Object.values(bosses) } },
  ];
  return (
    <Window name="sandbox">
      <div class="row">
        <p class="muted grow">{say('sandbox-about')}</p>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => openWindow('gallery')}>
          <Icon id={GLYPHS.gallery} /> {say('window-gallery')}
        </button>
      </div>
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
        <input
          class="field"
          type="number"
          name="count"
          aria-label={say('sandbox-count')}
          required
          min={1}
          defaultValue={1}
        />
      </Command>
      <Command name="goto">
        <Picker label={say('sandbox-goto')} groups={destinations()} />
      </Command>
      <Command name="spawn">
        <Picker label={say('sandbox-spawn')} groups={beasts} />
      </Command>
    </Window>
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

interface Group {
  title?: string;
  /** By the noun that starts their names' keys. */
  entries: Record<string, { id: string }[]>;
}

function destinations(): Group[] {
  const { islands, places, bosses, npcs } = content();
  return Object.values(islands)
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

function optionsOf({ entries }: Group) {
  return Object.entries(entries).flatMap(([noun, ofKind]) =>
    ofKind
      .map(({ id }) => ({ id, name: say(`${noun}-${id}`) }))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name }) => (
        <option key={`${noun}-${id}`} value={id}>
          {name}
        </option>
      )),
  );
}

function Picker({ label, groups }: { label: string; groups: Group[] }) {
  return (
    <select class="field grow" name="entry" aria-label={label}>
      {groups.map((group) =>
        group.title ? (
          <optgroup key={group.title} label={group.title}>
            {optionsOf(group)}
          </optgroup>
        ) : (
          optionsOf(group)
        ),
      )}
    </select>
  );
}
