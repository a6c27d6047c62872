// What a boss's ordeal asks, how long is left, and how many of its signs are met.

import { useRef } from 'preact/hooks';
import type { OrdealView } from '../../generated/OrdealView';
import { tableau } from '../../scene/overhead/tableau';
import { concernsHero, ordeal, tallyOf, victimOf } from '../../state/groups/ordeals';
import { live } from '../../state/live';
import { world } from '../../state/world';
import { useEveryFrame } from '../every-frame';
import { Countdown } from '../parts/countdown';
import { useFootprint } from '../parts/footprint';
import { Icon } from '../parts/icon';
import { say, sayUnit } from '../text';
import { colourOfSign, DEMAND_GLYPHS } from './glyphs';

export function OrdealCall() {
  const current = ordeal.value;
  return current ? <Call key={`${current.boss} ${current.started}`} view={current} /> : null;
}

function Call({ view }: { view: OrdealView }) {
  const { call, started, ends_at, signs } = view;
  const footprint = useFootprint(tableau.ordeal);
  const fuse = useRef<HTMLElement>(null);
  useEveryFrame(() => {
    const left = Math.max(0, Math.min(1, (ends_at - live.tick()) / (ends_at - started)));
    if (fuse.current) fuse.current.style.scale = `${left} 1`;
  });
  const demand = (signs.find(concernsHero) ?? signs[0])?.demand ?? 'freeze';
  const tally = tallyOf(view);
  const met = tally.filter(Boolean).length;
  const victim = victimOf(view);
  const isOwn = victim && victim.unit === world.welcome?.you;
  const other = victim && !isOwn && world.units.get(victim.unit)?.summary.kind;
  const colour = colourOfSign(demand, met > 0 && met === tally.length);
  return (
    <section
      class="ordeal row"
      style={{ '--colour': colour }}
      aria-label={say('ordeal-title')}
      ref={footprint}
    >
      <Icon id={DEMAND_GLYPHS[demand]} />
      <div class="grow">
        <strong role="alert">{say(isOwn ? `ordeal-${victim.plight}` : call)}</strong>
        {other && <p class="victim">{say(`ordeal-${victim.plight}.other`, { name: sayUnit(other) })}</p>}
        {tally.length > 0 && (
          <p class="row">
            {tally.map((isMet, index) => (
              <i key={index} class={isMet ? 'pip filled' : 'pip'} />
            ))}
            {say('ordeal-met', { met, all: tally.length })}
          </p>
        )}
      </div>
      <b role="timer">
        <Countdown until={ends_at} />
      </b>
      <i class="fuse" ref={fuse} />
    </section>
  );
}
