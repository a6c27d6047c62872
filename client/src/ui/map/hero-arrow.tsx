// The hero's mark on a map, which turns as the hero does.

import { useRef } from 'preact/hooks';
import { live } from '../../state/live';
import { useEveryFrame } from '../every-frame';
import { say } from '../text';

export function HeroArrow() {
  const arrow = useRef<SVGSVGElement>(null);
  let shown = Number.NaN;
  useEveryFrame(() => {
    const degrees = Math.round(180 - ((live.hero()?.facing ?? 0) * 180) / Math.PI);
    if (degrees === shown || !arrow.current) return;
    shown = degrees;
    arrow.current.style.rotate = `${degrees}deg`;
  });
  return (
    <svg class="hero-arrow" viewBox="-10 -10 20 20" role="img" aria-label={say('map-you')} ref={arrow}>
      <path d="M0-8 6.5 7 0 3.5-6.5 7Z" />
    </svg>
  );
}
