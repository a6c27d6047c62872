// A small stage with a context of its own, on which the windows show bodies in even daylight.

import {
  DirectionalLight,
  HemisphereLight,
  NeutralToneMapping,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Pack } from '../../generated/Pack';
import { Figures } from '../bodies/figures';
import { GroundLight } from '../stage/ground-light';
import { Materials } from '../stage/materials';
import { createUniforms } from '../stage/uniforms';

const DISTANCE = 60;
const TOWARDS_SUN = new Vector3(-0.45, 0.62, 0.64).normalize();
const SHADOW_TEXELS = 2048;
const RIM_COLOUR = '#cfe0ff';

/** The camera looks straight down the z axis, so that x and y are the picture's own. */
export class Studio {
  readonly scene = new Scene();
  readonly figures: Figures;
  private readonly renderer: WebGLRenderer;
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * DISTANCE);
  private readonly sun = new DirectionalLight('#fff0d8', 2.9);
  /** Never drawn, since there are no lamps here, but the bodies' shader looks it up. */
  private readonly groundLight: GroundLight;

  /** Undefined if the browser grants no context. */
  static open(pack: Pack, canvas: HTMLCanvasElement, shadows: boolean): Studio | undefined {
    const context = canvas.getContext('webgl2');
    return context ? new Studio(pack, canvas, context, shadows) : undefined;
  }

  private constructor(
    pack: Pack,
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    shadows: boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = shadows;
    this.camera.position.z = DISTANCE;

    const uniforms = createUniforms();
    uniforms.rimColour.value.set(RIM_COLOUR);
    this.groundLight = new GroundLight(uniforms);
    const materials = new Materials({ ...uniforms, ...this.groundLight.uniforms });
    this.figures = new Figures(pack, () => materials.createBody());

    const { sun } = this;
    sun.position.copy(TOWARDS_SUN).multiplyScalar(DISTANCE);
    sun.castShadow = shadows;
    sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    sun.shadow.radius = 2.5;
    sun.shadow.camera.far = 2 * DISTANCE;
    this.scene.add(sun, new HemisphereLight('#b4c8ff', '#d0a478', 1.6));
  }

  get lost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** Shows that much of the scene, about the origin, at `density` pixels to the unit. */
  frame(width: number, height: number, density: number): void {
    const { shadow } = this.sun;
    const reach = Math.hypot(width, height) / 2;
    this.renderer.setSize(Math.round(width * density), Math.round(height * density), false);
    span(this.camera, width / 2, height / 2);
    span(shadow.camera, reach, reach);
    shadow.normalBias = (6 * reach) / SHADOW_TEXELS;
  }

  render(): void {
    this.renderer.render(this.scene, this.camera);
  }

  /** Gives the context back at once, since a page may hold only a few. */
  close(): void {
    this.figures.dispose();
    this.groundLight.dispose();
    this.sun.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}

function span(camera: OrthographicCamera, x: number, y: number): void {
  Object.assign(camera, { left: -x, right: x, bottom: -y, top: y });
  camera.updateProjectionMatrix();
}
