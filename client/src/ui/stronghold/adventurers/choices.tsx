// An adventurer's mind: what they are doing and why, and what they passed over.

import { useRef } from 'preact/hooks';
import type { Weighing } from '../../../generated/Weighing';
import { lookAt, reign } from '../../../state/stronghold';
import { Gold } from '../../parts/gold';
import { Icon } from '../../parts/icon';
import { say } from '../../text';
import { ACTIVITY_GLYPHS } from './glyphs';
import { goldOf, sayOption, sayWhy, sharesOf } from './reasons';

export function Choices({ unit, choices }: { unit: number; choices: readonly Weighing[] }) {
  // The list never shrinks, so that the buttons below it hold still.
  const rows = useRef(0);
  rows.current = Math.max(rows.current, choices.length);
  const [chosen] = choices;
  if (!chosen) return null;
  const bounties = reign.value?.bounties ?? [];
  const shares = sharesOf(choices);
  return (
    <>
      <blockquote class="adventurer-why">{sayWhy(chosen, unit, bounties)}</blockquote>
      <ol class="weighings" style={{ '--rows': rows.current }} aria-label={say('adventurer-weighings')}>
        {choices.map((choice, place) => (
          <li key={place}>
            <button
              type="button"
              class={place === 0 ? 'weighing chosen' : 'weighing'}
              onClick={() => lookAt(choice.at)}
            >
              <Icon id={ACTIVITY_GLYPHS[choice.activity]} />
              <span class="row">
                <span class="grow clipped">{sayOption(choice, bounties)}</span>
                {choice.gold > 0 && <Gold amount={goldOf(choice, bounties)} />}
              </span>
              <small class="clipped" data-motive={choice.motive}>
                {place === 0 ? say('adventurer-chosen') : say(`motive-${choice.motive}.against`)}
              </small>
              <span
                class="share-bar"
                role="img"
                aria-label={say('adventurer-worth', { percent: Math.round((shares[place] ?? 0) * 100) })}
                style={{ '--share': shares[place] }}
              />
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
