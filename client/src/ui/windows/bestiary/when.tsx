// The part of a creature's page that tells its hours, and whether it is about now.

import type { Creature } from '../../../generated/Creature';
import type { Occasion } from '../../../generated/Occasion';
import { almanac } from '../../../state/almanac';
import { land } from '../../../state/session';
import { saySign } from '../../almanac/aspects';
import { dayAhead, sayWait } from '../../almanac/forecast';
import { usePresent } from '../../almanac/present';
import { SignIcon } from '../../almanac/sign-icon';
import { content } from '../../content';
import { say } from '../../text';
import { demandsOf, nextChange, type Presence, presenceOf, sayTimes } from './hours';

function isLocal({ habitats }: Creature): boolean {
  return habitats.some(({ place }) => content().places[place]?.island === land.value?.island);
}

export function presenceNow(creature: Creature): Presence {
  return almanac.value ? presenceOf(creature, almanac.value.now, isLocal(creature)) : 'unsure';
}

export function When({ creature }: { creature: Creature }) {
  const { when, off_hours } = creature;
  return (
    <>
      <h3 class="ruled">{say('bestiary-when')}</h3>
      {when.map((occasion) => (
        <Signs key={occasion} occasion={occasion} />
      ))}
      <p class="prose sentence">
        {sayTimes(when)}.{' '}
        {when.length > 0 && (
          <span class="muted">{off_hours === 'weaker' ? say('hours-weaker') : say('hours-absent')}</span>
        )}
      </p>
      <Outlook creature={creature} />
    </>
  );
}

/** Those that hold now are lit. */
function Signs({ occasion }: { occasion: Occasion }) {
  return (
    <p class="occasion" aria-hidden="true">
      {demandsOf(occasion).map(({ aspect, signs }) => (
        <span key={aspect} class="demand">
          {signs.map((sign) => (
            <span
              key={sign}
              class={almanac.value?.now[aspect] === sign ? 'holds' : ''}
              title={saySign(aspect, sign)}
            >
              <SignIcon aspect={aspect} sign={sign} />
            </span>
          ))}
        </span>
      ))}
    </p>
  );
}

export function Outlook({ creature }: { creature: Creature }) {
  const tick = usePresent();
  const reading = almanac.value;
  if (!reading) return null;
  const presence = presenceNow(creature);
  const at = nextChange(creature, reading.now, isLocal(creature), dayAhead(reading, content().calendar));
  const wait = at !== undefined && { wait: sayWait(at - tick) };
  return (
    <p class="outlook">
      <i class={`presence ${presence}`} /> {say(`presence-${presence}`)}{' '}
      {wait && (
        <span class="muted">
          {presence === 'about' ? say('hours-ending', wait) : say('hours-coming', wait)}
        </span>
      )}
    </p>
  );
}
