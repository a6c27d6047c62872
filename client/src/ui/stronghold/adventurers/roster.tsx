// Every adventurer of the kingdom. Only the rows in view are drawn, so two hundred cost no more than twenty.

import { signal } from '@preact/signals';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Adventurer } from '../../../generated/Adventurer';
import { adventurers, device, follow, reignSeconds, selection } from '../../../state/stronghold';
import { content } from '../../content';
import { useEveryFrame } from '../../every-frame';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { say } from '../../text';
import { ACTIVITY_GLYPHS } from './glyphs';
import { asBefore, healthShare, isNearView, ROSTER_ORDERS, type RosterOrder, sorted } from './order';
import './roster.css';

const PAGE_ROWS = 8;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE_ROWS,
  PageDown: PAGE_ROWS,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};
const LOW_HEALTH_PERCENT = 35;

const order = signal<RosterOrder>('level');

export function watchAdventurer(unit: number): void {
  selection.value = { unit };
  follow(unit);
}

export function Roster() {
  const count = adventurers.value.length;
  if (count === 0) return <p class="muted centred court-nothing">{say('adventurer-none')}</p>;
  return (
    <div class="court-roster">
      <div class="row">
        <span class="grow muted clipped">{say('adventurer-count', { count })}</span>
        <select
          class="field"
          aria-label={say('adventurer-order')}
          value={order.value}
          onChange={({ currentTarget }) => {
            order.value = ROSTER_ORDERS[currentTarget.selectedIndex] ?? 'level';
          }}
        >
          {ROSTER_ORDERS.map((each) => (
            <option key={each} value={each}>
              {say(`adventurer-order-${each}`)}
            </option>
          ))}
        </select>
      </div>
      <Rows key={order.value} />
    </div>
  );
}

/** While `isHeld`, no row moves away from under the pointer. */
function useRows(isHeld: boolean): Adventurer[] {
  const rows = useRef<Adventurer[]>([]);
  // Health changes without the list's changing.
  const second = order.value === 'health' ? reignSeconds.value : 0;
  rows.current = useMemo(
    () => (isHeld ? asBefore(adventurers.value, rows.current) : sorted(adventurers.value, order.value)),
    [adventurers.value, isHeld, second],
  );
  return rows.current;
}

function Rows() {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [isHeld, setHeld] = useState(false);
  const [[top, height], setView] = useState([0, 0]);
  const [cursor, setCursor] = useState<number | null>(null);
  const rows = useRows(isHeld);
  const chosen = selection.value && 'unit' in selection.value ? selection.value.unit : null;
  const active = Math.max(
    0,
    rows.findIndex(({ unit }) => unit === (cursor ?? chosen)),
  );

  const rowPixels = () => list.current?.querySelector('[role=option]')?.getBoundingClientRect().height || 1;
  const measure = () => {
    if (!list.current) return;
    const pixels = rowPixels();
    setView([Math.floor(list.current.scrollTop / pixels), Math.ceil(list.current.clientHeight / pixels)]);
  };
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(measure);
    if (list.current) watcher.observe(list.current);
    measure();
    return () => watcher.disconnect();
  }, []);

  const press = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    // After a click, Space is still the pause.
    const chooses = event.key === 'Enter' || (event.key === ' ' && device.peek() === 'keys');
    if (step === undefined && !chooses) return;
    event.preventDefault();
    const row = Math.max(0, Math.min(rows.length - 1, active + (step ?? 0)));
    const [unit, box] = [rows[row]?.unit, list.current];
    if (unit === undefined || !box) return;
    if (step === undefined) watchAdventurer(unit);
    setCursor(unit);
    const pixels = rowPixels();
    box.scrollTop = Math.min(row * pixels, Math.max(box.scrollTop, (row + 1) * pixels - box.clientHeight));
  };

  return (
    <div
      class="roster-rows"
      role="listbox"
      aria-label={say('adventurer-list')}
      aria-activedescendant={`${id}-${rows[active]?.unit}`}
      tabIndex={0}
      ref={list}
      onScroll={measure}
      onKeyDown={press}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
    >
      <div style={{ '--rows': rows.length }}>
        {rows.flatMap((one, row) =>
          row === active || isNearView(row, top, height) ? (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus, and hears the keys.
            <div
              key={one.unit}
              id={`${id}-${one.unit}`}
              class={row === active ? 'roster-row active' : 'roster-row'}
              style={{ '--row': row }}
              role="option"
              aria-selected={one.unit === chosen}
              aria-posinset={row + 1}
              aria-setsize={rows.length}
              onClick={() => {
                setCursor(one.unit);
                watchAdventurer(one.unit);
              }}
            >
              <Entry one={one} />
            </div>
          ) : (
            []
          ),
        )}
      </div>
    </div>
  );
}

function Entry({ one }: { one: Adventurer }) {
  return (
    <>
      <Tile emblem={content().classes[one.class]?.emblem}>
        <span class="count" aria-hidden="true">
          {one.level}
        </span>
      </Tile>
      <span class="roster-name row">
        <span class="clipped">{one.name}</span>
        {one.veteran && <Icon id={GLYPHS.star} />}
      </span>
      <span class="unseen">
        {say('adventurer-calling', { class: say(`class-${one.class}`), level: one.level })}
        {one.veteran && `, ${say('adventurer-veteran')}`}
      </span>
      <small class="muted clipped">{say(`temperament-${one.temperament}`)}</small>
      <small class="roster-activity row" data-activity={one.activity}>
        <Icon id={ACTIVITY_GLYPHS[one.activity]} />
        <span class="clipped">{say(`activity-${one.activity}`)}</span>
      </small>
      <Pulse unit={one.unit} />
    </>
  );
}

function Pulse({ unit }: { unit: number }) {
  const bar = useRef<HTMLSpanElement>(null);
  const shown = useRef(-1);
  useEveryFrame(() => {
    const percent = Math.ceil(healthShare(unit) * 100);
    if (percent === shown.current || !bar.current) return;
    shown.current = percent;
    bar.current.style.setProperty('--share', String(percent / 100));
    bar.current.toggleAttribute('data-low', percent < LOW_HEALTH_PERCENT);
    bar.current.ariaLabel = say('adventurer-health', { percent });
  });
  return <span class="share-bar roster-health" role="img" aria-label={say('stat-health')} ref={bar} />;
}
