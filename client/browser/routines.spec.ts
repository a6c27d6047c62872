// A town's day, as a player standing in its square sees it.

import type { Player } from './kit/player';
import { isPerson } from './kit/talk';
import { expect, test } from './kit/test';

function findAt(player: Player, npc: string, chore: string) {
  return player.until(({ others }) =>
    others.find((unit) => isPerson(npc)(unit) && unit.bearing.chore === chore),
  );
}

test('the smith leaves his anvil to drink by the fiddler, and the small hours empty the square', async ({
  join,
}) => {
  const player = await join('Bento');
  await player.chat('/speed 8', '/time day');
  const atWork = await findAt(player, 'bigorna', 'hammering');

  await player.chat('/time night');
  const atRest = await findAt(player, 'bigorna', 'drinking');
  const fiddler = await findAt(player, 'viola', 'playing-fiddle');
  expect(Math.hypot(atRest.x - atWork.x, atRest.z - atWork.z)).toBeGreaterThan(20);
  expect(Math.hypot(atRest.x - fiddler.x, atRest.z - fiddler.z)).toBeLessThan(6);

  await player.chat('/time small_hours');
  const abroad = async () =>
    (await player.look()).others
      .flatMap(({ kind, bearing }) => ('npc' in kind && bearing.stance !== 'indoors' ? [kind.npc.id] : []))
      .sort();
  await expect.poll(abroad).toEqual(['coruja', 'lumen-board', 'nuno', 'orvalho']);
});
