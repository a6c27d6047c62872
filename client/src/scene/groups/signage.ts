// Group play in the scene: ordeals' signs, the party's pings, the glow of a dungeon's gate, and their sounds.

import { Vector3 } from 'three';
import type { OrdealView } from '../../generated/OrdealView';
import type { Ping } from '../../generated/Ping';
import type { Sign } from '../../generated/Sign';
import { type Gate, gateInSight } from '../../state/groups/dungeons';
import { flourishes } from '../../state/groups/flourishes';
import { concernsHero, holdsHeroStill, ordeals, signToReach, spotOfSign } from '../../state/groups/ordeals';
import { pings, spotOfPing } from '../../state/groups/pings';
import { world } from '../../state/world';
import { colourOfSign, DEMAND_GLYPHS } from '../../ui/groups/glyphs';
import { GLYPHS } from '../../ui/parts/icon';
import { say } from '../../ui/text';
import type { Troupe } from '../actors/troupe';
import type { Handle } from '../effects/effects';
import { Board } from '../overhead/pin';
import type { Venue } from '../venue';
import { Marker } from './marker';
import './markers.css';
import { SignDecal } from './sign-decal';

/** A marker hangs this far over the ground, or over a unit's head and the name above it. */
const HEADROOM = { ground: 3.6, unit: 1.9 };

const STILL_RADIUS = 2;

interface Shown {
  update(dt: number): void;
  remove(): void;
}

/** A call for stillness covers a whole fight, and its edge is out of sight. It is drawn round the hero instead. */
function broughtHome(sign: Sign): Sign {
  const you = world.welcome?.you ?? null;
  return holdsHeroStill(sign) ? { ...sign, unit: you, hero: you, radius: STILL_RADIUS } : sign;
}

export class Signage {
  private readonly board: Board;
  private readonly shown = new Map<string, Shown>();
  private readonly wanted = new Set<string>();

  constructor(
    private readonly venue: Venue,
    private readonly troupe: Troupe,
    overlay: HTMLElement,
  ) {
    this.board = new Board(overlay, venue.stage.camera);
    flourishes.follow(({ kind }) => this.play(venue.pack.cues.groups?.[kind]));
    // It sounds as one more is set, and not as one changes.
    let count = 0;
    ordeals.subscribe(({ length }) => {
      if (length > count) this.play(venue.pack.cues.groups?.ordeal);
      count = length;
    });
    world.listen({ welcome: () => this.keepOnly(new Set()) });
  }

  /** Call it after the camera has moved. */
  update(dt: number): void {
    const keep = (key: string, create: () => Shown) => {
      const shown = this.shown.get(key) ?? create();
      this.shown.set(key, shown);
      this.wanted.add(key);
      shown.update(dt);
    };
    this.wanted.clear();
    for (const { boss, signs } of ordeals.peek()) {
      for (const [index, sign] of signs.map(broughtHome).entries())
        keep(`sign ${boss} ${index} ${sign.demand} ${sign.radius}`, () => this.showSign(boss, index, sign));
    }
    for (const { id, value } of pings.entries.peek()) keep(`ping ${id}`, () => this.showPing(value));
    const gate = gateInSight.peek();
    if (gate) keep(`gate ${gate.dungeon.id}`, () => this.lightGate(gate));
    this.keepOnly(this.wanted);
  }

  private keepOnly(keys: ReadonlySet<string>): void {
    for (const [key, shown] of this.shown) {
      if (keys.has(key)) continue;
      shown.remove();
      this.shown.delete(key);
    }
  }

  private showSign(boss: number, index: number, { demand, radius }: Sign): Shown {
    const decal = new SignDecal(this.venue, demand, radius);
    const marker = new Marker(this.board, this.venue.stage.camera);
    const feet = new Vector3();
    return {
      update: (dt) => {
        const ordeal = ordeals.peek().find((each) => each.boss === boss);
        const told = ordeal?.signs[index];
        if (!ordeal || !told) return;
        const sign = broughtHome(told);
        this.stand(feet, spotOfSign(sign));
        decal.show(dt, feet, sign.met, concernsHero(sign));
        this.markSign(marker, feet, sign, ordeal);
      },
      remove() {
        decal.remove();
        marker.remove();
      },
    };
  }

  private markSign(marker: Marker, feet: Vector3, sign: Sign, ordeal: OrdealView): void {
    const { demand, met, unit } = sign;
    const isNext = sign === signToReach(ordeal);
    const isStressed =
      isNext || (concernsHero(sign) && (demand === 'freeze' || (demand === 'leave' && !met)));
    marker.dress({
      icon: met && demand !== 'freeze' ? GLYPHS.done : DEMAND_GLYPHS[demand],
      colour: colourOfSign(demand, met),
      label: isStressed ? say(`demand-${demand}`) : '',
      isStressed,
    });
    marker.place(feet, this.heightOver(unit), isNext);
  }

  private showPing(ping: Ping): Shown {
    const { effects, pack, stage } = this.venue;
    const marker = new Marker(this.board, stage.camera);
    const feet = this.stand(new Vector3(), spotOfPing(ping));
    const visual = pack.cues.groups?.ping;
    const light = this.light(visual, feet);
    // It is heard however far off it is.
    if (visual) effects.release(visual, effects.focus);
    marker.dress({ icon: GLYPHS.ping, colour: 'var(--party)', label: ping.name, isStressed: false });
    return {
      update: () => marker.place(this.stand(feet, spotOfPing(ping)), this.heightOver(ping.unit), true),
      remove() {
        light?.stop();
        marker.remove();
      },
    };
  }

  private lightGate({ dungeon, at }: Gate): Shown {
    const feet = this.stand(new Vector3(), at);
    const light = this.light(this.venue.pack.cues.groups?.gate, feet, dungeon.emblem.colour);
    // On a return from the dungeon, the ground under it may be built after it is lit.
    return { update: () => this.stand(feet, at), remove: () => light?.stop() };
  }

  private light(visual: string | null | undefined, feet: Vector3, tint?: string): Handle | undefined {
    return visual ? this.venue.effects.attach(visual, feet, 1, tint) : undefined;
  }

  private stand(feet: Vector3, [x, z]: readonly [number, number]): Vector3 {
    return feet.set(x, this.venue.surfaceAt(x, z), z);
  }

  private heightOver(unit: number | null): number {
    const actor = this.troupe.find(unit);
    return actor ? actor.figure.height + HEADROOM.unit : HEADROOM.ground;
  }

  private play(sound: string | null | undefined): void {
    if (sound) this.venue.audio.play(sound);
  }
}
