// Only the player's language is downloaded.

import { expect, test, vi } from 'vitest';
import { api } from '../net/api';
import { say } from '../ui/text';
import { loadText } from './language';
import { changeSettings } from './settings';

test('a language is fetched once, and the last one stands until it has come', async () => {
  const text = vi.spyOn(api, 'text').mockImplementation(async (_, language) => `word = ${language}`);
  changeSettings({ language: 'pt-BR' });
  await loadText('hash');
  changeSettings({ language: 'en' });
  expect(say('word')).toBe('pt-BR');
  await loadText('hash');
  expect(say('word')).toBe('en');
  changeSettings({ language: 'pt-BR' });
  await loadText('hash');
  expect(say('word')).toBe('pt-BR');
  expect(text.mock.calls.map(([, language]) => language)).toEqual(['pt-BR', 'en']);
});
