// Sends a veteran to the Arena, or says why not.

import { useState } from 'preact/hooks';
import type { Adventurer } from '../../../generated/Adventurer';
import { experience } from '../../../state/game';
import { askStronghold, crown } from '../../../state/stronghold';
import { content } from '../../content';
import { Confirmation } from '../../parts/confirmation';
import { GLYPHS, Icon } from '../../parts/icon';
import { say, sayNotice } from '../../text';
import { obstacleToRelease, termsOfRelease } from './discharge';

export function Release({ one }: { one: Adventurer }) {
  const [isAsking, setAsking] = useState(false);
  const prospects = {
    veteranLevel: content().stronghold.adventurers.veteran_level,
    vacancies: crown.value?.contracts ?? 0,
    leaderLevel: experience.value?.level ?? 1,
  };
  const obstacle = obstacleToRelease(one, prospects);
  const release = () => {
    setAsking(false);
    askStronghold({ release: { unit: one.unit } });
  };
  return (
    <footer class="court-deal row wrapping well">
      <small class="muted">{sayNotice(obstacle ?? termsOfRelease(one, prospects))}</small>
      {isAsking && !obstacle ? (
        <Confirmation
          question={say('adventurer-release.sure', { name: one.name })}
          action={say('adventurer-release.confirm')}
          onConfirm={release}
          onCancel={() => setAsking(false)}
        />
      ) : (
        one.veteran && (
          <button
            type="button"
            class="button grow"
            disabled={obstacle !== null}
            onClick={() => setAsking(true)}
          >
            <Icon id={GLYPHS.arena} />
            {say('adventurer-release')}
          </button>
        )
      )}
    </footer>
  );
}
