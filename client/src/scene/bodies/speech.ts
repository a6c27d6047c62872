// Talks with the hands and the head, for the length of one line.
import { MathUtils, Vector3 } from 'three';
import type { Mood } from '../../generated/Mood';
import type { Triple } from '../kit/surface';
import { easeBoth, through } from './easing';
import { BODY_LANGUAGE, type BodyLanguage } from './moods';
import { add, type Pose } from './pose';
import type { Hands } from './rig';

const RISING_SECONDS = 0.25;
const FALLING_SECONDS = 0.45;

const place = new Vector3();
const accent = new Vector3();
const MIRROR = new Vector3(-1, 1, 1);

function placeBetween(accents: readonly [Triple, Triple], swing: number): Vector3 {
  return place.fromArray(accents[0]).lerp(accent.fromArray(accents[1]), swing);
}

export class Speech {
  private language: BodyLanguage = BODY_LANGUAGE.plain;
  private next: BodyLanguage | undefined;
  private time = Number.POSITIVE_INFINITY;
  private warmth = 0;

  get isSpeaking(): boolean {
    return this.next !== undefined || this.time < this.language.seconds;
  }

  say(mood: Mood): void {
    this.next = BODY_LANGUAGE[mood];
  }

  /** One line's gesture is let fall before the next is begun. */
  advance(dt: number): void {
    this.time += dt;
    if (this.next && this.warmth === 0) {
      this.language = this.next;
      this.next = undefined;
      this.time = 0;
    }
    const step = dt / RISING_SECONDS;
    const lasts = this.time < this.language.seconds + FALLING_SECONDS;
    this.warmth = MathUtils.clamp(this.warmth + (lasts && !this.next ? step : -step), 0, 1);
  }

  /** The left hand does the talking, unless only the right is free. */
  shape(pose: Pose, holds: Hands): void {
    if (this.warmth === 0) return;
    const { seconds, tempo, bearing, hand, otherHand } = this.language;
    const weight = easeBoth(this.warmth * (1 - through(this.time, seconds, FALLING_SECONDS)));
    const swing = (1 - Math.cos(Math.max(0, this.time - RISING_SECONDS) * tempo * Math.PI * 2)) / 2;
    add(pose, bearing[0], weight * (1 - swing));
    add(pose, bearing[1], weight * swing);
    if (holds.left && !holds.right) {
      pose.rightHand.lerp(placeBetween(hand, swing).multiply(MIRROR), weight);
      return;
    }
    pose.leftHand.lerp(placeBetween(hand, swing), weight);
    if (otherHand && !holds.right) pose.rightHand.lerp(placeBetween(otherHand, swing), weight);
  }
}
