// The parts of the screen that concern adventurers, bounties and events.

export { AdventurerSheet } from './adventurers/dossier';
export { Roster } from './adventurers/roster';
export { BountyBoard } from './bounties/board';
export { QuickBounty } from './bounties/quick';
export { BountySheet } from './bounties/sheet';
export { Chronicle } from './events/chronicle';
export { NewsFeed } from './events/feed';
export { Herald } from './events/herald';
export { KingdomMap } from './minimap/minimap';
