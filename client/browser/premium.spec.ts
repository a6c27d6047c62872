// Buying premium with Lux that is paid for at a stand-in for Stripe.

import { enterArena, openTab, panel } from './kit/arena';
import { test } from './kit/stripe';
import { expect } from './kit/test';
import { button } from './kit/windows';

test('an offer out of reach leads to a payment, which counts when Stripe says so', async ({
  join,
  server,
  stripe,
}) => {
  const player = await join('Ana');
  const { page } = player;
  const premium = panel(page, 'Premium');
  const balance = premium.locator('.premium-balance .lux');
  await enterArena(player, '/lux 120');
  await openTab(page, 'Premium');
  await expect(balance).toHaveText('120');

  await button(premium, /^Go buy: 7 days/).click();
  await expect(premium.getByLabel('Amount in USD')).toHaveValue('0.50');
  await openTab(page, 'Battlefield');
  await openTab(page, 'Premium');
  await button(premium, /^Go buy: 30 days/).click();
  await expect(premium.getByLabel('Amount in USD')).toHaveValue('3.80');

  const [checkout] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('Enter')]);
  await expect(checkout.getByText('Charging 380 usd')).toBeVisible();
  await checkout.close();
  await expect(premium.getByText('Waiting for payment')).toBeVisible();
  await expect(balance).toHaveText('120');

  await stripe.confirm(server);
  await expect(balance).toHaveText('500');
  await expect(premium.getByText('Paid', { exact: true })).toBeVisible();
  await button(premium, 'Back to the Lux Shop').click();
  await button(premium, /^Buy: 30 days/).click();
  await button(premium.locator('.premium-question'), 'Buy').click();
  await expect(premium.getByText('30 days left')).toBeVisible();
  await expect(balance).toHaveText('0');
});
