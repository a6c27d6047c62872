// The part of a townsperson's nameplate that is theirs alone: a quest's mark, their role and their work.

import type { UnitSummary } from '../../net/replica';
import { conversation, prompt, target } from '../../state/game';
import { type QuestMark, questMarks } from '../../state/quest-marks';
import { distanceFromHero } from '../../state/world';
import { say, sayIfAny } from '../../ui/text';
import type { Actor } from '../actors/actor';
import { NAME_RANGE } from './billing';
import { append } from './pin';

/** Nearer than this, a plate says what its bearer does as well as who they are. */
const ACQUAINTANCE_RANGE = 7.5;

export class CallingCard {
  private readonly mark: HTMLElement;
  private readonly doing: HTMLElement;
  private shownMark: QuestMark | undefined;

  constructor(
    private readonly plate: HTMLElement,
    private readonly actor: Actor,
  ) {
    this.mark = append(plate, 'overhead-mark');
    plate.prepend(this.mark);
    const about = append(plate, 'nameplate-about');
    append(about, 'nameplate-role', sayIfAny(`npc-${actor.role.id}.role`));
    this.doing = append(about, 'nameplate-doing');
  }

  show({ bearing: { stance, chore } }: UnitSummary): void {
    const isIndoors = stance === 'indoors';
    this.plate.classList.toggle('is-door-tag', isIndoors);
    this.doing.textContent = isIndoors ? '' : chore && say(`chore-${chore}`);
  }

  update(): void {
    const { plate } = this;
    const { unit, role } = this.actor;
    const distance = distanceFromHero(unit.x, unit.z);
    const key = unit.summary.unit;
    const isChosen =
      key === target.value?.unit || (prompt.value?.kind === 'talk' && key === prompt.value.unit);
    const range = unit.summary.bearing.stance === 'indoors' ? NAME_RANGE.door : NAME_RANGE.person;
    // Bystanders keep only their marks during a conversation.
    const isFar = conversation.value !== null || (!isChosen && distance > range);
    plate.classList.toggle('is-far', isFar);
    plate.classList.toggle('is-near', !isFar && (isChosen || distance < ACQUAINTANCE_RANGE));
    const mark = questMarks.value.get(role.id);
    if (mark === this.shownMark) return;
    this.shownMark = mark;
    this.mark.className = mark ? `overhead-mark is-${mark.sign} of-${mark.thread}` : 'overhead-mark';
    this.mark.textContent = mark ? (mark.sign === 'offer' ? '!' : '?') : '';
  }
}
