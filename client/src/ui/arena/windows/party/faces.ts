// The name and the emblem of whoever holds a post.

import type { Emblem } from '../../../../generated/Emblem';
import type { PartyPost } from '../../../../generated/PartyPost';
import { namedKindOf } from '../../../../state/arena/veterans';
import { callingOf } from '../../../calling';
import { content } from '../../../content';
import { sayUnit } from '../../../text';

export function faceOf({ unit }: PartyPost): { name: string; emblem: Emblem | null } {
  const kind = namedKindOf(unit);
  if (!kind) return { name: '', emblem: null };
  const name = sayUnit(kind);
  if ('hero' in kind) return { name, emblem: callingOf(kind.hero).emblem };
  return { name, emblem: 'ally' in kind ? (content().allies[kind.ally.id]?.emblem ?? null) : null };
}
