// Puts an adventurer's choices into their own words. The first person needs no gender in any of our languages.

import type { BountyView } from '../../../generated/BountyView';
import type { Weighing } from '../../../generated/Weighing';
import { say, sayUnit } from '../../text';
import { kindOf } from '../bounties/tasks';

/** How many ways there are of giving each motive. An adventurer always has the same one. */
export const VOICES = 3;

/** A bounty may have been raised, or paid out in part, since they weighed it. */
export function goldOf({ bounty, gold }: Weighing, bounties: readonly BountyView[]): number {
  return bounties.find((each) => each.bounty === bounty)?.gold ?? gold;
}

function particulars(choice: Weighing, bounties: readonly BountyView[]) {
  const { subject, bounty, commodity } = choice;
  const task = bounties.find((each) => each.bounty === bounty)?.task;
  return {
    about: Object.keys(subject ?? {})[0] ?? 'nothing',
    subject: subject ? sayUnit(subject) : '',
    task: task ? kindOf(task) : 'gone',
    ware: say(`commodity-${commodity ?? 'gear'}.wanted`),
    gold: goldOf(choice, bounties),
  };
}

/** What they are doing, and then why. */
export function sayWhy(choice: Weighing, unit: number, bounties: readonly BountyView[]): string {
  const deed = say(`activity-${choice.activity}.deed`, particulars(choice, bounties));
  return `${deed} ${say(`motive-${choice.motive}`, { voice: unit % VOICES })}`;
}

/** A choice in a few words. */
export function sayOption(choice: Weighing, bounties: readonly BountyView[]): string {
  const { activity, subject, commodity, bounty } = choice;
  const task = bounties.find((each) => each.bounty === bounty)?.task;
  const deed = task ? say(`bounty-${kindOf(task)}`) : say(`activity-${activity}.option`);
  const object = commodity ? say(`commodity-${commodity}`) : subject && sayUnit(subject);
  return object ? `${deed}: ${object}` : deed;
}

/** Each choice's worth, as a share of the greatest. */
export function sharesOf(choices: readonly Weighing[]): number[] {
  const greatest = Math.max(...choices.map(({ worth }) => worth));
  return choices.map(({ worth }) => (worth > 0 ? worth / greatest : 0));
}
