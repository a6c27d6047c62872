// What the player can say next, and under that the speaker's services.

import type { ComponentChildren } from 'preact';
import type { Choice } from '../../generated/Choice';
import { type Move, makeMove, moves, numberKeyOf, pointed } from '../../state/conversation';
import { belongings, type Conversation } from '../../state/game';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { Gold } from '../parts/gold';
import { GLYPHS, Icon } from '../parts/icon';
import { RewardLine } from '../quests/reward-line';
import { say } from '../text';

const WITS = ['mind', 'luck'] as const;

const CHOICE_GLYPHS: Record<Choice['kind'], string> = {
  information: GLYPHS.talk,
  request: GLYPHS.quests,
  attitude: GLYPHS.attitude,
  farewell: GLYPHS.farewell,
};

function sayNeed(wit: (typeof WITS)[number], points: number): string {
  return `${say(`wit-${wit}`)} ${points}`;
}

function sayNeeds(choice: Choice): string[] {
  return WITS.filter((wit) => choice[wit] > 0).map((wit) => sayNeed(wit, choice[wit]));
}

/** In full, for those who cannot see its marks. */
export function sayMove(move: Move): string {
  if ('alms' in move) return say('talk-give-alms.full', { amount: move.alms });
  if ('counter' in move) return say(`service-${move.counter}.button`);
  const { choice } = move;
  const notes = [...sayNeeds(choice), ...(choice.open ? [] : [say('talk-locked')])];
  return notes.length > 0 ? `${say(choice.line)} (${notes.join(', ')})` : say(choice.line);
}

export function Replies({ conversation: { talk } }: { conversation: Conversation }) {
  const offered = content().quests[talk.offering ?? ''];
  const services = moves.value.filter((move) => !('choice' in move));
  return (
    <div class="replies">
      {offered && (
        <div class="offer panel stack">
          <h3>{say(`quest-${offered.id}`)}</h3>
          <RewardLine quest={offered.id} />
        </div>
      )}
      {moves.value.map((move) => 'choice' in move && <Reply key={move.index} move={move} />)}
      {services.length > 0 && (
        <div class="services">
          {services.map((move) => (
            <Service key={sayMove(move)} move={move} />
          ))}
        </div>
      )}
    </div>
  );
}

interface MoveProps {
  move: Move;
  look: string;
  isLocked?: boolean;
  children: ComponentChildren;
}

function MoveButton({ move, look, isLocked, children }: MoveProps) {
  const index = moves.value.indexOf(move);
  const isPointed = index === pointed.value;
  const point = () => {
    pointed.value = index;
  };
  return (
    <button
      type="button"
      class={`talk-move panel ${look}${isPointed ? ' pointed' : ''}`}
      aria-label={sayMove(move)}
      aria-disabled={isLocked}
      aria-keyshortcuts={String(numberKeyOf(move))}
      onPointerMove={point}
      onClick={() => makeMove(move)}
    >
      <kbd>{numberKeyOf(move)}</kbd>
      {children}
      {isPointed && !isLocked && <kbd class="context-key">{keyLabel('interact')}</kbd>}
    </button>
  );
}

function Reply({ move }: { move: Extract<Move, { choice: Choice }> }) {
  const { choice } = move;
  const { kind, open, fresh, line } = choice;
  const isHeard = !fresh && (kind === 'information' || kind === 'attitude');
  return (
    <MoveButton move={move} look={`reply ${kind}${isHeard ? ' heard' : ''}`} isLocked={!open}>
      <Icon id={open ? CHOICE_GLYPHS[kind] : GLYPHS.locked} />
      <span class="grow">{say(line)}</span>
      {WITS.map((wit) => choice[wit] > 0 && <Need key={wit} wit={wit} points={choice[wit]} />)}
    </MoveButton>
  );
}

function Need({ wit, points }: { wit: (typeof WITS)[number]; points: number }) {
  const has = belongings.value?.renown[wit] ?? 0;
  return (
    <small class={has < points ? 'need bad' : 'need good'}>
      <Icon id={GLYPHS[wit]} />
      {sayNeed(wit, points)}
    </small>
  );
}

function Service({ move }: { move: Move }) {
  return (
    <MoveButton move={move} look="errand">
      <Icon id={GLYPHS['counter' in move ? move.counter : 'alms']} />
      {'alms' in move ? (
        <>
          {say('talk-give-alms')} <Gold amount={move.alms} />
        </>
      ) : (
        sayMove(move)
      )}
    </MoveButton>
  );
}
