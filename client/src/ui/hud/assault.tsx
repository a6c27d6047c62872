// The one way to attack a townsperson: a button on their panel, outside town, that asks first.

import { useState } from 'preact/hooks';
import { commands } from '../../state/commands';
import { endConversation } from '../../state/conversation';
import { isAssailable } from '../../state/crimes';
import type { UnitSummary } from '../../state/game';
import { content } from '../content';
import { Confirmation } from '../parts/confirmation';
import { GLYPHS, Icon } from '../parts/icon';
import { say, sayUnit } from '../text';

export function AssaultButton({ victim }: { victim: UnitSummary }) {
  const [isAsking, setAsking] = useState(false);
  if (!isAssailable(victim)) return null;
  const assault = () => {
    setAsking(false);
    endConversation();
    commands.ask({ assault: { unit: victim.unit } });
  };
  return (
    <div class="assault row wrapping">
      {isAsking ? (
        <Confirmation
          question={say('assault-question', {
            name: sayUnit(victim.kind),
            karma: Math.abs(content().ladder.society.law.assault.karma),
          })}
          action={say('assault-confirm')}
          onConfirm={assault}
          onCancel={() => setAsking(false)}
        />
      ) : (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          <Icon id={GLYPHS.assault} />
          {say('assault-begin')}
        </button>
      )}
    </div>
  );
}
