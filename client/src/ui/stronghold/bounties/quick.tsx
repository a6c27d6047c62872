// Puts a price on a selected foe at one press, or raises the price that is on it.

import { askStronghold, reign } from '../../../state/stronghold';
import { say } from '../../text';
import { BountyEntry } from './entry';
import { Stakes } from './stakes';
import { bountyOn } from './tasks';

export function QuickBounty({ unit }: { unit: number }) {
  const standing = bountyOn(unit, reign.value?.bounties ?? []);
  return (
    <div class="stack">
      {standing && <BountyEntry view={standing} />}
      <Stakes
        legend={standing ? say('bounty-raise') : say('bounty-quick')}
        labelOf={(gold) => (standing ? say('bounty-raise.by', { gold }) : say('bounty-quick.of', { gold }))}
        onPay={(gold) => askStronghold({ offer: { task: { attack: { unit } }, gold } })}
      />
    </div>
  );
}
