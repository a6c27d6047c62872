// Settings as they come from the browser and from storage.

import { expect, it } from 'vitest';
import { preferredLanguage, restore } from './settings';

it('speaks the first language of the browser that it knows, in any region', () => {
  expect(preferredLanguage(['fr', 'pt-PT', 'en'])).toBe('pt-BR');
  expect(preferredLanguage(['en-GB', 'pt-BR'])).toBe('en');
  expect(preferredLanguage(['ja'])).toBe('en');
});

it('keeps what was stored, and takes the default for what is missing or makes no sense', () => {
  const restored = restore({
    autoLoot: false,
    preset: 'ultra',
    volumes: 3,
    bindings: { bag: 'F2', map: null },
  });
  const usual = restore(undefined);
  expect(restored).toEqual({ ...usual, autoLoot: false, bindings: { ...usual.bindings, bag: 'F2' } });
});

it('leaves a stored key with its action, though a newer action would have it by default', () => {
  const { bindings } = restore({ bindings: { 'health-potion': 'Digit5', 'skill-1': 'Digit2' } });
  expect(bindings).toMatchObject({ 'health-potion': 'Digit5', 'skill-4': 'KeyQ', 'skill-5': 'Digit6' });
});
