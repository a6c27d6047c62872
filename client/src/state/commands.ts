// What the windows, the keys and the mouse can ask of the hero.

import type { ItemView } from '../generated/ItemView';
import type { PotionGroup } from '../generated/PotionGroup';
import type { Request } from '../generated/Request';
import type { ActionName } from '../input/actions';

/** The potion that a group's key would drink. */
export function potionFor(_group: PotionGroup): ItemView | undefined {
  return undefined;
}

export const commands = {
  /** Does what the action's key does. */
  perform(_action: ActionName): void {},
  cast(_skill: string): void {},
  drink(_item: string): void {},
  target(_unit: number | null): void {},
  walkTo(_x: number, _z: number): void {},
  ask(_request: Request): void {},
  chat(_text: string): void {},
};
