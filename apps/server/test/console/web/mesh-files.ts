import { crc32, deflateSync } from 'node:zlib';

type Colour = [red: number, green: number, blue: number];
type Point = [number, number, number];

/** A spike three times as tall as it is wide, as the corners of its four sides. Up is z. */
const BASE: Point[] = [
  [0.1, 0.1, 0],
  [-0.1, 0.1, 0],
  [-0.1, -0.1, 0],
  [0.1, -0.1, 0],
];
const SIDES = BASE.map((corner, index): Point[] => [corner, BASE[(index + 1) % 4]!, [0, 0, 0.6]]);

/** A PNG of one pixel. */
export function png(colour: Colour) {
  function chunk(type: string, data: Buffer) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([words(data.length).swap32(), body, words(crc32(body)).swap32()]);
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010802000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.from([0, ...colour]))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const floats = (values: number[]) => Buffer.from(Float32Array.from(values).buffer);

/** A binary STL whose normals are all zero, as many exporters leave them. */
export function stl() {
  const facets = SIDES.flatMap((side) => [floats([0, 0, 0, ...side.flat()]), Buffer.alloc(2)]);
  return Buffer.concat([Buffer.alloc(80), words(SIDES.length), ...facets]);
}

export function obj(...firstLines: string[]) {
  const sides = SIDES.flatMap((side) => [...side.map((point) => `v ${point.join(' ')}`), 'f -3/1 -2/1 -1/1']);
  return [...firstLines, 'vt 0.5 0.5', ...sides].join('\r\n');
}

/** Up is y in glTF. The texture coordinates, all zero, follow the positions. */
export const GLTF_BUFFER = floats([...SIDES.flat().flatMap(([x, y, z]) => [x, z, -y]), ...Array(24).fill(0)]);

/** It leaves the material wholly metallic, which is the format's default. */
export function gltf(buffer: object, image: object, moreViews: object[] = []) {
  const accessor = { componentType: 5126, count: 12 };
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, roughnessFactor: 0.3 } }],
    textures: [{ source: 0 }],
    images: [image],
    accessors: [
      { ...accessor, bufferView: 0, type: 'VEC3', min: [-0.1, 0, -0.1], max: [0.1, 0.6, 0.1] },
      { ...accessor, bufferView: 1, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 144 }, { buffer: 0, byteOffset: 144, byteLength: 96 }, ...moreViews],
    buffers: [{ byteLength: GLTF_BUFFER.length, ...buffer }],
  });
}

/** The same in one file, with its texture inside. */
export function glb(colour: Colour) {
  const image = png(colour);
  const bytes = Buffer.concat([GLTF_BUFFER, image], 512);
  const view = { buffer: 0, byteOffset: GLTF_BUFFER.length, byteLength: image.length };
  const json = Buffer.from(
    gltf({ byteLength: bytes.length }, { bufferView: 2, mimeType: 'image/png' }, [view]).padEnd(1024),
  );
  const chunks = Buffer.concat([
    words(json.length),
    Buffer.from('JSON'),
    json,
    words(bytes.length),
    Buffer.from('BIN\0'),
    bytes,
  ]);
  return Buffer.concat([Buffer.from('glTF'), words(2, 12 + chunks.length), chunks]);
}
