// A throng's shader and poses agree with the bodies that it stands in for.

import {
  type DataTexture,
  type Material,
  Matrix4,
  Mesh,
  Scene,
  ShaderLib,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import { Figures } from '../bodies/figures';
import { Materials } from '../stage/materials';
import { settleBones, Throngs } from './throngs';

const materials = new Materials({});
const figures = new Figures(fixture as unknown as Pack, () => materials.createBody());

function gather(...bodies: string[]) {
  const scene = new Scene();
  const throngs = new Throngs({ scene, materials });
  const members = bodies.map((body) => figures.create(body));
  members.forEach((figure, index) => {
    figure.root.position.x = index;
    figure.update(0.5 + index / 100, 4);
    settleBones(figure);
    throngs.draw(figure);
  });
  const draws = () =>
    scene.children.filter((child) => child instanceof Mesh).filter(({ visible }) => visible);
  return { throngs, members, draws };
}

function compile(material: Material) {
  const shader = { ...ShaderLib.lambert, uniforms: {} } as Parameters<Material['onBeforeCompile']>[0];
  material.onBeforeCompile(shader, {} as WebGLRenderer);
  return shader;
}

test('thirty of one body are one draw, and none is left when they have gone', () => {
  const { throngs, draws } = gather(...Array(30).fill('valley-wolf'), 'barn-rat');
  expect(draws().map(({ geometry }) => geometry.instanceCount)).toEqual([30, 1]);
  throngs.beginFrame();
  expect(draws()).toEqual([]);
});

test('each has its own pose, which places its bones where its figure has them', () => {
  const { members, draws } = gather('barn-rat', ...Array(30).fill('valley-wolf'));
  const { material, geometry } = draws()[1];
  const sheet = [...((compile(material).uniforms.poses.value as DataTexture).image.data ?? [])];
  const place = new Vector3().fromBufferAttribute(geometry.attributes.standing, 29);
  const first = geometry.attributes.firstBone.getX(29);
  const { root, mesh } = members[30];
  root.updateMatrixWorld(true);
  mesh.skeleton.bones.forEach((bone, index) => {
    const drawn = new Vector3(0, 1, 1).applyMatrix4(new Matrix4().fromArray(sheet, (first + index) * 16));
    const wanted = bone.localToWorld(new Vector3(0, 1, 1).applyMatrix4(mesh.skeleton.boneInverses[index]));
    expect(drawn.add(place).distanceTo(wanted)).toBeLessThan(0.001);
  });
});

test('those who borrow one pose share its bones', () => {
  const { throngs, members, draws } = gather('barn-rat', 'barn-rat', 'barn-rat');
  const [twin, , own] = members;
  throngs.beginFrame();
  for (const figure of members) throngs.draw(figure, figure === own ? own : twin);
  const { firstBone } = draws()[0].geometry.attributes;
  expect([0, 1, 2].map((member) => firstBone.getX(member))).toEqual([0, 0, twin.mesh.skeleton.bones.length]);
});

test('each flashes and fades alone', () => {
  const { fragmentShader } = compile(gather('barn-rat').draws()[0].material);
  expect(fragmentShader.match(/\w+ float (flash|fade);/g)).toEqual([
    'varying float flash;',
    'varying float fade;',
  ]);
});
