// The parts of the screen that concern adventurers, bounties and events.

export const KingdomMap = () => null;
export const Herald = () => null;
export const NewsFeed = () => null;
export const Roster = () => null;
export const BountyBoard = () => null;
export const Chronicle = () => null;
export const AdventurerSheet = (_: { unit: number }) => null;
export const BountySheet = (_: { bounty: number }) => null;
export const QuickBounty = (_: { unit: number }) => null;
