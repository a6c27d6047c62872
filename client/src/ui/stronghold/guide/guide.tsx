// The steward's card: the next step of a first reign, and after that a line of counsel.

import { computed } from '@preact/signals';
import { adventurers, isChoosingMap, reign, tool, visitHolding } from '../../../state/stronghold';
import { content } from '../../content';
import { Icon } from '../../parts/icon';
import { say } from '../../text';
import { turnTo } from '../frame/screen';
import { HOLD_GLYPHS } from '../glyphs';
import { type Quarter, quarterOf } from '../works/facts';
import { goToStep, realm, step, stepNumber } from './progress';
import { type Counsel, counselFor, STEPS, type Step } from './steps';

const lairs = computed(() => reign.value?.lairs ?? 0);
const hasEnded = computed(() => Boolean(reign.value?.ending));
const recruits = computed(() => adventurers.value.length);

export function Guide() {
  return step.value && !hasEnded.value ? <Lesson step={step.value} /> : <Advice />;
}

function Lesson({ step: { name, isDone } }: { step: Step }) {
  const number = stepNumber.value;
  const isLast = number === STEPS.length - 1;
  const { every } = content().stronghold.taxes;
  return (
    <section class="hold-guide panel" aria-label={say('hold-guide')}>
      <div class="row">
        <Icon id={HOLD_GLYPHS.steward} />
        <span class="grow role">{say('hold-guide.step', { step: number + 1, steps: STEPS.length })}</span>
        {!isLast && (
          <button type="button" class="link" onClick={() => goToStep(STEPS.length)}>
            {say('hold-guide.skip')}
          </button>
        )}
      </div>
      <div role="status">
        <div key={name}>
          <h2>{say(`hold-step-${name}`)}</h2>
          <p class="prose">
            {say(`hold-step-${name}.about`, { lairs: lairs.value, recruits: recruits.value, every })}
          </p>
        </div>
      </div>
      {!isDone && (
        <button type="button" class="button primary" onClick={() => goToStep(number + 1)}>
          {isLast ? say('hold-guide.end') : say('hold-guide.begin')}
        </button>
      )}
    </section>
  );
}

function takeFirstOf(quarter: Quarter): void {
  const { buildings } = content();
  const first = reign.value?.prices.find(
    ({ building: id }) => buildings[id] && quarterOf(buildings[id]) === quarter,
  );
  if (first) tool.value = { build: first.building };
}

function heed({ name, about }: Counsel): void {
  if (about) visitHolding(about);
  else if (name === 'ended') isChoosingMap.value = true;
  else if (name === 'explore' || name === 'raze') turnTo('bounties');
  else takeFirstOf(name === 'guild' ? 'guilds' : 'defence');
}

function Advice() {
  if (!realm.value) return null;
  const counsel = counselFor(realm.value);
  const building = counsel.about ? say(`building-${counsel.about.building}`) : '';
  return (
    <button type="button" class={`hold-counsel panel row of-${counsel.name}`} onClick={() => heed(counsel)}>
      <Icon id={HOLD_GLYPHS.steward} />
      {say(`hold-counsel-${counsel.name}`, { building, lairs: lairs.value })}
    </button>
  );
}
