// One person at one page: real keys going in, and what the game shows coming out.

import { expect, type Page } from '@playwright/test';
import type { Gait } from '../../src/generated/Gait';
import type { Hit } from '../../src/generated/Hit';
import type { Warning } from '../../src/generated/Warning';
import type { DrawnUnit, Glimpse } from '../../src/probe';

/** What the server has told the page since its hero came in. */
interface Heard {
  warnings: Warning[];
  hits: (Hit & { tick: number })[];
  windUps: { unit: number; skill: string }[];
  refusals: string[];
  gait: Gait;
  /** The tick at which the hero last began to walk. */
  setOff: number;
  tick: number;
  /** When the page sent the last sync that has been answered. */
  stamp: number;
}

declare global {
  interface Window {
    heard: Heard;
  }
}

const POLLING = { intervals: [50] };
/** How far ahead of the hero's present an action is dated, and the longest that the server holds one. */
const LEAD_TICKS = { usual: 3, most: 20 };

export class Player {
  constructor(readonly page: Page) {}

  async signUp(name: string): Promise<void> {
    const field = this.page.locator('input[name=name]');
    await field.fill(name);
    await field.press('Enter');
    await this.arrive();
  }

  /** Waits to be in the game, and starts to note what the server says. */
  async arrive(): Promise<void> {
    await this.page.waitForFunction(() => window.yvaldis?.look().phase === 'playing');
    await this.page.evaluate(async () => {
      const heard: Heard = {
        warnings: [],
        hits: [],
        windUps: [],
        refusals: [],
        gait: 'still',
        setOff: 0,
        tick: 0,
        stamp: 0,
      };
      window.heard = heard;
      window.yvaldis.listen({
        warning: (warning) => heard.warnings.push(warning),
        hit: (hit, tick) => heard.hits.push({ ...hit, tick }),
        wind_up: (windUp) => heard.windUps.push(windUp),
        refused: ({ key }) => heard.refusals.push(key),
        footing({ gait }, tick) {
          if (heard.gait === 'still' && gait !== 'still') heard.setOff = tick;
          heard.gait = gait;
        },
        synced: ({ stamp }, tick) => Object.assign(heard, { tick, stamp }),
      });
      await window.yvaldis.drawn();
    });
    await this.until(({ hero, belongings }) => hero && belongings);
  }

  /** As one string, which Playwright carries far more cheaply than many small objects. */
  async look(): Promise<Glimpse> {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.yvaldis.look())));
  }

  heard(): Promise<Heard> {
    return this.page.evaluate(() => window.heard);
  }

  hero(): Promise<DrawnUnit> {
    return this.until(({ hero }) => hero);
  }

  /** Looks until `find` finds something, and returns that. */
  async until<T>(find: (glimpse: Glimpse) => T): Promise<NonNullable<T>> {
    const search = async () => find(await this.look());
    let found = await search();
    const isFound = async () => (found ||= await search());
    await expect.poll(isFound, { ...POLLING, message: String(find) }).toBeTruthy();
    return found as NonNullable<T>;
  }

  /** What the hero has begun to cast, and what it has been refused. Other units' skills are left out. */
  async attempts(): Promise<string[]> {
    const [{ windUps, refusals }, hero] = [await this.heard(), await this.hero()];
    return [...windUps.filter(({ unit }) => unit === hero.unit).map(({ skill }) => skill), ...refusals];
  }

  /** Waits to hear from the server at `tick` or later. */
  async reach(tick: number): Promise<void> {
    await this.page.waitForFunction((tick) => window.heard.tick >= tick, tick, { polling: 20 });
  }

  /** Waits until the server has read all that has been sent, and the actions among it have come due. */
  async catchUp(): Promise<void> {
    const { page } = this;
    const sent = await page.evaluate(() => ({ stamp: performance.now(), tick: window.yvaldis.look().tick }));
    await page.waitForFunction((stamp) => window.heard.stamp > stamp, sent.stamp, { polling: 20 });
    const answer = await page.evaluate(() => ({
      tick: window.heard.tick,
      isReigning: document.querySelector('.hold') !== null,
    }));
    // The page's count is no guide after a crossing or a change of speed, and a reign's may stand still.
    const due = Math.min(sent.tick + LEAD_TICKS.usual, answer.tick + LEAD_TICKS.most);
    if (answer.tick < due && !answer.isReigning) await this.reach(due);
  }

  /** A line that starts a crossing must come last, since the server hears nothing on the way. */
  async chat(...lines: string[]): Promise<void> {
    const { keyboard } = this.page;
    for (const line of lines) {
      await keyboard.press('Enter');
      await expect(this.page.locator('.chat input')).toBeFocused();
      await keyboard.insertText(line);
      await keyboard.press('Enter');
      await expect(this.page.locator('.chat input')).not.toBeFocused();
    }
    await this.catchUp();
  }

  /** Brings a creature ahead of the hero, and targets it once it has arrived. */
  async summon(id: string): Promise<number> {
    const before = (await this.look()).others.map(({ unit }) => unit);
    await this.chat(`/spawn ${id}`);
    const isIt = ({ unit, kind, bearing }: DrawnUnit) =>
      !before.includes(unit) && 'creature' in kind && kind.creature.id === id && bearing.stance === 'upright';
    const { unit } = await this.until(({ others }) => others.find(isIt));
    await this.select(unit);
    return unit;
  }

  /** Whoever happens to be walking past may come first. */
  async select(unit: number): Promise<void> {
    while ((await this.look()).target !== unit) await this.page.keyboard.press('Tab');
  }

  /** Holds a key until the hero has gone that far, and returns where it then stands. */
  async walk(key: string, distance: number): Promise<DrawnUnit> {
    const start = await this.hero();
    let stop = start;
    // A server that stalls walks the hero less far than the page did.
    while (gap(stop, start) < distance) {
      await this.page.keyboard.down(key);
      await this.until(({ hero }) => hero && gap(hero, start) >= distance);
      await this.page.keyboard.up(key);
      stop = await this.rest();
    }
    return stop;
  }

  /** Waits for the hero to stand where the server agrees that it does. */
  async rest(): Promise<DrawnUnit> {
    let hero = await this.hero();
    const drift = async () => {
      const before = hero;
      await this.catchUp();
      hero = await this.hero();
      return gap(hero, before);
    };
    await expect.poll(drift, POLLING).toBeLessThan(0.01);
    return hero;
  }

  /** Where on the page a point of the ground lies, once the layout and the camera have come to rest. */
  pixelOf(x: number, z: number): Promise<[number, number]> {
    const find = async ({ x, z }: { x: number; z: number }) => {
      // The scene learns its size in the browser's own frames, which the game's are not tied to here.
      await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
      let last: [number, number] = [Number.NaN, Number.NaN];
      for (;;) {
        await window.yvaldis.drawn();
        const pixel = window.yvaldis.locate(x, z);
        if (Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < 1) return pixel;
        last = pixel;
      }
    };
    return this.page.evaluate(find, { x, z });
  }
}

export function gap(a: { x: number; z: number }, b: { x: number; z: number }): number {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

export function named(name: string): (unit: DrawnUnit) => boolean {
  return ({ kind }) => 'hero' in kind && kind.hero.name === name;
}
