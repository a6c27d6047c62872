// The party: how each of those on the field is faring, and the way to move them.

import { computed, signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ContractView } from '../../../../generated/ContractView';
import type { Emblem } from '../../../../generated/Emblem';
import type { PartyPost } from '../../../../generated/PartyPost';
import type { Vitals } from '../../../../generated/Vitals';
import { battle, campaign } from '../../../../state/arena/battle';
import { openTab } from '../../../../state/arena/tabs';
import { placing } from '../../../../state/arena/view';
import { hero, readiness } from '../../../../state/game';
import { world } from '../../../../state/world';
import { content } from '../../../content';
import { useEveryFrame } from '../../../every-frame';
import { Gold } from '../../../parts/gold';
import { Health } from '../../../parts/health';
import { GLYPHS, Icon } from '../../../parts/icon';
import { Insignia } from '../../../parts/insignia';
import { Meter } from '../../../parts/meter';
import { say } from '../../../text';
import { ARENA_GLYPHS } from '../../glyphs';
import { Waiting } from '../marks';
import { faceOf } from './faces';
import { Loyalty } from './loyalty';
import { dutyOf, hasRoom, LEADER, postOf, retiring, wagesOf } from './roster';
import { Tiles } from './tiles';
import './party.css';

/** Whom a Move button has picked up. One who is picked up on the battlefield needs no tiles here. */
const guided = signal<{ member: number; byKeyboard: boolean } | null>(null);

function guide(member: number, { detail: clicks }: MouseEvent): void {
  openTab('battlefield');
  placing.value = member;
  guided.value = { member, byKeyboard: clicks === 0 };
}

export function Party() {
  const frame = useRef<HTMLDivElement>(null);
  const { member, byKeyboard } = guided.value ?? {};
  const mover = member === placing.value ? postOf(battle.value, member) : undefined;
  // The tiles take the place of the button that called them up, so the keyboard goes to them and comes back.
  useLayoutEffect(() => {
    const next = mover ? '.stay' : `[data-moves="${member}"]`;
    if (byKeyboard && document.activeElement === document.body)
      frame.current?.querySelector<HTMLElement>(next)?.focus();
    if (mover) frame.current?.scrollIntoView({ block: 'nearest' });
    else guided.value = null;
  }, [mover?.member]);
  return (
    <div class="arena-sheet roster" ref={frame}>
      {mover ? <Tiles mover={mover} /> : <Members />}
    </div>
  );
}

// The hero and its readiness change with most frames of a fight, and must not redraw the whole party.
const leaderLevel = computed(() => hero.value?.level);

function Mana() {
  const { mana = 0, max_mana = 0 } = readiness.value ?? {};
  return <Meter kind="mana" label={say('stat-mana')} value={mana} max={max_mana} figures="" />;
}

function Members() {
  if (!battle.value || !campaign.value) return null;
  const { contracts, contract_slots } = campaign.value;
  const leader = postOf(battle.value, LEADER);
  const isShortHanded = contracts.length < contract_slots && hasRoom(contracts, content().arena.party);
  const wages = wagesOf(contracts);
  return (
    <>
      <ul class="stack scrolling">
        {leader && (
          <Member {...faceOf(leader)} level={leaderLevel.value} post={leader}>
            <Mana />
          </Member>
        )}
        {contracts.map((contract) => (
          <Mercenary key={contract.member} contract={contract} />
        ))}
        {retiring(contracts, battle.value).map((post) => (
          <Member key={post.member} {...faceOf(post)} post={post} note={say('duty-leaving')} />
        ))}
      </ul>
      {battle.value.queued && <Waiting>{say('roster-queued')}</Waiting>}
      <footer class="row">
        <button
          type="button"
          class={isShortHanded ? 'button grow primary' : 'button grow'}
          onClick={() => openTab('contracts')}
        >
          <Icon id={ARENA_GLYPHS.contracts} />
          {say('roster-contracts', { used: contracts.length, slots: contract_slots })}
        </button>
        {wages > 0 && (
          <small class="row muted">
            <Gold amount={wages} /> {say('roster-a-wave')}
          </small>
        )}
      </footer>
    </>
  );
}

function Mercenary({ contract }: { contract: ContractView }) {
  const { ally, level, member, at_risk } = contract;
  const duty = dutyOf(contract, battle.value);
  if (duty === 'benched') return null;
  return (
    <Member
      name={contract.name ?? say(`ally-${ally}`)}
      emblem={content().allies[ally]?.emblem ?? null}
      level={level}
      post={postOf(battle.value, member)}
      note={
        duty === 'fighting' ? at_risk && <b class="bad">{say('roster-may-flee')}</b> : say(`duty-${duty}`)
      }
    >
      <Loyalty contract={contract} bare />
    </Member>
  );
}

function useVitals(unit: number | undefined): Vitals | undefined {
  const vitals = useSignal<Vitals | undefined>(undefined);
  useEveryFrame(() => {
    vitals.value = unit === undefined ? undefined : world.units.get(unit)?.summary.vitals;
  });
  return vitals.value;
}

interface MemberProps {
  name: string;
  emblem: Emblem | null;
  level?: number | undefined;
  /** Of one who is on the field. */
  post: PartyPost | undefined;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

function Member({ name, emblem, level, post, note, children }: MemberProps) {
  const vitals = useVitals(post?.unit);
  const hasFallen = post !== undefined && !vitals?.health;
  return (
    <li class={post && !hasFallen ? 'row' : 'row absent'} aria-label={name}>
      <Insignia emblem={emblem} level={level} />
      <div class="grow stack">
        <div class="row">
          <h3 class="clipped">{name}</h3>
          <small class="duty grow clipped muted">{hasFallen ? say('party-fallen') : note}</small>
        </div>
        {vitals && <Health vitals={vitals} />}
        {children}
      </div>
      <button
        type="button"
        class="button redeploy"
        aria-label={say('roster-move.named', { name })}
        disabled={!post}
        data-moves={post?.member}
        onClick={(event) => post && guide(post.member, event)}
      >
        <Icon id={GLYPHS.move} />
        <small>{say('roster-move')}</small>
      </button>
    </li>
  );
}
