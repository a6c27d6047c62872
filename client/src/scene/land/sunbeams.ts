// Shafts of sunlight beside some of the trees, all in one draw. They go out as the lamps come on.

import { AdditiveBlending, InstancedBufferAttribute, type Mesh, ShaderMaterial } from 'three';
import { hash } from '../kit/random';
import { surfaceOf } from '../props/build-prop';
import { squares, unculled } from '../stage/billboards';
import { TO_SCREEN } from '../stage/glsl';
import type { Stage } from '../stage/stage';
import { heightAt } from './heights';
import type { Layer } from './layer';
import type { Survey } from './survey';

/** The share of the trees that have one. */
const SHARE = 0.3;

const VERTEX = /* glsl */ `
  attribute vec4 beam;
  uniform vec3 sunDirection, focus;
  uniform float time, lampStrength, sunshine;
  varying vec2 vAcrossAndUp;
  varying float vStrength;
  void main() {
    vAcrossAndUp = vec2(position.x, position.y * 0.5 + 0.5);
    vec3 spine = beam.xyz + sunDirection * vAcrossAndUp.y * 20.0;
    vec3 aside = normalize(cross(sunDirection, cameraPosition - spine));
    // Only those beyond the hero show, so that none veils a fight.
    float beyond = dot(beam.xz - focus.xz, normalize(focus.xz - cameraPosition.xz + 1e-4));
    float shown = smoothstep(0.0, 8.0, beyond) * (1.0 - smoothstep(34.0, 52.0, distance(beam.xz, focus.xz)));
    vStrength = shown * sunshine * min(0.7, 1.0 - min(lampStrength, 1.0)) * (0.7 + 0.3 * sin(time * 0.4 + beam.x));
    vec3 corner = spine + aside * position.x * beam.w * step(0.001, vStrength);
    gl_Position = projectionMatrix * viewMatrix * vec4(corner, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 rimColour;
  varying vec2 vAcrossAndUp;
  varying float vStrength;
  void main() {
    float across = 1.0 - smoothstep(0.0, 1.0, abs(vAcrossAndUp.x));
    float along = smoothstep(0.02, 0.3, vAcrossAndUp.y) * (1.0 - smoothstep(0.6, 1.0, vAcrossAndUp.y));
    gl_FragColor = vec4(rimColour * rimColour, 0.26 * across * along * vStrength);
    ${TO_SCREEN}
  }
`;

export class Sunbeams implements Layer {
  private readonly geometry = squares();
  private readonly material: ShaderMaterial;
  private readonly mesh: Mesh;

  constructor(stage: Stage, survey: Survey) {
    const { scenery, ground } = survey.land;
    const beams = Object.entries(scenery)
      .flatMap(([prop, standings]) => (surfaceOf(survey.prop(prop)) === 'leaf' ? standings : []))
      .filter(([x, z]) => hash(x, z) < SHARE)
      .flatMap(([x, z]) => [x, heightAt(ground, x, z), z, 0.6 + hash(z, x)]);
    this.geometry.setAttribute('beam', new InstancedBufferAttribute(new Float32Array(beams), 4));
    this.geometry.instanceCount = beams.length / 4;
    this.material = new ShaderMaterial({
      uniforms: { ...stage.uniforms },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
    });
    this.mesh = unculled(this.geometry, this.material);
    stage.scene.add(this.mesh);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }
}
