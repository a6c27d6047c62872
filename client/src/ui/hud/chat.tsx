// The chat log, and the field for speaking into it.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { inArena } from '../../state/arena/battle';
import { channel, nextChannel } from '../../state/channels';
import { commands } from '../../state/commands';
import { type ChatLine, chatLog } from '../../state/feeds';
import { inStronghold } from '../../state/stronghold';
import { chatOpen } from '../../state/windows';
import { keyLabel } from '../key-label';
import { say, sayNotice } from '../text';

/** The server's limit on a line. */
const CHAT_CHARACTERS = 200;

function sayInvitation(): string {
  return matchMedia('(pointer: coarse)').matches
    ? say('chat-hint-touch')
    : say('chat-hint', { key: keyLabel('chat') });
}

/** In the Arena and the Stronghold, Tab must be able to leave the field. */
function isTabFree(): boolean {
  return !inArena.value && !inStronghold.value;
}

function sayOpenHint(): string {
  return isTabFree() ? say('chat-hint-open') : say('chat-field');
}

function setOpen(open: boolean): void {
  chatOpen.value = open;
}

export function Chat() {
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const open = chatOpen.value;
  const channelName = say(`channel-${channel.value}`);
  const entries = chatLog.entries.value;

  useLayoutEffect(() => (open ? field.current?.focus() : field.current?.blur()), [open]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [open, entries]);

  const answer = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key === 'Tab' && isTabFree()) {
      event.preventDefault();
      nextChannel();
    }
    if (event.isComposing || event.repeat || !['Enter', 'Escape'].includes(event.key)) return;
    event.stopPropagation();
    const text = event.currentTarget.value.trim();
    if (event.key === 'Enter' && text) commands.chat(text);
    event.currentTarget.value = '';
    setOpen(false);
  };

  return (
    <div class="chat">
      <div class="chat-log" role="log" aria-label={say('chat-log')} tabIndex={-1} ref={log}>
        {entries.map(({ id, value }) => (
          <Line key={id} line={value} />
        ))}
      </div>
      <div class={`chat-line ${channel.value}`}>
        <button
          type="button"
          aria-label={say('chat-channel', { channel: channelName })}
          onClick={nextChannel}
        >
          {channelName}
        </button>
        <input
          class="field"
          ref={field}
          maxLength={CHAT_CHARACTERS}
          autoComplete="off"
          aria-label={say('chat-field')}
          placeholder={open ? sayOpenHint() : sayInvitation()}
          onKeyDown={answer}
          onFocus={() => setOpen(true)}
          onBlur={() => setOpen(false)}
        />
      </div>
    </div>
  );
}

function Line({ line }: { line: ChatLine }) {
  if (line.kind === 'told') return <p class="news">{sayNotice(line.notice)}</p>;
  const [speaker, words] =
    line.kind === 'chat' ? [line.name, line.text] : [say(`npc-${line.npc}`), say(line.line)];
  return (
    <p class={line.kind === 'chat' ? line.channel : 'said'}>
      {line.kind === 'chat' && line.channel !== 'local' && `[${say(`channel-${line.channel}`)}] `}
      <b>{speaker}:</b> <bdi>{words}</bdi>
    </p>
  );
}
