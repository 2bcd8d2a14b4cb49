import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom';
import { z } from 'zod';

function elements(xml: string, tag: string): Element[] {
  const document = new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml.trim(), 'text/xml');
  return [...document.getElementsByTagName(tag)];
}

/** The meshes and textures that a URDF names, as it names them. */
export function urdfReferences(urdf: string): string[] {
  const named = ['mesh', 'texture'].flatMap((tag) => elements(urdf, tag));
  return [...new Set(named.flatMap((element) => element.getAttribute('filename') || []))];
}

const withUri = z.array(z.object({ uri: z.string().optional() })).default([]);
const gltf = z.object({ buffers: withUri, images: withUri });

function gltfReferences(json: string): string[] {
  const { buffers, images } = gltf.parse(JSON.parse(json));
  return [...buffers, ...images].flatMap(({ uri }) => (uri && !uri.startsWith('data:') ? unescapeUri(uri) : []));
}

function unescapeUri(uri: string): string {
  return uri.replace(/(?:%[\da-f]{2})+/gi, (escaped) => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString());
}

function statements(file: Buffer, pattern: RegExp): string[] {
  return [...file.toString().matchAll(pattern)].flatMap(([, rest]) => rest?.trim() || []);
}

const READERS: Partial<Record<string, (file: Buffer) => string[]>> = {
  // Only the images are parsed: the geometry beside them can run to a hundred megabytes.
  '.dae': (file) => {
    const [start, end] = [file.indexOf('<library_images'), file.lastIndexOf('</library_images>')];
    if (start < 0 || end < 0) return [];
    const images = elements(`${file.toString('utf8', start, end)}</library_images>`, 'init_from');
    return images.flatMap((element) => unescapeUri(element.textContent?.trim() ?? '') || []);
  },
  '.obj': (file) => statements(file, /^[ \t]*mtllib[ \t](.*)/gm),
  // Options such as `-s 1 1 1` come before the name, which may hold spaces.
  '.mtl': (file) =>
    statements(file, /^[ \t]*(?:map_\w+|bump|disp|decal|norm)[ \t](.*)/gim).map((rest) =>
      rest.replace(/^(?:-\w+(?:\s+(?:-?[\d.]+|on|off))*\s+)+/, ''),
    ),
  '.gltf': (file) => gltfReferences(file.toString()),
  // The JSON is the first chunk: its length is at byte 12, and it starts at byte 20.
  '.glb': (file) => gltfReferences(file.toString('utf8', 20, 20 + file.readUInt32LE(12))),
};

/** The files that a mesh or material needs, relative to it. */
export async function fileReferences(path: string): Promise<string[]> {
  const read = READERS[extname(path).toLowerCase()];
  return read ? read(await readFile(path)).map((reference) => reference.replaceAll('\\', '/')) : [];
}
