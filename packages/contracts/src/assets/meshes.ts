import { extname } from 'node:path';
import { unescape as unescapeUri } from 'node:querystring';
import { z } from 'zod';
import { scanXml } from './xml.ts';

// A mesh can run to hundreds of megabytes, so none is read whole.
const WINDOW_BYTES = 256 * 1024;
const MAX_LINE_BYTES = 2048;
const MAX_IMAGE_LIBRARY_BYTES = 2 ** 20;
const MAX_GLTF_JSON_BYTES = 16 * 2 ** 20;
const MAX_GLTF_ITEMS = 10_000;
const MAX_REFERENCES = 1000;

type Reader = (file: Blob) => AsyncIterable<string>;

async function readAt(file: Blob, position: number, length: number): Promise<Buffer> {
  return Buffer.from(await file.slice(position, position + length).arrayBuffer());
}

/** The file piece by piece. Each piece repeats the end of the one before, so no line is only ever cut. */
async function* windowsOf(file: Blob): AsyncGenerator<{ bytes: Buffer; position: number; last: boolean }> {
  for (let position = 0, last = false; !last; position += WINDOW_BYTES - MAX_LINE_BYTES) {
    const bytes = await readAt(file, position, WINDOW_BYTES);
    last = bytes.length < WINDOW_BYTES;
    yield { bytes, position, last };
  }
}

async function* colladaImages(file: Blob): AsyncGenerator<string> {
  for await (const { bytes, position } of windowsOf(file)) {
    const start = bytes.indexOf('<library_images');
    if (start < 0) continue;
    const library = await readAt(file, position + start, MAX_IMAGE_LIBRARY_BYTES);
    const images: string[] = [];
    // COLLADA 1.5 has the name in a <ref>, inside <init_from>.
    scanXml(library.subarray(0, Math.max(0, library.indexOf('</library_images'))), {
      close: (tag, text) => (tag === 'init_from' || tag === 'ref') && images.push(unescapeUri(text.trim())),
    });
    return yield* images;
  }
}

/** What follows the keyword, on each line that `pattern` matches. */
async function* statements(file: Blob, pattern: RegExp): AsyncGenerator<string> {
  for await (const { bytes, position, last } of windowsOf(file)) {
    const lines = bytes.toString('utf8', position && bytes.indexOf('\n'), last ? undefined : bytes.lastIndexOf('\n'));
    for (const [, rest = ''] of lines.matchAll(pattern)) if (rest.length < MAX_LINE_BYTES) yield rest.trim();
  }
}

async function* materialMaps(file: Blob): AsyncGenerator<string> {
  for await (const rest of statements(file, /^[ \t]*(?:map_\w+|bump|disp|decal|norm)[ \t](.*)/gim)) {
    // Options such as `-s 1 1 1` come before the name, which may hold spaces.
    yield rest.replace(/^(?:-[a-z_]+(?:\s+(?:-?[\d.]+|on|off))*\s+)+/i, '');
  }
}

const withUri = z
  .array(z.object({ uri: z.string().optional() }))
  .max(MAX_GLTF_ITEMS)
  .default([]);
const gltf = z.object({ buffers: withUri, images: withUri });

async function* gltfUris(file: Blob, position: number, length: number): AsyncGenerator<string> {
  if (length > MAX_GLTF_JSON_BYTES) return;
  const { buffers, images } = gltf.parse(JSON.parse((await readAt(file, position, length)).toString()));
  for (const { uri } of [...buffers, ...images]) if (uri && !uri.startsWith('data:')) yield unescapeUri(uri);
}

const READERS: Partial<Record<string, Reader>> = {
  '.dae': colladaImages,
  '.obj': (file) => statements(file, /^[ \t]*mtllib[ \t](.*)/gm),
  '.mtl': materialMaps,
  '.gltf': (file) => gltfUris(file, 0, file.size),
  // The JSON is the first chunk: its length is at byte 12, and it starts at byte 20.
  async *'.glb'(file) {
    yield* gltfUris(file, 20, (await readAt(file, 12, 4)).readUInt32LE());
  },
};

/** The files that a mesh or material needs, relative to it. `name` tells the format. Throws if it is not in that. */
export async function fileReferences(file: Blob, name: string): Promise<string[]> {
  const read = READERS[extname(name).toLowerCase()];
  if (!read) return [];
  const references = new Set<string>();
  for await (const reference of read(file)) {
    if (reference) references.add(reference.replaceAll('\\', '/'));
    if (references.size === MAX_REFERENCES) break;
  }
  return [...references];
}
