// Makes a body's shader draw many bodies, each posed by its own bones on a pose sheet.

import type { IUniform, Material, Texture } from 'three';
import { BONES_A_ROW } from './pose-sheet';

/** `standing` is a body's place and facing, and `showing` its size, flash, fade and stone. */
const VERTEX_HEAD = /* glsl */ `
  uniform highp sampler2D poses;
  attribute vec4 skinIndex, standing, showing;
  attribute float firstBone;
  varying float flash;
  varying float fade;
  varying float stone;
  vec4 columnOf(int bone, int column) {
    return texelFetch(poses, ivec2(bone % ${BONES_A_ROW} * 4 + column, bone / ${BONES_A_ROW}), 0);
  }
`;

const POSE = /* glsl */ `
  int joint = int(firstBone + skinIndex.x);
  vec2 heading = vec2(sin(standing.w), cos(standing.w));
  mat4 posed = mat4(
    vec4(heading.y, 0.0, -heading.x, 0.0) * showing.x,
    vec4(0.0, showing.x, 0.0, 0.0),
    vec4(heading.x, 0.0, heading.y, 0.0) * showing.x,
    vec4(standing.xyz, 1.0)
  ) * mat4(columnOf(joint, 0), columnOf(joint, 1), columnOf(joint, 2), columnOf(joint, 3));
  flash = showing.y;
  fade = showing.z;
  stone = showing.w;
`;

const PLACE = 'transformed = (posed * vec4(transformed, 1.0)).xyz;';
/** Shadows cannot fade, so they leave half way. */
const PLACE_SHADOW = `${PLACE} transformed *= step(fade, 0.5);`;

export function drawThrong(material: Material, poses: IUniform<Texture>): void {
  const extend = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader, renderer) => {
    extend(shader, renderer);
    shader.uniforms.poses = poses;
    shader.vertexShader =
      VERTEX_HEAD +
      shader.vertexShader
        .replace('#include <skinbase_vertex>', POSE)
        .replace('#include <skinnormal_vertex>', 'objectNormal = mat3(posed) * objectNormal;')
        .replace('#include <skinning_vertex>', PLACE);
    shader.fragmentShader = shader.fragmentShader.replace(
      /uniform (float (flash|fade|stone);)/g,
      'varying $1',
    );
  };
}

export function shadowThrong(material: Material, poses: IUniform<Texture>): void {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.poses = poses;
    shader.vertexShader =
      VERTEX_HEAD +
      shader.vertexShader
        .replace('#include <skinbase_vertex>', POSE)
        .replace('#include <skinning_vertex>', PLACE_SHADOW);
  };
}
