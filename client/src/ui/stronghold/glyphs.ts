// The pack's icons that the Stronghold's frame draws.

export const HOLD_GLYPHS = {
  income: 'receive-money',
  tax: 'scales',
  adventurers: 'three-friends',
  lairs: 'cave-entrance',
  monsters: 'goblin-head',
  tithe: 'crown-coin',
  build: 'trowel',
  bounties: 'wanted-reward',
  buildings: 'village',
  chronicle: 'quill-ink',
  upgrade: 'upgrade',
  repair: 'hammer-nails',
  demolish: 'wrecking-ball',
  steward: 'scroll-unfurled',
};
