// Two players trade face to face.

import { named, type Player } from './kit/player';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

test.use({ viewport: { width: 1024, height: 576 } });

async function wealthOf(player: Player): Promise<{ gold: number; copper: number }> {
  const { gold, bag } = await player.until(({ belongings }) => belongings);
  return { gold, copper: bag.find(({ item }) => item === 'copper')?.count ?? 0 };
}

test('copper is sold for gold, once both have accepted the same offer', async ({ join }) => {
  const [bento, iara] = [await join('Bento'), await join('Iara')];
  await bento.chat('/give copper 10');
  await iara.chat('/give gold 20');
  await iara.until(({ belongings }) => belongings?.gold);
  await bento.until(
    ({ others, belongings }) =>
      others.some(named('Iara')) && belongings?.bag.some(({ item }) => item === 'copper'),
  );
  const [seller, buyer] = [await wealthOf(bento), await wealthOf(iara)];

  await bento.page.keyboard.press('Period');
  await button(iara.page.getByRole('region', { name: 'Proposal to trade' }), /Trade/).click();
  const his = bento.page.getByRole('dialog', { name: 'Trade with Iara' });
  const hers = iara.page.getByRole('dialog', { name: 'Trade with Bento' });
  await button(his.getByRole('region', { name: 'Bag' }), /Copper/).click();
  await hers.getByRole('spinbutton', { name: 'Gold' }).fill('3');
  await expect(hers.getByRole('region', { name: 'Bento gives' })).toContainText('×10');
  await button(hers, 'Accept').click();
  await expect(his.getByRole('region', { name: 'Iara gives' })).toContainText('Accepted');

  await his.getByRole('spinbutton', { name: /How many/ }).fill('4');
  await expect(hers.getByRole('status')).toContainText('The offer has changed');
  await expect(hers.getByRole('region', { name: 'You give' })).not.toContainText('Accepted');

  await button(hers, 'Accept').click();
  await button(his, 'Accept').click();
  await expect(his).toBeHidden();
  await expect.poll(() => wealthOf(bento)).toEqual({ gold: seller.gold + 3, copper: seller.copper - 4 });
  await expect.poll(() => wealthOf(iara)).toEqual({ gold: buyer.gold - 3, copper: buyer.copper + 4 });
});
