// The training dummy's meter.

import { expect, test } from './kit/test';

test('the meter shows a bout skill by skill, and keeps its result during the next', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  const meter = page.getByRole('region', { name: 'Practice' });
  const dummy = await player.summon('training-dummy');
  await expect(meter).toBeHidden();
  await page.keyboard.press('Digit2');
  await expect(meter).toContainText(/[1-9]\d*\s*damage a second/);
  await expect(meter.getByRole('listitem').filter({ hasText: 'Heavy Blow' })).toContainText('%');

  await page.keyboard.press('Escape');
  await expect(meter.getByRole('heading')).toHaveText('Result');
  const rate = await meter.locator('strong').innerText();
  await player.select(dummy);
  await page.keyboard.press('Digit1');
  await expect(meter).toContainText(`Last bout: ${rate} a second`);
});
