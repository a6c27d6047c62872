// A still picture of one of the pack's bodies, for the windows.

import {
  ACESFilmicToneMapping,
  Box3,
  DirectionalLight,
  HemisphereLight,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Pack } from '../generated/Pack';
import { Figures } from './bodies/figures';

const PIXELS = 384;
/** It looks towards the words beside it, and is seen from a little above. In radians. */
const TURN = 0.65;
const TILT = 0.16;
const MARGIN = 1.04;

function lights() {
  const key = new DirectionalLight('#fff0d8', 3);
  const rim = new DirectionalLight('#b8d4ff', 4);
  key.position.set(1, 1.5, 2);
  rim.position.set(-2, 1, -1.5);
  return [key, rim, new HemisphereLight('#e8e4ff', '#6a5060', 2)];
}

function cameraFor(bounds: Box3): OrthographicCamera {
  const { x, y, z } = bounds.getSize(new Vector3());
  const half = (Math.max(x, y) * MARGIN) / 2;
  const camera = new OrthographicCamera(-half, half, half, -half, -z, z);
  bounds.getCenter(camera.position);
  return camera;
}

/** Draws with a context of its own, which it gives back at once. Undefined if the browser grants none. */
export function paintPortrait(pack: Pack, body: string): HTMLCanvasElement | undefined {
  const size = { width: PIXELS, height: PIXELS };
  const easel = Object.assign(document.createElement('canvas'), size);
  const context = easel.getContext('webgl2');
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas: easel, context, alpha: true });
  renderer.toneMapping = ACESFilmicToneMapping;

  const figures = new Figures(pack, () => new MeshLambertMaterial({ vertexColors: true }));
  const figure = figures.create(body);
  figure.root.rotation.set(TILT, TURN, 0);
  figure.root.updateMatrixWorld(true);
  const camera = cameraFor(new Box3().setFromObject(figure.root, true));
  renderer.render(new Scene().add(figure.root, ...lights()), camera);

  const picture = Object.assign(document.createElement('canvas'), size);
  picture.getContext('2d')?.drawImage(easel, 0, 0);
  figure.dispose();
  figures.dispose();
  renderer.dispose();
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return picture;
}
