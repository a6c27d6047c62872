// Hands each update to the handler of the same name.

import type { Update } from '../generated/Update';

type NameOf<Variant> = Variant extends unknown ? keyof Variant : never;

export type UpdateBody<Name extends NameOf<Update>> = Extract<Update, Record<Name, unknown>>[Name];

export type UpdateHandlers = {
  [Name in NameOf<Update>]?: (body: UpdateBody<Name>, tick: number) => void;
};

export function dispatch(handlers: UpdateHandlers, update: Update, tick: number): void {
  // An update has one key, and the handler of that name takes what lies under it.
  const byName = handlers as Record<string, ((body: unknown, tick: number) => void) | undefined>;
  for (const name in update) byName[name]?.((update as Record<string, unknown>)[name], tick);
}
