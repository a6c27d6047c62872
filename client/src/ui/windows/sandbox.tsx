// The sandbox's panel: each row sends the chat command of its name.

import type { ComponentChildren } from 'preact';
import { commands } from '../../state/commands';
import { content } from '../content';
import { Window } from '../parts/window';
import { say } from '../text';

export function SandboxWindow() {
  const { ladder, classes, items, places, bosses, npcs, creatures } = content();
  return (
    <Window name="sandbox">
      <p class="muted">{say('sandbox-about')}</p>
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
        <Picker label={say('sandbox-class')} kinds={{ class: classes }} />
      </Command>
      <Command name="gear">
        <span class="grow muted">{say('sandbox-gear.about')}</span>
      </Command>
      <Command name="give">
        <Picker label={say('sandbox-give')} kinds={{ item: items }} />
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
        <Picker label={say('sandbox-goto')} kinds={{ boss: bosses, place: places, npc: npcs }} />
      </Command>
      <Command name="spawn">
        <Picker label={say('sandbox-spawn')} kinds={{ creature: creatures }} />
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

/** Offers every entry of each kind, by the noun that starts its name's key. */
function Picker({ label, kinds }: { label: string; kinds: Record<string, object> }) {
  return (
    <select class="field grow" name="entry" aria-label={label}>
      {Object.entries(kinds).flatMap(([noun, entries]) =>
        Object.keys(entries)
          .map((id) => ({ id, name: say(`${noun}-${id}`) }))
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={`${noun}-${id}`} value={id}>
              {name}
            </option>
          )),
      )}
    </select>
  );
}
