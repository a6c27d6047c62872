// Finding buttons, and opening windows by their keys.

import { expect, type Locator, type Page } from '@playwright/test';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export async function open(page: Page, key: string, name: string): Promise<Locator> {
  await page.keyboard.press(key);
  const window = page.getByRole('dialog', { name });
  await expect(window).toBeFocused();
  return window;
}
