// Shows what the tool in hand would do where it is aimed: the ghost of a building, or the flag of a bounty.

import { Color, Group, Mesh, type MeshLambertMaterial } from 'three';
import type { Building } from '../../generated/Building';
import { type Aim, aim, holdings, plot, type Tool, tool } from '../../state/stronghold';
import { GLYPHS } from '../../ui/parts/icon';
import { type Easel, RANGE } from './easel';
import { footingOf } from './edifice';
import { flagSize, WATCH } from './flags';
import { ringStyle } from './rings';
import { INKS } from './signboard';

/** Pale, to stand out from grass. */
const ALLOWED = '#d0ffe0';
const VERDICTS = {
  allowed: {
    glow: new Color('#1c5a20'),
    tint: new Color('#e0ffd8'),
    plot: ringStyle(ALLOWED, 4, { fill: 0.3 }),
    lane: ringStyle(ALLOWED, 2.5, { fill: 0.1 }),
    mark: { icon: GLYPHS.done, colour: '#2f9438' },
  },
  refused: {
    glow: new Color('#8a1410'),
    tint: new Color('#a05858'),
    plot: ringStyle(INKS.bad, 4, { dash: 14, fill: 0.35 }),
    lane: ringStyle(INKS.bad, 2, { dash: 14, fill: 0.1 }),
    mark: { icon: GLYPHS.refused, colour: '#c02020' },
  },
};
/** Round what is built already, and the ground that a lair keeps from the masons. */
const TAKEN = ringStyle(INKS.text, 1.5, { fill: 0.1 });
const SHUNNED = ringStyle(INKS.bad, 2, { dash: 20, fill: 0.035 });
const OPACITY = 0.72;
const MARK_SIZE = 28;

export class Ghost {
  private readonly group = new Group();
  private readonly material: MeshLambertMaterial;
  private worn = '';

  constructor(private readonly easel: Easel) {
    // A body's material, which the fog of war does not hide.
    this.material = easel.lookout.venue.stage.materials.createBody();
    this.material.transparent = true;
    this.material.opacity = OPACITY;
  }

  update(): void {
    const [held, aimed] = [tool.peek(), aim.peek()];
    const building = held && 'build' in held && this.easel.lookout.venue.pack.buildings[held.build];
    if (building) this.markTakenGround();
    if (building && aimed) this.showBuilding(building, aimed);
    else if (held && 'bounty' in held && aimed) this.showFlag(held, aimed);
    else this.clear();
  }

  clear(): void {
    this.group.removeFromParent();
  }

  private markTakenGround(): void {
    const { rings, lookout } = this.easel;
    const { buildings, stronghold } = lookout.venue.pack;
    for (const { building, at } of holdings.peek()) {
      const { radius = 0, purpose } = buildings[building] ?? {};
      const spot = { x: at[0], z: at[1] };
      if (purpose?.kind === 'lair') rings.draw(spot, stronghold.works.lair_shadow, SHUNNED);
      else rings.draw(spot, radius, TAKEN);
    }
  }

  private showBuilding({ radius, ranks, attack }: Building, { at: [x, z] }: Aim): void {
    const { rings, signs, lookout } = this.easel;
    const { venue, lens } = lookout;
    const isRefused = Boolean(plot.peek()?.refusal);
    const verdict = VERDICTS[isRefused ? 'refused' : 'allowed'];
    const range = venue.pack.skills[attack ?? '']?.reach;
    const y = Math.max(footingOf(venue, x, z, radius), venue.surfaceAt(x, z));
    const height = this.wear(ranks[0]?.props ?? [], verdict);
    this.group.position.set(x, y, z);
    this.group.scale.setScalar(1);
    if (range) rings.draw({ x, z }, radius + range, RANGE);
    rings.draw({ x, z }, radius + venue.pack.stronghold.works.lane, verdict.lane);
    rings.draw({ x, z }, radius, verdict.plot);
    const top = lens.project(x, y + height, z - radius / 3);
    if (plot.peek()) signs.badge(top.x, top.y - MARK_SIZE / 2, MARK_SIZE, verdict.mark, isRefused);
  }

  private showFlag({ bounty }: Extract<Tool, { bounty: string }>, { at: [x, z], unit }: Aim): void {
    const { rings, lookout } = this.easel;
    const { pack, surfaceAt } = lookout.venue;
    this.wear([pack.stronghold.props[bounty]]);
    this.group.position.set(x, surfaceAt(x, z), z);
    this.group.scale.setScalar(flagSize(lookout.distance) * (bounty === 'attack' && unit === null ? 0.6 : 1));
    if (bounty === 'defend') rings.draw({ x, z }, pack.stronghold.bounties.radius, WATCH);
  }

  /** Returns their height. */
  private wear(ids: readonly string[], verdict?: { glow: Color; tint: Color }): number {
    const { group, material } = this;
    const { props, lookout } = this.easel;
    const built = ids.map((id) => props.get(id));
    if (String(ids) !== this.worn)
      group.clear().add(...built.map(({ geometry }) => new Mesh(geometry, material)));
    this.worn = String(ids);
    material.emissive.set(verdict?.glow ?? 0);
    material.color.set(verdict?.tint ?? 0xffffff);
    if (!group.parent) lookout.venue.stage.scene.add(group);
    return Math.max(...built.map(({ height }) => height));
  }
}
