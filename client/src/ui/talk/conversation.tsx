// A conversation on the screen: the speaker's bubble and the player's choices, which follow the two about.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Box } from '../../scene/overhead/box';
import { tableau } from '../../scene/overhead/tableau';
import { moves, numberKeyOf, pointed } from '../../state/conversation';
import { conversation, counter, type Conversation as Talking } from '../../state/game';
import { useEveryFrame } from '../every-frame';
import { say } from '../text';
import { Bubble } from './bubble';
import { Replies, sayMove } from './replies';
import { Staging } from './staging';

export function Conversation() {
  const current = conversation.value;
  return (
    <>
      {current && <Exchange key={current.unit} conversation={current} />}
      <Narration conversation={current} />
    </>
  );
}

/** Keeps an element at its box, and the box at the element's size. Returns what to call on each frame. */
function usePinned(element: RefObject<HTMLElement | null>, box: Box): () => void {
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    const measure = () => Object.assign(box, { width: current.offsetWidth, height: current.offsetHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(current);
    tableau.dialogue.push(box);
    return () => {
      observer.disconnect();
      tableau.dialogue.splice(tableau.dialogue.indexOf(box), 1);
    };
  }, [element, box]);
  let left = Number.NaN;
  let foot = Number.NaN;
  return () => {
    const x = Math.round(box.x - box.width / 2);
    const y = Math.round(box.y);
    if (!element.current || (x === left && y === foot)) return;
    left = x;
    foot = y;
    // Held by its foot, so that it grows upwards even before it has been measured again.
    element.current.style.transform = `translate(${x}px, calc(${y}px - 100%))`;
  };
}

function Exchange({ conversation }: { conversation: Talking }) {
  const staging = useMemo(() => new Staging(), []);
  const bubble = useRef<HTMLDivElement>(null);
  const choices = useRef<HTMLDivElement>(null);
  const moveBubble = usePinned(bubble, staging.bubble);
  const moveChoices = usePinned(choices, staging.choices);
  const service = counter.value;
  useEffect(() => {
    const beside = service && document.querySelector('.window.left');
    staging.covered = beside?.getBoundingClientRect().right ?? 0;
  }, [staging, service]);
  let tailAt = Number.NaN;
  useEveryFrame(() => {
    if (!bubble.current) return;
    bubble.current.parentElement?.classList.toggle('is-staged', tableau.speakerUnit === conversation.unit);
    staging.arrange(tableau);
    moveBubble();
    moveChoices();
    if (bubble.current.dataset.tail !== staging.tail) bubble.current.dataset.tail = staging.tail;
    if (tailAt === Math.round(staging.tailAt)) return;
    tailAt = Math.round(staging.tailAt);
    bubble.current.style.setProperty('--tail-at', `${tailAt}px`);
  });
  return (
    <section class="conversation" aria-label={say('talk-with', { name: say(`npc-${conversation.npc}`) })}>
      <div class="conversation-pin" ref={bubble}>
        <Bubble conversation={conversation} />
      </div>
      <div class="conversation-pin" ref={choices}>
        {moves.value.length > 0 && <Replies conversation={conversation} />}
      </div>
    </section>
  );
}

/** For screen readers. The line itself reaches them through the chat's log. */
function Narration({ conversation }: { conversation: Talking | null }) {
  const current = moves.value[pointed.value];
  const listed = moves.value.map((move) => `${numberKeyOf(move)}: ${sayMove(move)}`);
  return (
    <div class="unseen" aria-live="polite">
      <p>{conversation && listed.join(' ')}</p>
      <p>{current && say('talk-pointed', { choice: sayMove(current) })}</p>
    </div>
  );
}
