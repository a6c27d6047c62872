// The game over a round trip of 150 ms with jitter.

import { CHALLENGE, faceTelegraph } from './kit/footwork';
import { gap, named } from './kit/player';
import { expect, test } from './kit/test';

const FAR_AWAY = { mean: 75, jitter: 15 };
const WALKING_SPEED = 5;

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
    const frames: { seconds: number; x: number; z: number }[] = [];
    setInterval(() => {
      const { others } = window.yvaldis.look();
      const seconds = performance.now() / 1000;
      frames.push(...others.filter(({ unit }) => unit === key).map(({ x, z }) => ({ seconds, x, z })));
    }, 16);
    return frames;
  }, start.unit);

  const stop = await walker.walk('KeyW', 14);
  await watcher.until(({ others }) => others.filter(named('Bento')).some((seen) => gap(seen, stop) < 0.05));

  const frames = (await film.jsonValue()).filter(
    (frame) => gap(frame, start) > 0.5 && gap(frame, stop) > 0.5,
  );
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
    ({ clearance, clearanceJustBefore, punctual }) => punctual && clearance > 0.1 && clearanceJustBefore < 0,
  );
  expect(lastMoment).toMatchObject({ hit: false, praised: true });
  expect(await faceTelegraph(player, 'stay', ({ clearance }) => clearance < -0.2)).toMatchObject({
    hit: true,
  });
});
