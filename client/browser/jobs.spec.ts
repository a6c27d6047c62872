// Earning a second job, choosing it and changing it.

import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

test('a job is seen from level one, chosen anywhere once earned, and changed only in a town', async ({
  join,
}) => {
  const player = await join('Bento');
  const { page } = player;
  const skills = await open(page, 'KeyK', 'Skills');
  await skills.getByRole('tab', { name: 'Second job' }).click();
  await expect(skills.getByRole('region', { name: 'Berserker' })).toContainText('Execute');
  await expect(button(skills, 'Choose Knight')).toBeDisabled();
  await page.keyboard.press('Escape');

  await player.chat('/level 25', '/goto firefly-meadow');
  await button(page, /^Skills: You may now choose a second job/).click();
  await button(skills, 'Choose Knight').click();
  await expect(page.getByRole('region', { name: 'Your hero' })).toContainText('Knight');
  await expect(button(skills, 'Choose Berserker')).toBeDisabled();
  await page.keyboard.press('Escape');

  await player.chat('/goto lumen');
  await open(page, 'KeyK', 'Skills');
  await button(skills, 'Choose Berserker').click();
  await page.keyboard.press('Escape');
  await expect(
    button(page.getByRole('region', { name: 'Hotbar' }), 'Blood Frenzy').locator('kbd'),
  ).toHaveText('6');
  await page.keyboard.press('Digit6');
  await expect(button(page.getByRole('region', { name: 'Your hero' }), 'Frenzied')).toBeVisible();
});
