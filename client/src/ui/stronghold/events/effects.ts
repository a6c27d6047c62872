// Puts an event's data into words, with the numbers that it comes to at an intensity.

import type { Act } from '../../../generated/Act';
import type { Circle } from '../../../generated/Circle';
import type { Commodity } from '../../../generated/Commodity';
import type { Decree } from '../../../generated/Decree';
import type { Influence } from '../../../generated/Influence';
import type { Modifier } from '../../../generated/Modifier';
import type { RandomEvent } from '../../../generated/RandomEvent';
import { settings } from '../../../state/settings';
import { content } from '../../content';
import { say } from '../../text';
import { percent, sayChange, statusEffects, tenths } from '../../tips/figures';

/** In single precision, as the server reckons it, so that halves round the same way. */
function scaled(amount: number, intensity: number): number {
  return Math.round(Math.fround(Math.fround(amount) * Math.fround(intensity)));
}

function counted(count: number, intensity: number): number {
  return Math.max(1, scaled(count, intensity));
}

export function secondsOf(eventTicks: number): number {
  return tenths(eventTicks * content().stronghold.director.tick);
}

export function sayList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(settings.value.language, { type }).format(items);
}

function capitalised(line: string): string {
  return line.charAt(0).toUpperCase() + line.slice(1);
}

function sayCreatures(creatures: readonly string[]): string {
  return sayList(
    creatures.map((id) => say(`creature-${id}`)),
    'disjunction',
  );
}

function sayDecree({ rate, to, times }: Decree): string[] {
  const name = say(`rate-${rate}`);
  const lines = times === 1 ? [] : [say('act-times', { name, times })];
  if (to === null) return lines;
  return [say('act-setting', { rate, name, percent: percent(to) }), ...lines];
}

/** Factors are said as factors, like those of decrees. A tooltip would give them as percentages. */
function sayModifiers(modifiers: readonly Modifier[]): string[] {
  return modifiers.flatMap(({ stat, add, times }) => {
    const name = say(`stat-${stat}`);
    return [
      ...(add === 0 ? [] : [`${name} ${sayChange(stat, add)}`]),
      ...(times === 1 ? [] : [say('act-times', { name, times })]),
    ];
  });
}

function sayStatus(id: string): string {
  const status = content().statuses[id];
  const effects = status
    ? [...sayModifiers(status.modifiers), ...statusEffects({ ...status, modifiers: [] })]
    : [];
  return effects.join(', ') || say(`status-${id}`);
}

function sayInfluence({ on, class: calling, status }: Influence): string {
  const sayCircle = (circle: Circle) =>
    circle === 'adventurers' && calling
      ? say('act-class', { class: say(`class-${calling}`) })
      : say(`circle-${circle}`);
  return capitalised(`${sayList(on.map(sayCircle))}: ${sayStatus(status)}`);
}

function sayRaised(id: string, copies: number): string[] {
  const building = content().buildings[id];
  if (!building) return [];
  const { purpose, sells } = building;
  const lines = [say('act-raise', { building: say(`building-${id}`), copies })];
  if (purpose.kind === 'lair') {
    const { creatures, every, hoard } = purpose;
    lines.push(say('act-lair', { creatures: sayCreatures(creatures), every }), say('act-hoard', { hoard }));
  }
  if (purpose.kind === 'ruins') {
    const { search, gold, experience } = purpose;
    lines.push(say('act-ruins', { search, gold, experience }));
  }
  const wares = content().stronghold.commodities.find(({ commodity }) => commodity === sells);
  if (wares) {
    const effects = sayModifiers(wares.modifiers).join(', ') || 'none';
    lines.push(say('act-sells', { wares: say(`commodity-${wares.commodity}`), effects }));
  }
  return lines;
}

/** The first line says what is done, and any others what comes of it. */
function sayAct(act: Act, intensity: number): string[] {
  switch (act.kind) {
    case 'spawn': {
      const { creatures, from, levels_above: levels, steals } = act;
      const count = counted(act.count, intensity);
      const who =
        creatures.length > 0 ? `${count} × ${sayCreatures(creatures)}` : say('act-monsters', { count });
      return [
        say('act-spawn', { who, from }),
        ...(levels > 0 ? [say('act-stronger', { levels })] : []),
        ...(steals > 0 ? [say('act-steals', { steals })] : []),
      ];
    }
    case 'infiltrate': {
      const who = `${counted(act.count, intensity)} × ${sayCreatures([act.creature])}`;
      return [say('act-infiltrate', { who, steals: act.steals })];
    }
    case 'raise':
      return sayRaised(act.building, act.copies);
    case 'batter':
      return [say('act-batter', { damage: scaled(act.damage, intensity) })];
    case 'desert':
      return [say('act-desert', { count: counted(act.count, intensity) })];
    case 'join': {
      const count = act.count === null ? 1 : counted(act.count, intensity);
      return [say('act-join', { count, levels: act.levels_above })];
    }
    case 'endow': {
      const change = { name: say(`commodity-${act.commodity}`), ranks: Math.abs(act.ranks) };
      if (act.ranks >= 0) return [say('act-endow', change)];
      return [
        -act.ranks >= topRank(act.commodity) ? say('act-endow.all', change) : say('act-endow.less', change),
      ];
    }
    case 'exalt':
      return [say('act-exalt', { on: act.on, levels: act.levels, effects: sayStatus(act.status) })];
    case 'chests':
      return [say('act-chests', { count: counted(act.count, intensity) })];
    case 'enrich':
      return [say('act-enrich', { on: act.on, gold: scaled(act.gold, intensity) })];
    case 'treasury': {
      const gold = scaled(Math.abs(act.gold), intensity);
      return [act.gold < 0 ? say('act-treasury.less', { gold }) : say('act-treasury', { gold })];
    }
    case 'entwine':
      return [say(`bond-${act.bond}`)];
    default:
      return [say(`deed-${act.kind}`)];
  }
}

/** The highest rank of a commodity that any building could sell. */
function topRank(commodity: Commodity): number {
  const { buildings, stronghold } = content();
  const perRank = stronghold.commodities.find((each) => each.commodity === commodity)?.ranks ?? 1;
  return perRank * Math.max(...Object.values(buildings).map(({ ranks }) => ranks.length));
}

function sayActs({ acts, repeats }: RandomEvent, intensity: number): string[] {
  const opening = acts.map((act) => sayAct(act, intensity));
  const later = repeats.flatMap(({ every, act }) => {
    const [line = '', ...rest] = sayAct(act, intensity);
    const twin = opening.find(([first]) => first === line);
    const timing = { line, seconds: secondsOf(every) };
    if (twin) twin[0] = say('act-again', timing);
    return twin ? rest : [say('act-every', timing), ...rest];
  });
  return [...opening.flat(), ...later];
}

/** `twist` is the text of the one that it took. Without it, each that it might take is told. */
export function eventEffects(event: RandomEvent, intensity: number, twist: string | null = null): string[] {
  const twists = event.twists.filter(({ text }) => twist === null || text === twist);
  const twisted = twists.flatMap(({ acts }) => {
    const lines = acts.flatMap((act) => sayAct(act, intensity));
    return twists.length > 1 ? say('act-perhaps', { odds: twists.length, line: lines.join('; ') }) : lines;
  });
  const held = [...event.decrees.flatMap(sayDecree), ...event.influences.map(sayInfluence)];
  return [...new Set([...held, ...sayActs(event, intensity), ...twisted])];
}
