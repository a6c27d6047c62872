// The game over a round trip of 150 ms with jitter.

import { CHALLENGE, faceTelegraph } from './kit/footwork';
import { gap, named } from './kit/player';
import { expect, test } from './kit/test';

const FAR_AWAY = { mean: 75, jitter: 15 };
const STRIDE_PER_TICK = 0.25;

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

test('another player walks at an even pace', async ({ join, relay }) => {
  const through = await relay(FAR_AWAY);
  const watcher = await join('Iara', { through });
  const walker = await join('Bento', { through });
  const start = await watcher.until(({ others }) => others.find(named('Bento')));
  const film = await watcher.page.evaluateHandle((key) => {
    const frames: { tick: number; x: number; z: number }[] = [];
    setInterval(() => {
      const { tick, others } = window.yvaldis.look();
      frames.push(...others.filter(({ unit }) => unit === key).map(({ x, z }) => ({ tick, x, z })));
    }, 16);
    return frames;
  }, start.unit);

  const stop = await walker.walk('KeyW', 14);
  await watcher.until(({ others }) => others.filter(named('Bento')).some((seen) => gap(seen, stop) < 0.05));

  // A frame that comes late is made up for at the start and the stop, so the pace is judged between them.
  const frames = (await film.jsonValue()).filter((frame) => gap(frame, start) > 3 && gap(frame, stop) > 1);
  expect(frames.length).toBeGreaterThan(10);
  for (const [index, frame] of frames.slice(1).entries()) {
    const last = frames[index] ?? frame;
    const even = (frame.tick - last.tick) * STRIDE_PER_TICK;
    expect(gap(frame, last)).toBeGreaterThan(even * 0.7 - 0.02);
    expect(gap(frame, last)).toBeLessThan(even * 1.3 + 0.02);
  }
});

test('a hero who steps out at the last moment is not hit, and one who stays is', async ({ join, relay }) => {
  test.slow();
  const player = await join('Iara', { through: await relay(FAR_AWAY) });
  await player.chat(...CHALLENGE);
  const lastMoment = await faceTelegraph(
    player,
    2,
    ({ clearance, clearanceJustBefore }) => clearance > 0.05 && clearanceJustBefore < 0,
  );
  expect(lastMoment).toMatchObject({ hit: false });
  expect(await faceTelegraph(player, 'stay', ({ clearance }) => clearance < -0.2)).toMatchObject({
    hit: true,
  });
});
