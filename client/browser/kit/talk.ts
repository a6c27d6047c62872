// Talking to townspeople, by the keys and buttons that a player would use.

import { expect, type Locator } from '@playwright/test';
import type { ChoiceKind } from '../../src/generated/ChoiceKind';
import type { DrawnUnit } from '../../src/probe';
import type { Player } from './player';
import { button } from './windows';

export function isPerson(npc: string): (unit: DrawnUnit) => boolean {
  return ({ kind }) => 'npc' in kind && kind.npc.id === npc;
}

export function bubble({ page }: Player): Locator {
  return page.locator('.conversation .speech');
}

/** Talks to someone in reach, or knocks at their door, and waits for their first line. */
export async function greet(player: Player, npc: string): Promise<Locator> {
  const { page } = player;
  // Unless they are selected, anyone who walks nearer takes the prompt.
  await player.select((await player.until(({ others }) => others.find(isPerson(npc)))).unit);
  await expect(page.locator(`.prompt[data-npc="${npc}"]`)).toBeVisible();
  await page.keyboard.press('KeyE');
  await expect(bubble(player)).toBeVisible();
  return bubble(player);
}

/** Picks a choice by its words, or the first of a kind, and waits for whatever follows. */
export async function choose(player: Player, wanted: string | RegExp | { kind: ChoiceKind }): Promise<void> {
  const { page } = player;
  const choices =
    typeof wanted === 'object' && 'kind' in wanted
      ? page.locator(`.reply.${wanted.kind}`)
      : page.locator('.reply').filter({ hasText: wanted });
  await page.keyboard.press(`Digit${await choices.first().getAttribute('aria-keyshortcuts')}`);
  await player.catchUp();
}

/** Greets someone, and opens the window of one of their services by the name on its button. */
export async function askFor(player: Player, npc: string, service: string): Promise<Locator> {
  const { page } = player;
  if (!(await bubble(player).isVisible())) await greet(player, npc);
  await button(page.locator('.services'), service).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  return page.getByRole('dialog');
}

/** Closes any service's window, ends the conversation, and lets go of the speaker. */
export async function leave(player: Player): Promise<void> {
  const { page } = player;
  while ((await page.locator('.conversation').count()) > 0) await page.keyboard.press('Escape');
  if ((await player.look()).target !== undefined) await page.keyboard.press('Escape');
}
