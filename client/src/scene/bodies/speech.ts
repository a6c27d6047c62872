// Talks with the hands and the head, for the length of one line.
import { MathUtils, Vector3 } from 'three';
import type { Mood } from '../../generated/Mood';
import type { Triple } from '../kit/surface';
import { easeBoth, through } from './easing';
import { BODY_LANGUAGE, type BodyLanguage } from './moods';
import { add, type Pose } from './pose';

const RISING_SECONDS = 0.25;
const FALLING_SECONDS = 0.45;

const place = new Vector3();
const accent = new Vector3();

function wave(hand: Vector3, [from, to]: readonly [Triple, Triple], swing: number, weight: number): void {
  hand.lerp(place.fromArray(from).lerp(accent.fromArray(to), swing), weight);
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

  shape(pose: Pose, holdsRight: boolean): void {
    if (this.warmth === 0) return;
    const { seconds, tempo, bearing, hand, otherHand } = this.language;
    const weight = easeBoth(this.warmth * (1 - through(this.time, seconds, FALLING_SECONDS)));
    const swing = (1 - Math.cos(Math.max(0, this.time - RISING_SECONDS) * tempo * Math.PI * 2)) / 2;
    add(pose, bearing[0], weight * (1 - swing));
    add(pose, bearing[1], weight * swing);
    wave(pose.leftHand, hand, swing, weight);
    if (otherHand && !holdsRight) wave(pose.rightHand, otherHand, swing, weight);
  }
}
