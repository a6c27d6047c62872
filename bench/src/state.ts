// The state that Colyseus synchronises, in the narrowest types that will do.

import { type SchemaType, schema, t } from '@colyseus/schema';

/** Positions travel in sixty-fourths of a unit, which fits the crowd's field in 16 bits. */
export const GRAIN = 64;

export const Unit = schema(
  {
    x: t.uint16(),
    y: t.uint16(),
    health: t.uint8(),
    // Set only when motion is sent. `since` is the time, in ticks, at which the unit was at `x` and `y`.
    heading: t.uint8().optional(),
    since: t.uint16().optional(),
  },
  'Unit',
);
export type Unit = SchemaType<typeof Unit>;

export const FieldState = schema({ units: t.map(Unit).view() }, 'FieldState');
export type FieldState = SchemaType<typeof FieldState>;
