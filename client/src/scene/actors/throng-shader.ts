// Makes a body's shader draw many bodies, each posed by its own row of a texture.

import type { IUniform, Material, Texture } from 'three';

/** A row holds these texels, and then four for each bone: place and facing; size, flash, fade and stone. */
export const HEADER_TEXELS = 2;

const VERTEX_HEAD = /* glsl */ `
  uniform highp sampler2D poses;
  attribute vec4 skinIndex;
  varying float flash;
  varying float fade;
  varying float stone;
  vec4 texelAt(int column) {
    return texelFetch(poses, ivec2(column, gl_InstanceID), 0);
  }
`;

const POSE = /* glsl */ `
  vec4 standing = texelAt(0);
  vec4 showing = texelAt(1);
  int joint = ${HEADER_TEXELS} + int(skinIndex.x) * 4;
  vec2 heading = vec2(sin(standing.w), cos(standing.w));
  mat4 posed = mat4(
    vec4(heading.y, 0.0, -heading.x, 0.0) * showing.x,
    vec4(0.0, showing.x, 0.0, 0.0),
    vec4(heading.x, 0.0, heading.y, 0.0) * showing.x,
    vec4(standing.xyz, 1.0)
  ) * mat4(texelAt(joint), texelAt(joint + 1), texelAt(joint + 2), texelAt(joint + 3));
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
