// Group play on the maps: dungeons' gates and rooms, the contest's ground, and the party's pings.

import type { Land } from '../../generated/Land';
import { contestGround } from '../../state/groups/contest';
import { delve, dungeonHere, gates } from '../../state/groups/dungeons';
import { pings, spotOfPing } from '../../state/groups/pings';
import { content } from '../content';
import { GLYPHS, Icon, RANK_GLYPHS } from '../parts/icon';
import { say } from '../text';
import type { Placing } from './chart';
import { sayDanger } from './danger';

type OnIsland = Placing & { island: Land };

export function GateMedal() {
  return (
    <span class="medal service dungeon-gate">
      <Icon id={GLYPHS.gate} />
    </span>
  );
}

export function GateMarks({ at, isNaming }: Placing & { isNaming: boolean }) {
  return gates.value.flatMap(({ dungeon: { id, level }, at: spot }) => [
    <span key={id} class="chart-mark gate-mark" style={at(spot)} title={say(`dungeon-${id}`)}>
      <GateMedal />
    </span>,
    isNaming && (
      <p key={`${id}-name`} class="place-label gate-label" style={at(spot)}>
        {say(`dungeon-${id}`)} <small>{`${say('gate-dungeon')} · ${say('hud-level', { level })}`}</small>
      </p>
    ),
  ]);
}

export function RoomMarks({ at, island }: OnIsland) {
  return dungeonHere.value?.rooms.map(({ place, boss }, index) => {
    const isCleared = index < (delve.value?.cleared ?? 0);
    const rank = content().bosses[boss ?? '']?.rank;
    return (
      <span
        key={place}
        class={isCleared ? 'chart-mark vacant' : 'chart-mark'}
        style={at(island.centres[place] ?? [0, 0])}
      >
        <span class="medal room">
          <Icon id={isCleared ? GLYPHS.done : rank ? RANK_GLYPHS[rank] : GLYPHS.bestiary} />
        </span>
      </span>
    );
  });
}

/** Rooms lie one north of another, so each is named level with its mark, on the side that is open. */
export function RoomLabels({ at, island }: OnIsland) {
  if (!dungeonHere.value) return null;
  const rooms = Object.values(content().places).filter((place) => place.island === island.island);
  const centreOf = (id: string) => island.centres[id] ?? [0, 0];
  const middle = rooms.reduce((sum, { id }) => sum + centreOf(id)[0], 0) / rooms.length;
  return rooms.map((room) => (
    <span
      key={room.id}
      class={`place-label room-label ${centreOf(room.id)[0] < middle ? 'west' : 'east'}`}
      style={at(centreOf(room.id))}
    >
      {say(`place-${room.id}`)} <small>{sayDanger(room)}</small>
    </span>
  ));
}

export function ContestOutline({ at, island }: OnIsland) {
  const ground = contestGround.value;
  if (!ground) return null;
  const width = `${(200 * ground.radius) / island.ground.size}%`;
  return <i class="contest-outline" style={{ ...at(ground.at), width }} />;
}

export function PingMarks({ at }: Placing) {
  return pings.entries.value.map(({ id, value }) => (
    <span key={id} class="chart-mark" style={at([...spotOfPing(value)])}>
      <i class="ping-dot" />
      <span class="place-label member-name">{value.name}</span>
    </span>
  ));
}
