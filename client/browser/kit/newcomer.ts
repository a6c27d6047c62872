// Someone who has never played, and does only what the screen tells them to.

import { expect, type Locator, type Page } from '@playwright/test';
import { areaOf, shortestWayOut } from './footwork';
import type { Player } from './player';
import { button } from './windows';

const SPEED = 5;
/** How long the newcomer takes to look at the screen again, in ticks. */
const GLANCE_TICKS = 8;

interface Reading {
  goal: string;
  tip: string;
  /** As printed beside the tip. */
  keys: string[];
  hasArrow: boolean;
  hasWindow: boolean;
  isTalking: boolean;
  hasFallen: boolean;
}

function readScreen(): Reading {
  const find = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const words = (selector: string) => find(selector).map(({ textContent }) => textContent?.trim() ?? '');
  return {
    goal: words('.next-goal b').join(),
    tip: words('.coach > :last-child').join(),
    keys: words('.coach kbd'),
    hasArrow: find('.goal-pointer').length > 0,
    hasWindow: find('.window').length > 0,
    isTalking: find('.conversation').length > 0,
    hasFallen: find('.fallen').length > 0,
  };
}

export class Newcomer {
  /** Each tip that was followed, in the order in which they first came. */
  readonly lessons = new Set<string>();
  private readonly page: Page;
  private hasWalked = false;

  /** What to do about a tip, by its words. Any other is only a key to press. */
  private readonly responses: [RegExp, (keys: string[], tip: string) => Promise<void>][] = [
    [/^Follow the arrow/, (keys) => this.walk(keys)],
    [/^Attack/, ([key = '']) => this.page.keyboard.press(key)],
    [/Equip$/, (keys, tip) => this.inWindow(keys, tip, (bag) => this.equip(bag))],
    [
      /attribute$/,
      (keys, tip) =>
        this.inWindow(keys, tip, (sheet) => sheet.locator('.attributes .primary').first().click()),
    ],
    [/Reserve$/, (keys, tip) => this.inWindow(keys, tip, (sheet) => button(sheet, 'Mage').click())],
    [/red ground$/, () => this.dodge()],
  ];

  constructor(private readonly player: Player) {
    this.page = player.page;
  }

  /** Plays on until the quest is done. A goal must be on the screen the whole time. */
  async playThrough(quest: string): Promise<void> {
    await this.player.chat(`/speed ${SPEED}`);
    const isDone = (id: string) => window.yvaldis.look().belongings?.journal.done.includes(id);
    while (!(await this.page.evaluate(isDone, quest))) {
      const reading = await this.page.evaluate(readScreen);
      expect(reading.goal).not.toBe('');
      await this.respondTo(reading);
      await this.glance();
    }
  }

  private async respondTo(reading: Reading): Promise<void> {
    const { goal, tip, keys, hasArrow, hasWindow, isTalking, hasFallen } = reading;
    // A key or a click that comes a moment too late may open one.
    if (hasWindow) return this.press(['Escape']);
    if (hasFallen) return this.revive();
    if (isTalking) return this.answer(goal);
    if (!tip) return hasArrow ? this.clickArrow() : undefined;
    const respond = this.responses.find(([words]) => words.test(tip))?.[1];
    await (respond ? respond(keys, tip) : this.press(keys));
    this.lessons.add(tip);
  }

  private glance(ticks = GLANCE_TICKS): Promise<void> {
    return this.page.evaluate(async (ticks) => {
      const until = window.yvaldis.look().tick + ticks;
      while (window.yvaldis.look().tick < until) await new Promise((resolve) => setTimeout(resolve, 25));
    }, ticks);
  }

  /** Waits for the server's answer too, since a second press would put a lantern out again. */
  private async press([key]: string[]): Promise<void> {
    if (!key) return;
    await this.page.keyboard.press(key.length === 1 ? key.toLowerCase() : key);
    await this.player.catchUp();
  }

  /** Takes the work that they came to ask for, and otherwise leaves. */
  private async answer(goal: string): Promise<void> {
    const [request] = await this.page
      .locator('.reply.request')
      .evaluateAll((replies) => replies.map((reply) => reply.getAttribute('aria-keyshortcuts')));
    await this.press([(goal.startsWith('Ask') && request) || 'Escape']);
  }

  private async revive(): Promise<void> {
    await button(this.page, 'Return to town').click();
    await expect(this.page.locator('.fallen')).toBeHidden();
  }

  /** The first steps are taken by the keys, and the rest by the arrow. */
  private async walk([forward = '']: string[]): Promise<void> {
    if (this.hasWalked) await this.clickArrow();
    else await this.player.walk(forward.toLowerCase(), 0.5);
    this.hasWalked = true;
  }

  /** The arrow moves with the camera, so it is clicked where it is, without waiting for it to settle. */
  private async clickArrow(): Promise<void> {
    const [box] = await this.page
      .locator('.goal-pointer')
      .evaluateAll((arrows) => arrows.map((arrow) => arrow.getBoundingClientRect().toJSON() as DOMRect));
    if (box?.width) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await this.glance();
  }

  /** The tip stays until the work has been stored, and must not be followed twice. */
  private async inWindow(
    keys: string[],
    tip: string,
    work: (window: Locator) => Promise<void>,
  ): Promise<void> {
    await this.press(keys);
    await work(this.page.locator('.window'));
    await expect(this.page.locator('.coach', { hasText: tip })).toHaveCount(0);
    await this.press(keys);
  }

  private async equip(bag: Locator): Promise<void> {
    await button(bag, /Copper Ring/)
      .first()
      .click();
    await button(bag, 'Equip').click();
  }

  /** At the game's own pace, as no one could dodge at several times that. */
  private async dodge(): Promise<void> {
    const { page, player } = this;
    const isWanted = async () => /red ground$/.test((await page.evaluate(readScreen)).tip);
    const caption = page.locator('.caption', { hasText: 'Dodge' });
    await player.chat('/speed 1');
    while (await isWanted()) {
      const warning = (await caption.isVisible()) && (await player.heard()).warnings.at(-1);
      if (warning) {
        const { key, ticks } = shortestWayOut(areaOf(warning), await player.hero());
        await page.keyboard.down(key);
        await this.glance(ticks + 4);
        await page.keyboard.up(key);
      }
      await this.glance(1);
    }
    await player.chat(`/speed ${SPEED}`);
  }
}
