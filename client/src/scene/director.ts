// Runs the scene: on each frame it brings the actors, the camera and the effects up to now, and draws.

import type { Land } from '../generated/Land';
import type { Controls } from '../input/controls';
import type { Picked, Pointable } from '../input/pointer';
import { Telegraphs } from '../net/telegraphs';
import type { Cost } from '../probe';
import { arenaNews, boundForArena, inArena } from '../state/arena/battle';
import { fieldRect } from '../state/arena/view';
import { barks } from '../state/barks';
import { fail } from '../state/connection';
import { belongings, hero, target } from '../state/game';
import { needsGroupPlay } from '../state/groups/need';
import { followPlayhead } from '../state/mirror';
import { hasTrait, isLivingEnemy } from '../state/nature';
import { reflexes } from '../state/reflexes';
import { boundForReplay, isSpectating, showing } from '../state/replay/showing';
import { chosenClass, land, phase } from '../state/session';
import { boundForStronghold, inStronghold } from '../state/stronghold';
import { noteDrawn } from '../state/voyage';
import { world } from '../state/world';
import { say } from '../ui/text';
import { actOutReflex, choreography } from './actors/choreography';
import { Troupe } from './actors/troupe';
import { showWarning } from './actors/warning-show';
import type { Battlefield } from './arena/battlefield';
import { keepAtmosphere } from './atmosphere';
import { Audience } from './audience';
import { Beacon } from './beacon';
import { Cameraman } from './cameraman';
import { DangerWindow } from './danger-window';
import { warnedAreas } from './effects/warned-areas';
import { chosenPreset, Governor } from './governor';
import type { Signage } from './groups/signage';
import { keepHubbub } from './hubbub';
import { Lineup } from './lineup';
import { LootPiles } from './loot-piles';
import { Overhead } from './overhead/overhead';
import { Picker } from './picker';
import type { Backdrop } from './replay/backdrop';
import type { Dominion } from './stronghold/dominion';
import { showTradeMoments } from './trade-moments';
import type { Venue } from './venue';

/** After a longer pause, animations take up where they left off. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Scenery is cut away this far round the hero's target. */
const FOE_CLEARING = 2;
/** After a cut, effects that last are shown this far along, and not fading in. */
const SETTLING_SECONDS = 0.5;

export class Director implements Pointable {
  private readonly troupe: Troupe;
  private readonly camera: Cameraman;
  private lineup: Lineup;
  private readonly overhead: Overhead;
  private picker: Picker;
  private readonly telegraphs: Telegraphs;
  private readonly dangerWindow: DangerWindow;
  private readonly beacon: Beacon;
  private readonly governor = new Governor();
  private readonly piles: LootPiles;
  /** There once the Arena's code has been fetched. */
  private battlefield: Battlefield | undefined;
  /** There once the Stronghold's code has been fetched. */
  private dominion: Dominion | undefined;
  /** There once the code of group play has been fetched. */
  private signage: Signage | undefined;
  /** There once the replays' code has been fetched. */
  private backdrop: Backdrop | undefined;
  /** Until the first frame after a cut has been drawn. */
  private isCutting = false;
  private readonly audience = new Audience(
    () => performance.now(),
    () => document.hidden,
  );
  private lastFrame = 0;
  private milliseconds = 0;

  constructor(
    private readonly venue: Venue,
    private readonly overlay: HTMLElement,
    private readonly controls: Controls,
  ) {
    this.dangerWindow = new DangerWindow(venue.stage.uniforms.danger.value);
    this.beacon = new Beacon(venue);
    this.piles = new LootPiles(venue);
    this.troupe = new Troupe(venue);
    this.camera = new Cameraman(venue, this.troupe, controls);
    this.lineup = new Lineup(venue);
    this.overhead = new Overhead(overlay, venue.stage.camera, this.troupe, venue.pack);
    this.picker = new Picker(venue, this.troupe, this.lineup);
    this.telegraphs = new Telegraphs((warning, seconds, gone) =>
      showWarning(venue, this.troupe, warning, seconds, () => this.overhead.praiseDodge(), gone),
    );
  }

  start(afterFrame: () => void): void {
    const { venue, troupe, telegraphs, audience } = this;
    // The Stronghold stages its own fights.
    const isWatched = () => audience.isWatching() && !inStronghold.peek();
    world.listen(choreography(venue, troupe), isWatched);
    world.listen(this.overhead.handlers, isWatched);
    let wasReplay = world.welcome?.replay;
    world.listen({
      welcome: ({ replay }) => {
        telegraphs.clear();
        if (replay || wasReplay) this.cut();
        wasReplay = replay;
      },
      warning(warning) {
        // A seek may land in the middle of one.
        const from = world.welcome?.replay ? warning.started : world.present;
        if (!inStronghold.peek()) telegraphs.begin(warning, world.present, from);
      },
      warning_ended({ warning, impact }) {
        if (!impact) telegraphs.cancel(warning);
      },
    });
    arenaNews.follow((news) => {
      if (typeof news === 'object' && 'drawn' in news && isWatched() && troupe.hero)
        this.piles.draw(news.drawn.pile, troupe.hero.feet);
    });
    boundForArena.subscribe((isBound) => isBound && this.fetchBattlefield());
    boundForStronghold.subscribe((isBound) => isBound && this.fetchDominion());
    boundForReplay.subscribe((isBound) => isBound && this.fetchBackdrop());
    needsGroupPlay.subscribe((isNeeded) => isNeeded && this.fetchSignage());
    reflexes.entries.subscribe(([reflex]) => reflex && actOutReflex(troupe, reflex.value));
    hero.subscribe((summary) => {
      venue.stage.blindness.isBlind = summary !== null && hasTrait(summary, 'blinded');
    });
    barks.follow(({ unit, line }) => isWatched() && this.overhead.speak(unit, say(line)));
    showTradeMoments(venue, troupe);
    keepAtmosphere(venue);
    keepHubbub(venue, troupe);
    venue.stage.renderer.setAnimationLoop((time) => {
      const began = performance.now();
      this.frame(time);
      this.milliseconds = performance.now() - began;
      afterFrame();
      audience.noteFrame();
    });
  }

  cost(): Cost {
    const { calls, triangles } = this.venue.stage.renderer.info.render;
    return { calls, triangles, milliseconds: this.milliseconds };
  }

  pick(x: number, y: number): Picked {
    return this.picker.pick(x, y);
  }

  pickGround(x: number, y: number): Picked {
    return this.picker.pickGround(x, y);
  }

  locate(x: number, z: number): [number, number] {
    return this.picker.locate(x, z);
  }

  markDestination(x: number, z: number): void {
    const { effects, pack, surfaceAt } = this.venue;
    effects.release(pack.cues.visuals.move_marker, { x, y: surfaceAt(x, z), z });
  }

  turn(sideways: number, upwards: number): void {
    this.camera.turn(sideways, upwards);
  }

  zoom(steps: number): void {
    this.camera.zoom(steps);
  }

  private fetchBattlefield(): void {
    import('./arena/battlefield').then(
      ({ Battlefield }) => {
        this.battlefield ??= new Battlefield(this.venue, this.overlay, this);
      },
      () => fail('unreachable'),
    );
  }

  private fetchDominion(): void {
    import('./stronghold/dominion').then(
      ({ Dominion }) => {
        const { venue, troupe, overlay, controls, audience } = this;
        this.dominion ??= new Dominion(venue, troupe, overlay, controls, audience.isWatching);
      },
      () => fail('unreachable'),
    );
  }

  private fetchSignage(): void {
    import('./groups/signage').then(
      ({ Signage }) => {
        this.signage ??= new Signage(this.venue, this.troupe, this.overlay);
      },
      () => fail('unreachable'),
    );
  }

  private fetchBackdrop(): void {
    import('./replay/backdrop').then(
      ({ Backdrop }) => {
        this.backdrop ??= new Backdrop(this.venue);
      },
      () => fail('unreachable'),
    );
  }

  /** Leaps to another moment, with nothing left over from this one. */
  private cut(): void {
    this.troupe.cut();
    this.overhead.clear();
    this.piles.clear();
    this.venue.effects.clear();
    this.isCutting = this.venue.isMuffled = true;
  }

  private siteOn(island: Land): Land | undefined {
    const battlefield = showing.value?.battlefield ?? null;
    if (battlefield !== null) return this.backdrop?.siteOn(island, battlefield);
    this.backdrop?.strike();
    return inArena.value ? this.battlefield?.siteOn(island) : island;
  }

  private frame(time: number): void {
    const seconds = Math.max(0, time - this.lastFrame) / 1000;
    const dt = Math.min(seconds, LONGEST_FRAME_SECONDS);
    this.lastFrame = time;
    if (isSpectating.value) followPlayhead();
    if (inStronghold.value) this.frameFromAbove(seconds, dt);
    else this.frameOnFoot(seconds, dt);
    this.isCutting = this.venue.isMuffled = false;
  }

  private frameFromAbove(seconds: number, dt: number): void {
    if (!this.dominion || !land.value || land.value.island !== world.welcome?.island) return;
    this.lineup.clear();
    this.keepQuality(seconds, land.value);
    this.dominion.frame(dt);
    this.overhead.clear();
    this.beacon.update();
    noteDrawn(land.value.island);
  }

  private frameOnFoot(seconds: number, dt: number): void {
    const { stage, effects, audio } = this.venue;
    const battlefield = inArena.value ? this.battlefield : undefined;
    const site = land.value && this.siteOn(land.value);
    // Between two lands, the last picture stands.
    if (!site) return;
    const isCovered = battlefield !== undefined && !fieldRect.value;
    this.keepQuality(isCovered ? undefined : seconds, site);
    battlefield?.prepare(dt);
    this.backdrop?.prepare();

    // The world keeps the server's pace, and whatever the player reads or steers keeps the page's.
    const lived = dt * world.speed * (battlefield?.pace ?? 1);
    // In a replay even the rain and the numbers keep its pace, so that a pause is a still picture.
    const pace = isSpectating.value ? world.speed : 1;
    world.advance();
    const { hero } = world;
    const { focus } = effects;
    if (battlefield) focus.copy(battlefield.centre);
    else if (hero) focus.set(hero.x, this.venue.heightAt(hero.x, hero.z), hero.z);
    else focus.copy(this.lineup.centre);
    stage.update(dt * pace, focus);
    this.telegraphs.advance(world.present);
    this.dangerWindow.update(dt, focus, warnedAreas);
    this.troupe.update(lived, isSpectating.value ? dt : lived);
    this.keepFoeInSight();
    if (phase.value === 'title') this.lineup.update(dt, chosenClass.value);
    else this.lineup.clear();

    (battlefield ?? this.camera).update(dt);
    this.venue.landscape.update(dt, focus);
    this.piles.update(dt, belongings.value?.piles ?? []);
    this.signage?.update(dt);
    effects.update(lived, this.isCutting ? SETTLING_SECONDS : 0);
    audio.listen(focus.x, focus.z, (battlefield ?? this.camera).facing);
    if (!isCovered) stage.render();
    this.overhead.update(dt, pace);
    this.beacon.update();
    if (hero && world.welcome?.island === this.venue.land.island) noteDrawn(this.venue.land.island);
  }

  private keepFoeInSight(): void {
    const clearing = this.venue.stage.uniforms.foe.value;
    const chosen = hero.value?.bearing.fighting ? target.value : null;
    const feet = chosen && isLivingEnemy(chosen) ? this.troupe.find(chosen.unit)?.feet : undefined;
    if (feet) clearing.set(feet.x, feet.y, feet.z, FOE_CLEARING);
    else clearing.w = 0;
  }

  /** Rebuilds the scene when its preset, its pack or its island should be another. Only a frame that was drawn has `seconds`. */
  private keepQuality(seconds: number | undefined, island: Land): void {
    const { venue, governor } = this;
    const chosen = chosenPreset();
    if (!chosen && seconds !== undefined) governor.measure(seconds);
    const preset = chosen ?? governor.preset;
    if (preset === venue.stage.preset && island === venue.land && !venue.isStale) return;
    if (island !== venue.land) this.piles.clear();
    this.troupe.clear();
    this.lineup.clear();
    venue.stage.setPreset(preset);
    venue.rebuild(island);
    this.lineup = new Lineup(venue);
    this.picker = new Picker(venue, this.troupe, this.lineup);
  }
}
