// The hero's verbs, from the key to the server and back.

import type { Player } from './kit/player';
import { expect, test } from './kit/test';

function bears(player: Player, wanted: string, isBorne = true) {
  return player.until(
    ({ hero }) => hero?.bearing.statuses.some(({ status }) => status === wanted) === isBorne,
  );
}

test('nightfall teaches the lantern once, and the verbs answer their keys and buttons', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  const hint = page.getByRole('complementary', { name: 'Hint' });
  const bar = page.getByRole('region', { name: 'Fieldcraft' });
  const lantern = bar.getByRole('button', { name: 'Lantern' });
  await player.chat('/level 6', '/time night');
  await expect(hint).toContainText('Night has fallen');
  await page.keyboard.press('KeyT');
  await expect(lantern).toHaveAttribute('aria-pressed', 'true');
  await expect(hint.filter({ hasText: 'Night has fallen' })).toBeHidden();

  await page.keyboard.press('ShiftLeft');
  await bears(player, 'sneaking');
  await player.reach((await player.look()).tick + 10);
  await lantern.click();
  await bears(player, 'lantern-lit', false);

  await page.reload();
  await player.arrive();
  await player.catchUp();
  await expect(lantern).toHaveAttribute('aria-pressed', 'false');
  await expect(hint.filter({ hasText: 'Night has fallen' })).toBeHidden();
});

test('the context key says what is lacking, tames a turtle at bait, and jars a jellyfish', async ({
  join,
}) => {
  const player = await join('Iara');
  const { page } = player;
  const prompt = page.locator('.prompt');
  await player.summon('shell-turtle');
  await expect(prompt).toContainText(/Tame.*Still wary/);
  await page.keyboard.press('KeyG');
  await expect(prompt).toHaveText(/Tame: Shell Turtle$/);
  await page.keyboard.press('KeyE');
  await player.until(({ others }) => others.some(({ kind }) => 'companion' in kind));
  await player.until(({ belongings }) => belongings?.tamed.includes('shell-turtle'));

  await player.summon('light-jellyfish');
  await expect(prompt).toContainText('Gather');
  await page.keyboard.press('KeyE');
  await player.until(({ belongings }) => belongings?.deeds.gathered.length === 1);
});
