// The chat log, and the field for speaking into it.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { inArena } from '../../state/arena/battle';
import { channel, nextChannel } from '../../state/channels';
import { commands } from '../../state/commands';
import { accuse, isAnother } from '../../state/conduct';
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

const NAME_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The arrows climb from the field through the names in the log, and Escape comes back. */
function walkNames(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('.speaker, input')];
  const here = stops.indexOf(event.target as HTMLElement);
  const step = event.key === 'Escape' ? stops.length - 1 - here : NAME_STEPS[event.key];
  if (here < 0 || !step || event.isComposing) return;
  event.preventDefault();
  stops[here + step]?.focus();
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
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls within.
    <div class="chat" onKeyDown={walkNames}>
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
  if (line.kind === 'chat')
    return (
      <p class={line.channel}>
        {line.channel !== 'local' && `[${say(`channel-${line.channel}`)}] `}
        <b>{isAnother(line.name) ? <Speaker name={line.name} /> : line.name}:</b> <bdi>{line.text}</bdi>
      </p>
    );
  const [speaker, words] =
    line.kind === 'said' ? [say(`npc-${line.npc}`), say(line.line)] : [say('announcement'), line.text];
  return (
    <p class={line.kind}>
      <b>{speaker}:</b> <bdi>{words}</bdi>
    </p>
  );
}

function Speaker({ name }: { name: string }) {
  return (
    <button
      type="button"
      class="speaker"
      tabIndex={-1}
      title={say('conduct-open', { name })}
      // Were the field to lose the focus, the log would scroll away under the pointer.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => accuse(name)}
    >
      {name}
    </button>
  );
}
