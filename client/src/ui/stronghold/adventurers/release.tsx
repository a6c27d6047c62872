// Sends a veteran to the Arena, or says why not.

import type { Adventurer } from '../../../generated/Adventurer';
import { experience } from '../../../state/game';
import { askStronghold, crown } from '../../../state/stronghold';
import { content } from '../../content';
import { GLYPHS, Icon } from '../../parts/icon';
import { say, sayNotice } from '../../text';
import { Deal } from '../deal';
import { obstacleToRelease, termsOfRelease } from './discharge';

export function Release({ one }: { one: Adventurer }) {
  const prospects = {
    veteranLevel: content().stronghold.adventurers.veteran_level,
    vacancies: crown.value?.contracts ?? 0,
    leaderLevel: experience.value?.level ?? 1,
    contractLevels: content().arena.party.contracts,
  };
  const obstacle = obstacleToRelease(one, prospects);
  return (
    <Deal
      terms={sayNotice(obstacle ?? termsOfRelease(one, prospects))}
      question={say('adventurer-release.sure', { name: one.name })}
      action={say('adventurer-release.confirm')}
      isBarred={obstacle !== null}
      onAgree={() => askStronghold({ release: { unit: one.unit } })}
    >
      {one.veteran && (
        <>
          <Icon id={GLYPHS.arena} />
          {say('adventurer-release')}
        </>
      )}
    </Deal>
  );
}
