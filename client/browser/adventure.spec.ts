// The whole game in small: meeting, fighting, looting, dodging, and losing nothing to a crash.

import { CHALLENGE, faceTelegraph } from './kit/footwork';
import { gap, named } from './kit/player';
import { expect, test } from './kit/test';

test('two players meet, kill, loot and dodge, and keep their loot when the server is killed', async ({
  join,
  server,
}) => {
  test.slow();
  const iara = await join('Iara');
  const bento = await join('Bento');

  await test.step('each sees the other, and where they walk', async () => {
    await expect(iara.page.locator('.nameplate', { hasText: 'Bento' })).toBeVisible();
    await expect(bento.page.locator('.nameplate', { hasText: 'Iara' })).toBeVisible();
    const stop = await iara.walk('KeyW', 2);
    await bento.until(({ others }) => others.filter(named('Iara')).some((seen) => gap(seen, stop) < 0.05));
  });

  for (const player of [iara, bento]) {
    await test.step('each kills a wolf and takes its loot', async () => {
      await player.chat('/level 8', '/gear', '/goto poppy-meadow');
      const purse = await player.until(({ belongings }) => belongings);
      await player.summon('valley-wolf');
      for (const key of ['Digit1', 'Digit2']) await player.page.keyboard.press(key);
      await player.until(({ belongings }) => belongings && belongings.gold > purse.gold);
    });
  }

  await test.step("one dodges a boss's telegraph and is hit by another", async () => {
    await iara.chat(...CHALLENGE);
    expect(await faceTelegraph(iara, 12, ({ clearance }) => clearance > 0.5)).toMatchObject({ hit: false });
    expect(await faceTelegraph(iara, 'stay', ({ clearance }) => clearance < -0.2)).toMatchObject({
      hit: true,
    });
    await iara.chat('/goto lumen');
  });

  await test.step('both have what they had after a crash', async () => {
    const before = [await iara.look(), await bento.look()];
    await server.kill();
    await iara.until(({ phase }) => phase === 'reconnecting');
    await server.start();
    for (const [index, player] of [iara, bento].entries()) {
      await player.page.reload();
      await player.arrive();
      const { gold, bag } = await player.until(({ belongings }) => belongings);
      expect(before[index]?.belongings).toMatchObject({ gold, bag });
    }
  });
});
