// The game over a round trip of 150 ms with jitter.

import { TICK_MILLISECONDS } from '../src/net/clock';
import { CHALLENGE, faceTelegraph } from './kit/footwork';
import { gap, named, type Player } from './kit/player';
import { expect, test } from './kit/test';

const FAR_AWAY = { mean: 75, jitter: 15 };
const WALKING_SPEED = 5;
const WALK = 14;
/** News that lags this much more than other news upsets the page's clock, and for this long. */
const STALL_MILLISECONDS = 500;
const RECOVERY_MILLISECONDS = 8000;

test('the hero moves in the first frame after a key', async ({ join, relay }) => {
  const player = await join('Iara', { through: await relay(FAR_AWAY) });
  await player.catchUp();
  const start = await player.hero();
  const watch = await player.page.evaluateHandle(() => ({
    firstFrame: new Promise<number | undefined>((resolve) => {
      const note = async () => resolve((await window.yvaldis.drawn()).hero?.z);
      window.addEventListener('keydown', note, { once: true });
    }),
  }));
  await player.page.keyboard.down('KeyW');
  expect(await watch.evaluate(({ firstFrame }) => firstFrame)).toBeLessThan(start.z);
});

/**
 * Returns a question: has the machine stalled since a moment? After a stall the page's clock runs fast or slow on
 * purpose, to find the server's again.
 */
async function watchForStalls({ page }: Player): Promise<(since: number) => Promise<boolean>> {
  const news = await page.evaluateHandle((tickMilliseconds) => {
    const news: { at: number; lag: number }[] = [];
    const note = (_: unknown, tick: number) =>
      news.push({ at: Date.now(), lag: Date.now() - tick * tickMilliseconds });
    window.yvaldis.listen({ moved: note, synced: note });
    return news;
  }, TICK_MILLISECONDS);
  return async (since) => {
    const lags = (await news.jsonValue()).filter(({ at }) => at > since).map(({ lag }) => lag);
    return Math.max(...lags) - Math.min(...lags) > STALL_MILLISECONDS;
  };
}

/** Where the watcher has the walker from moment to moment, less the start and the stop. */
async function filmWalk(watcher: Player, walker: Player, key: string) {
  const start = await watcher.until(({ others }) => others.find(named('Bento')));
  const film = await watcher.page.evaluateHandle((key) => {
    const frames: { seconds: number; x: number; z: number }[] = [];
    const camera = window.setInterval(() => {
      // A look places its units first, and then takes a while to copy them.
      const seconds = performance.now() / 1000;
      const { others } = window.yvaldis.look();
      frames.push(...others.filter(({ unit }) => unit === key).map(({ x, z }) => ({ seconds, x, z })));
    }, 16);
    return { frames, camera };
  }, start.unit);

  const stop = await walker.walk(key, WALK);
  await watcher.until(({ others }) => others.filter(named('Bento')).some((seen) => gap(seen, stop) < 0.05));
  const frames = await film.evaluate(({ frames, camera }) => {
    window.clearInterval(camera);
    return frames;
  });
  return frames.filter((frame) => gap(frame, start) > 0.5 && gap(frame, start) < WALK - 0.5);
}

test('another player walks at an even pace', async ({ join, relay }) => {
  const through = await relay(FAR_AWAY);
  const watcher = await join('Iara', { through });
  const hasStalled = await watchForStalls(watcher);
  const walker = await join('Bento', { through });

  // The walk that counts is chosen without a look at its pace, so walking again cannot hide an uneven one.
  const filmCalmWalk = async (there: string, back: string): ReturnType<typeof filmWalk> => {
    const began = Date.now();
    const frames = await filmWalk(watcher, walker, there);
    return (await hasStalled(began - RECOVERY_MILLISECONDS)) ? filmCalmWalk(back, there) : frames;
  };
  const frames = await filmCalmWalk('KeyW', 'KeyS');
  const paces = frames.slice(1).map((frame, index) => {
    const last = frames[index] ?? frame;
    return gap(frame, last) / (frame.seconds - last.seconds) / WALKING_SPEED;
  });
  // A busy machine may stall for a moment. A unit moved once a tick would have no even frames at all.
  expect(paces.filter((pace) => Math.abs(pace - 1) < 0.25).length).toBeGreaterThan(paces.length * 0.75);
});

test('a hero who steps out at the last moment is not hit, and one who stays is', async ({ join, relay }) => {
  test.slow();
  const player = await join('Iara', { through: await relay(FAR_AWAY) });
  await player.chat(...CHALLENGE);
  const lastMoment = await faceTelegraph(
    player,
    2,
    ({ clearance, clearanceJustBefore }) => clearance > 0.1 && clearanceJustBefore < 0,
  );
  expect(lastMoment).toMatchObject({ hit: false, praised: true });
  expect(await faceTelegraph(player, 'stay', ({ clearance }) => clearance < -0.2)).toMatchObject({
    hit: true,
  });
});
