// A record of what part of the page has said, for words that may come and go between two looks.

import { expect, type Page } from '@playwright/test';

export interface Transcript {
  /** Each text that has been there, one to a line. */
  read(): Promise<string>;
  /** Waits until these words have been there. */
  shows(words: string): Promise<void>;
}

/** Call it before whatever brings the words. */
export async function record(page: Page, selector: string): Promise<Transcript> {
  const texts = await page.evaluateHandle((selector) => {
    const texts = new Set<string | null>();
    const note = () => {
      for (const { textContent } of document.querySelectorAll(selector)) texts.add(textContent);
    };
    new MutationObserver(note).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    note();
    return texts;
  }, selector);
  const read = () => texts.evaluate((texts) => [...texts].join('\n'));
  return { read, shows: (words) => expect.poll(read, { intervals: [100] }).toContain(words) };
}
