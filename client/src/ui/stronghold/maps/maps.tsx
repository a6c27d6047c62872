// The choice of map: in the middle of a reign, or under the account of one that has ended.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Kingdom } from '../../../generated/Kingdom';
import type { Reign } from '../../../generated/Reign';
import { askStronghold, crown, enterOrLeaveStronghold, isChoosingMap } from '../../../state/stronghold';
import { content } from '../../content';
import { Confirmation } from '../../parts/confirmation';
import { GLYPHS, Icon } from '../../parts/icon';
import { CloseButton } from '../../parts/window';
import { say } from '../../text';
import { skyline } from '../../voyage/skyline';
import { goToStep, step } from '../guide/progress';
import { Ending } from './ending';

const KEEP =
  'M4 50V26H2l6-12 6 12h-2v8h3v-3h3v3h4V17h3v3h3v-3h1.5V2l9 3-8 3v9H32v3h3v-3h3v17h4v-3h3v3h3v-8h-2l6-12 6 12h-2v24Z';

function close(): void {
  isChoosingMap.value = false;
}

function begin(kingdom: string): void {
  askStronghold({ begin: { kingdom } });
}

function guideAgain(): void {
  goToStep(0);
  close();
}

export function Maps({ reign: { ending, kingdom: current } }: { reign: Reign }) {
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<string | null>(null);
  useLayoutEffect(() => frame.current?.focus(), []);
  const kingdoms = Object.values(content().kingdoms).sort((a, b) => a.order - b.order);
  const outcome = ending?.won ? 'won' : 'lost';
  return (
    <div class={ending ? `curtain hold-curtain ${outcome}` : 'curtain hold-curtain'}>
      <div class="hold-maps panel" role="dialog" aria-labelledby="hold-maps-title" tabIndex={-1} ref={frame}>
        <CloseButton onClick={close} />
        {ending ? (
          <Ending ending={ending} kingdom={current} />
        ) : (
          <h2 id="hold-maps-title">{say('hold-maps')}</h2>
        )}
        <ul class="hold-kingdoms">
          {kingdoms.map((kingdom, index) => (
            <Choice
              key={kingdom.id}
              kingdom={kingdom}
              before={kingdoms[index - 1]}
              isCurrent={kingdom.id === current}
              isNext={ending ? (ending.won ? kingdoms[index - 1] : kingdom)?.id === current : false}
              onChoose={ending ? begin : setWanted}
            />
          ))}
        </ul>
        <div class="row wrapping">
          {wanted && !ending ? (
            <Confirmation
              question={say('hold-maps.question', { kingdom: say(`kingdom-${wanted}`) })}
              action={say('hold-maps.give-up')}
              onConfirm={() => begin(wanted)}
              onCancel={() => setWanted(null)}
            />
          ) : (
            <>
              <p class="grow muted">{say('hold-maps.about')}</p>
              {!ending && !step.value && (
                <button type="button" class="button" onClick={guideAgain}>
                  {say('hold-guide.again')}
                </button>
              )}
              {ending && (
                <button type="button" class="button" onClick={enterOrLeaveStronghold}>
                  {say('arena-leave')}
                </button>
              )}
            </>
          )}
        </div>
      </div>
    </div>
  );
}

interface ChoiceProps {
  kingdom: Kingdom;
  /** The map whose winning opens it. */
  before: Kingdom | undefined;
  isCurrent: boolean;
  /** Whether it is the natural one to begin. */
  isNext: boolean;
  onChoose: (kingdom: string) => void;
}

function Choice({ kingdom, before, isCurrent, isNext, onChoose }: ChoiceProps) {
  const { id, level } = kingdom;
  const isOpen = crown.value?.open.includes(id) ?? false;
  const name = say(`kingdom-${id}`);
  return (
    <li class={isOpen ? 'well' : 'well shut'}>
      <Prospect island={kingdom.island} />
      {crown.value?.won.includes(id) && (
        <span class="hold-laurel row">
          <Icon id={GLYPHS.leader} />
          {say('hold-map-won')}
        </span>
      )}
      <h3>{name}</h3>
      <p class="muted">
        {say(`kingdom-${id}.about`)}
        <br />
        <span class="role">{say('hold-map-level', { level })}</span>
      </p>
      {isOpen ? (
        <button
          type="button"
          class={isNext ? 'button primary' : 'button'}
          aria-label={`${say('hold-map-begin', { again: String(isCurrent) })}: ${name}`}
          onClick={() => onChoose(id)}
        >
          {say('hold-map-begin', { again: String(isCurrent) })}
        </button>
      ) : (
        <p class="row">
          <Icon id={GLYPHS.locked} />
          {before && say('hold-map-shut', { kingdom: say(`kingdom-${before.id}`) })}
        </p>
      )}
    </li>
  );
}

/** A map's hills against its own sky. */
function Prospect({ island: id }: { island: string }) {
  const { islands, skies } = content();
  const island = islands[id];
  if (!island) return null;
  const dome = skies[island.sky ?? '']?.dome;
  const outline = skyline(island);
  return (
    <div
      class="hold-prospect"
      style={{ '--zenith': dome?.zenith, '--horizon': dome?.horizon, '--land': island.colours.verge }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={outline} transform="matrix(-1.3 0 0 0.7 115 15)" opacity="0.45" />
        <path d={outline} transform="matrix(1.4 0 0 0.45 -20 40)" />
        <path d="M0 84H100V100H0Z" />
      </svg>
      <svg class="hold-keep" viewBox="0 0 60 50" aria-hidden="true">
        <path d={KEEP} />
      </svg>
    </div>
  );
}
