// The pack's icons: bare, or on the coloured tile of an emblem.

import type { ComponentChildren } from 'preact';
import type { BossRank } from '../../generated/BossRank';
import type { Emblem } from '../../generated/Emblem';
import { pack } from '../../state/session';

/** The icons that the interface uses for its own purposes. */
export const GLYPHS = {
  affix: 'polar-star',
  affinity: 'hearts',
  alchemy: 'cauldron',
  alms: 'prayer',
  announcement: 'ringing-bell',
  arena: 'coliseum',
  assault: 'fist',
  attitude: 'drama-masks',
  auto: 'battle-gear',
  bag: 'knapsack',
  bestiary: 'claw-slashes',
  boss: 'crown',
  bound: 'crossed-chains',
  card: 'card-draw',
  cellar: 'cellar-barrels',
  character: 'barbute',
  companions: 'paw-heart',
  conduct: 'flying-flag',
  contest: 'crossed-swords',
  death: 'death-skull',
  disconnected: 'unplugged',
  done: 'check-mark',
  door: 'wooden-door',
  farewell: 'exit-door',
  ferry: 'shooner-sailboat',
  forge: 'anvil',
  gallery: 'stone-bust',
  gate: 'crypt-entrance',
  gift: 'present',
  gold: 'two-coins',
  karma: 'scales',
  lantern: 'lantern-flame',
  leader: 'laurel-crown',
  locate: 'position-marker',
  locked: 'padlock',
  luck: 'clover',
  map: 'treasure-map',
  menu: 'hamburger-menu',
  move: 'move',
  outlaw: 'wanted-reward',
  mind: 'brain',
  party: 'three-friends',
  ping: 'pointing',
  port: 'anchor',
  pour: 'pouring-pot',
  professions: 'hammer-nails',
  fault: 'cracked-shield',
  quests: 'scroll-unfurled',
  refused: 'cancel',
  reputation: 'village',
  sandbox: 'bubbling-flask',
  replay: 'film-projector',
  settings: 'cog',
  shop: 'swap-bag',
  skills: 'book-cover',
  standing: 'scales',
  star: 'round-star',
  stronghold: 'castle',
  special: 'sparkles',
  talk: 'chat-bubble',
  temple: 'church',
  theft: 'robber-hand',
  title: 'ribbon-medal',
  trade: 'shaking-hands',
  trainer: 'graduate-cap',
  verbs: 'hand',
  weapon: 'broadsword',
  off_hand: 'round-shield',
  armour: 'leather-armor',
  ring: 'ring',
  amulet: 'primitive-necklace',
  bracelet: 'bracer',
  belt: 'belt',
  full_moon: 'moon',
  rain: 'raining',
  small_hours: 'hourglass',
};

export const RANK_GLYPHS: Record<BossRank, string> = {
  field: GLYPHS.boss,
  roaming: 'footprint',
  room: 'skull-signet',
  dungeon: GLYPHS.boss,
  legend: 'crowned-skull',
  raid: 'spiked-dragon-head',
};

const masks = new Map<string, string>();

export function maskOf(svg: string): string {
  const mask = masks.get(svg) ?? `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  masks.set(svg, mask);
  return mask;
}

export function Icon({ id }: { id: string }) {
  const svg = pack.value?.icons[id]?.svg;
  return svg ? <span class="icon" style={{ maskImage: maskOf(svg) }} /> : null;
}

interface TileProps {
  emblem: Emblem | null | undefined;
  round?: boolean;
  children?: ComponentChildren;
}

export function Tile({ emblem, round, children }: TileProps) {
  return (
    <span
      class={round ? 'tile round' : 'tile'}
      style={{ '--colour': emblem?.colour ?? 'var(--panel-light)' }}
    >
      {emblem && <Icon id={emblem.icon} />}
      {children}
    </span>
  );
}
