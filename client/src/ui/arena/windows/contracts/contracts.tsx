// The leader's contracts with the levels that open them, and the mercenaries who can be hired.

import { useState } from 'preact/hooks';
import type { ContractView } from '../../../../generated/ContractView';
import { askArena, battle, campaign, isWaveLive } from '../../../../state/arena/battle';
import { content } from '../../../content';
import { Confirmation } from '../../../parts/confirmation';
import { Gold } from '../../../parts/gold';
import { GLYPHS, Icon } from '../../../parts/icon';
import { Option } from '../../../parts/option';
import { say } from '../../../text';
import { Portrait } from '../../../windows/bestiary/portrait';
import { ARENA_GLYPHS } from '../../glyphs';
import { Waiting } from '../marks';
import { Loyalty } from '../party/loyalty';
import { dutyOf, hasRoom } from '../party/roster';
import { Dossier, figuresOf, HiringTerms, sayRole } from './dossier';
import './contracts.css';

export function Contracts() {
  const [chosenAlly, choose] = useState<string | null>(null);
  if (!campaign.value) return null;
  const { contracts, contract_slots, hirelings } = campaign.value;
  const { allies, arena } = content();
  const chosen = hirelings.find(({ ally }) => ally === chosenAlly) ?? hirelings[0];
  const { defeat, unpaid, paid } = arena.party.loyalty;
  return (
    <div class="arena-sheet contracts">
      {isWaveLive.value && <Waiting>{say('contract-queued')}</Waiting>}
      <div class="scrolling stack">
        <ul class="contract-slots" aria-label={say('contract-yours')}>
          {arena.party.contracts.map((level, index) => {
            const contract = contracts[index];
            if (contract) return <Contract key={contract.member} contract={contract} />;
            const isOpen = index < contract_slots;
            return (
              <li key={`level-${level}`} class={isOpen ? 'row vacant open' : 'row vacant'}>
                <Icon id={isOpen ? ARENA_GLYPHS.contracts : GLYPHS.locked} />
                {isOpen ? say('contract-open') : say('contract-locked', { level })}
              </li>
            );
          })}
        </ul>
        <h3 class="ruled">{say('contract-for-hire')}</h3>
        <div class="hirelings" role="radiogroup" aria-label={say('contract-for-hire')}>
          {hirelings.map(({ ally }) => (
            <Option
              key={ally}
              group="hireling"
              label={say(`ally-${ally}`)}
              style={{ '--colour': allies[ally]?.emblem.colour ?? '' }}
              chosen={ally === chosen?.ally}
              onChoose={() => choose(ally)}
            >
              <Likeness ally={ally} />
              <span>
                <h3>{say(`ally-${ally}`)}</h3>
                <small class="role">{sayRole(ally)}</small>
              </span>
            </Option>
          ))}
        </div>
        {chosen && <Dossier hireling={chosen} />}
        <p class="hint centred">{say('contract-rules', { size: arena.party.size, defeat, unpaid, paid })}</p>
      </div>
      {chosen && <HiringTerms hireling={chosen} />}
    </div>
  );
}

function Likeness({ ally }: { ally: string }) {
  const body = content().allies[ally]?.body;
  return body ? <Portrait body={body} size="small" /> : null;
}

function Contract({ contract }: { contract: ContractView }) {
  const [doubting, setDoubting] = useState(false);
  const { member, ally, level, wage, fielded, at_risk } = contract;
  const { allies, arena } = content();
  const name = contract.name ?? say(`ally-${ally}`);
  const duty = dutyOf(contract, battle.value);
  return (
    <li class="row signed" style={{ '--colour': allies[ally]?.emblem.colour }} aria-label={name}>
      <Likeness ally={ally} />
      {doubting ? (
        <div class="grow row wrapping doubt">
          <Confirmation
            question={say('contract-retire.question', { name })}
            action={say('contract-retire')}
            onConfirm={() => askArena({ retire: { member } })}
            onCancel={() => setDoubting(false)}
          />
        </div>
      ) : (
        <>
          <div class="grow stack">
            <h3>
              {name} <small class="muted">{say('hud-level-short', { level })}</small>
            </h3>
            <small class="muted clipped">
              {figuresOf(contract.stats, ['health', 'attack'])
                .map((figure) => figure.join(' '))
                .join(' · ')}
            </small>
            <Loyalty contract={contract} />
            <small class="row">
              <span class={at_risk ? 'grow clipped bad' : 'grow clipped muted'}>
                {at_risk && duty === 'fighting' ? say('roster-may-flee') : say(`duty-${duty}`)}
              </span>
              <Gold amount={wage} />
            </small>
          </div>
          <div class="stack">
            <button
              type="button"
              class="button"
              aria-disabled={!fielded && !hasRoom(campaign.value?.contracts ?? [], arena.party)}
              onClick={() => askArena({ field: { member, on: !fielded } })}
            >
              {fielded ? say('contract-bench') : say('contract-field')}
            </button>
            <button type="button" class="button" onClick={() => setDoubting(true)}>
              {say('contract-retire')}
            </button>
          </div>
        </>
      )}
    </li>
  );
}
