// The verbs that answer creatures. On a phone it folds down to those that matter now.

import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Verb } from '../../generated/Verb';
import { hero, readiness } from '../../state/game';
import { hint, timelyVerbs } from '../../state/hints';
import { actionOf, KEYED_VERBS, toggledBy } from '../../state/verbs';
import { content } from '../content';
import { Cooldown } from '../parts/countdown';
import { GLYPHS, Tile } from '../parts/icon';
import { say } from '../text';
import { SkillCard } from '../tips/skill-card';
import { Action } from './action';

const MOST_WHILE_FOLDED = 3;

// A unit's summary changes with every blow, and this only with its statuses.
const heroStatuses = computed(() => hero.value?.bearing.statuses);
const readyVerbs = computed(() => readiness.value?.verbs);

export function VerbBar() {
  const [unfolded, setUnfolded] = useState(false);
  const timely = timelyVerbs.value.filter((verb) => KEYED_VERBS.includes(verb)).slice(0, MOST_WHILE_FOLDED);
  return (
    <section class={unfolded ? 'verb-bar unfolded' : 'verb-bar'} aria-label={say('hud-verbs')}>
      {KEYED_VERBS.map((verb) => (
        <VerbButton key={verb} verb={verb} isTimely={timely.includes(verb)} />
      ))}
      <button
        type="button"
        class="action verb-toggle"
        aria-label={say('hud-verbs-all')}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <Tile round emblem={{ icon: GLYPHS.verbs, colour: 'var(--panel-light)' }} />
      </button>
    </section>
  );
}

function VerbButton({ verb, isTimely }: { verb: Verb; isTimely: boolean }) {
  const { skills, ladder } = content();
  const skill = skills[ladder.verbs[verb]];
  if (!skill) return null;
  const toggled = toggledBy(skill);
  const isOn = heroStatuses.value?.some(({ status }) => status === toggled) ?? false;
  const isHinted = hint.value?.verb === verb;
  const readyAt = readyVerbs.value?.find((each) => each.skill === skill.id)?.ready_at ?? 0;
  return (
    <div class={`verb${isTimely || isOn || isHinted ? ' timely' : ''}${isHinted ? ' hinted' : ''}`}>
      <Action
        action={actionOf(verb)}
        label={say(`skill-${skill.id}`)}
        emblem={skill.emblem}
        tip={<SkillCard skill={skill} />}
        look={isOn ? 'lit' : 'ready'}
        pressed={toggled ? isOn : undefined}
      >
        <Cooldown until={readyAt} seconds={skill.cooldown} />
      </Action>
    </div>
  );
}
