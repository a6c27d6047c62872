// Starts the page: the interface at once, and the scene when its content has arrived.

import { effect, untracked } from '@preact/signals';
import type { Land } from './generated/Land';
import type { Pack } from './generated/Pack';
import { Controls } from './input/controls';
import { listenToKeyboard } from './input/keyboard';
import { Pointer } from './input/pointer';
import { installProbe } from './probe';
import { Director } from './scene/director';
import { chosenPreset } from './scene/governor';
import { Stage } from './scene/stage/stage';
import { Venue } from './scene/venue';
import { commands } from './state/commands';
import { connect, fail } from './state/connection';
import { liveCopy } from './state/edition';
import { live } from './state/live';
import { land, pack } from './state/session';
import { watchSurroundings } from './state/surroundings';
import { world } from './state/world';
import { paintInterface } from './ui/every-frame';
import { mountInterface } from './ui/interface';

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
}

function createControls(): Controls {
  const controls = new Controls({ ...commands, cameraFacing: () => live.cameraFacing });
  listenToKeyboard(controls);
  // The server stops a hero who reconnects, revives or is moved, though the key may still be down.
  const repeatFor = ({ unit }: { unit: number }) => {
    if (unit === world.welcome?.you) controls.repeat();
  };
  world.listen({ appeared: repeatFor, teleported: repeatFor });
  return controls;
}

function startScene(stage: Stage, content: Pack, island: Land): void {
  const controls = createControls();
  const director = new Director(new Venue(stage, content, island), element('overlay', HTMLElement), controls);
  new Pointer(stage.renderer.domElement, director, controls).listen();
  const afterFrame = installProbe({ locate: (x, z) => director.locate(x, z), cost: () => director.cost() });
  director.start(() => {
    paintInterface();
    afterFrame();
  });
}

function createStage(): Stage | undefined {
  try {
    return new Stage(element('scene', HTMLCanvasElement), chosenPreset() ?? 'full');
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

mountInterface(element('interface', HTMLElement));
const stage = createStage();
if (stage) {
  const stopWaiting = effect(() => {
    const [content, island] = [pack.value, land.value];
    if (!content || !island) return;
    stopWaiting();
    untracked(() => startScene(stage, liveCopy(content), island));
  });
  watchSurroundings();
  void connect();
} else {
  fail('graphics');
}
