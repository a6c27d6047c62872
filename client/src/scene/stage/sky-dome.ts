// The backdrop: a sphere round the camera, and the values with which the sky is painted on it.

import { Color, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';
import type { Lightning } from './lightning';
import type { Outlook } from './outlook';
import type { Disc, SkyLook } from './sky-look';
import { SKY_PAINT } from './sky-paint';
import type { StageUniforms } from './uniforms';

const VERTEX = /* glsl */ `
  varying vec3 vRay;
  void main() {
    vRay = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

/** After everything solid, so that only the pixels left over pay for it. */
const LAST_OF_THE_SOLIDS = 1000;

function noDisc(): Disc {
  return { direction: new Vector3(0, 1, 0), colour: new Color(), size: 1, opacity: 0 };
}

export class SkyDome {
  readonly mesh: Mesh;
  private readonly uniforms = {
    fog: { value: new Color() },
    horizon: { value: new Color() },
    middle: { value: new Color() },
    zenith: { value: new Color() },
    cloud: { value: new Color() },
    cover: { value: 0 },
    stars: { value: 0 },
    storm: { value: 0 },
    peaks: { value: 0 },
    mesas: { value: 0 },
    auroraHem: { value: new Color() },
    auroraFolds: { value: new Color() },
    flash: { value: 0 },
    flashBearing: { value: 0 },
    sun: { value: noDisc() },
    moon: { value: noDisc() },
    fullness: { value: 1 },
    litSide: { value: 1 },
  };

  constructor({ time }: StageUniforms) {
    const material = new ShaderMaterial({
      uniforms: { ...this.uniforms, time },
      vertexShader: VERTEX,
      fragmentShader: SKY_PAINT,
      depthWrite: false,
    });
    const insideOut = new SphereGeometry(1, 8, 6).scale(-1, 1, 1);
    this.mesh = new Mesh(insideOut, material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = LAST_OF_THE_SOLIDS;
  }

  show({ colours, amounts, sun, moon }: SkyLook, lightning: Lightning, outlook: Outlook): void {
    const { uniforms } = this;
    uniforms.fog.value = colours.fog;
    uniforms.horizon.value = colours.horizon;
    uniforms.middle.value = colours.middle;
    uniforms.zenith.value = colours.zenith;
    uniforms.cloud.value = colours.cloud;
    uniforms.cover.value = amounts.cover;
    uniforms.stars.value = amounts.stars;
    uniforms.storm.value = amounts.storm;
    uniforms.peaks.value = amounts.peaks;
    uniforms.mesas.value = amounts.mesas;
    uniforms.auroraHem.value = colours.auroraHem;
    uniforms.auroraFolds.value = colours.auroraFolds;
    uniforms.flash.value = lightning.flash;
    uniforms.flashBearing.value = lightning.bearing;
    uniforms.sun.value = sun;
    uniforms.moon.value = moon;
    uniforms.fullness.value = outlook.fullness;
    uniforms.litSide.value = outlook.conditions.moon === 'waning' ? -1 : 1;
  }
}
