// The sandbox's gallery: every body of the pack, in motion, a page at a time.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { content } from '../../content';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { answersSearch, catalogueOf, type Listing } from './catalogue';
import { gridFor, type Page, pageAt, type Room } from './floor-plan';
import { Hall } from './hall';
import { Filters, type Showing, Staging } from './toolbar';
import './gallery.css';

const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };

const nameOf = ({ name, body }: Listing) => (name ? say(name) : body);

function useRoom() {
  const floor = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, rem: 1 });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (entry) setRoom({ width: entry.contentRect.width, height: entry.contentRect.height, rem });
    });
    if (floor.current) watcher.observe(floor.current);
    return () => watcher.disconnect();
  }, []);
  return { floor, room };
}

/** They work wherever the focus is, since turning the page takes away the body that had it. */
function usePageKeys(leaf: (step: number) => void): void {
  useLayoutEffect(() => {
    const press = ({ key }: KeyboardEvent) => PAGE_KEYS[key] && leaf(PAGE_KEYS[key]);
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

export function Gallery() {
  const catalogue = useMemo(() => catalogueOf(content()), [content()]);
  const { floor, room } = useRoom();
  const [filter, setFilter] = useState({ wing: '', search: '' });
  const [showing, setShowing] = useState<Showing>({ movement: 'idle', degrees: 0, named: true });
  const [{ index, close }, setSpot] = useState({ index: 0, close: false });

  const listings = catalogue.filter(
    (listing) =>
      (!filter.wing || listing.wing === filter.wing) &&
      answersSearch(`${nameOf(listing)} ${listing.body}`, filter.search),
  );
  const grid = gridFor(room, close ? 1 : listings.length);
  const page = pageAt(index, listings.length, grid);
  const shown = listings.slice(page.first, page.first + page.size);
  const leaf = (step: number) =>
    setSpot({ close, index: ((page.number + step + page.pages) % page.pages) * page.size });
  usePageKeys(leaf);

  return (
    <Window name="gallery" aside={<Pager page={page} bodies={listings.length} leaf={leaf} />}>
      <div class="row wrapping gallery-tools">
        <Filters
          {...filter}
          onChange={(changed) => {
            setFilter(changed);
            setSpot({ index: 0, close: false });
          }}
        />
        <Staging showing={showing} onChange={setShowing} />
      </div>
      <div class="hall" ref={floor}>
        {room.height > grid.caption && (
          <Hall
            subjects={shown}
            grid={grid}
            movement={showing.movement}
            turn={(showing.degrees * Math.PI) / 180}
          />
        )}
        <ul style={{ gridTemplate: `repeat(${grid.rows}, 1fr) / repeat(${grid.columns}, minmax(0, 1fr))` }}>
          {shown.map((listing, place) => (
            <li key={listing.body}>
              <button
                type="button"
                aria-pressed={close}
                title={say('gallery-closer')}
                onClick={() => setSpot({ index: page.first + place, close: !close })}
              >
                <b class="clipped">{showing.named ? nameOf(listing) : page.first + place + 1}</b>
                <small class="muted clipped">{showing.named && listing.name && listing.body}</small>
              </button>
            </li>
          ))}
        </ul>
        {shown.length === 0 && <p class="muted">{say('gallery-empty')}</p>}
      </div>
    </Window>
  );
}

function Pager({ page, bodies, leaf }: { page: Page; bodies: number; leaf: (step: number) => void }) {
  const button = (step: number, label: string, sign: string) => (
    <button
      type="button"
      class="button square"
      aria-label={label}
      disabled={page.pages === 1}
      onClick={() => leaf(step)}
    >
      {sign}
    </button>
  );
  return (
    <div class="row pager">
      <span class="muted tally">{say('gallery-count', { bodies })}</span>
      {button(-1, say('gallery-previous'), '‹')}
      <span role="status">{say('gallery-page', { page: page.number + 1, pages: page.pages })}</span>
      {button(1, say('gallery-next'), '›')}
    </div>
  );
}
