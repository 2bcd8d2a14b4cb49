import { realpath, stat } from 'node:fs/promises';
import { basename, extname, join, posix, resolve, sep } from 'node:path';

type Kind = 'mesh' | 'texture' | 'other';

/** Nothing else leaves the robot, whatever a URDF or mesh names. */
const FORMATS: Partial<Record<string, [Kind, mime: string]>> = {
  '.stl': ['mesh', 'model/stl'],
  '.dae': ['mesh', 'model/vnd.collada+xml'],
  '.obj': ['mesh', 'model/obj'],
  '.gltf': ['mesh', 'model/gltf+json'],
  '.glb': ['mesh', 'model/gltf-binary'],
  '.ply': ['mesh', 'application/octet-stream'],
  '.mtl': ['other', 'model/mtl'],
  '.bin': ['other', 'application/octet-stream'],
  '.png': ['texture', 'image/png'],
  '.jpg': ['texture', 'image/jpeg'],
  '.jpeg': ['texture', 'image/jpeg'],
  '.webp': ['texture', 'image/webp'],
  '.bmp': ['texture', 'image/bmp'],
  '.tga': ['texture', 'image/x-tga'],
  '.tif': ['texture', 'image/tiff'],
  '.tiff': ['texture', 'image/tiff'],
};

export interface PackageFile {
  uri: string;
  path: string;
  kind: Kind;
  mime: string;
}

/**
 * Finds what a `package://` or `file://` reference names, or the relative one of a file found before. A folder is a
 * package or holds packages, and nothing outside the folders is found, by `..` or by a symbolic link.
 */
export async function locate(
  folders: string[],
  reference: string,
  from?: PackageFile,
): Promise<PackageFile | undefined> {
  const roots = folders.map((folder) => resolve(folder));
  for (const { inPackages, candidate } of roots.flatMap((root) => candidatesUnder(root, reference, from))) {
    const path = await realFileWithin(roots, candidate);
    const format = FORMATS[extname(candidate).toLowerCase()];
    if (path && format && FORMATS[extname(path).toLowerCase()]) {
      return { uri: `package://${inPackages}`, path, kind: format[0], mime: format[1] };
    }
  }
  return undefined;
}

function candidatesUnder(
  root: string,
  reference: string,
  from?: PackageFile,
): { inPackages: string; candidate: string }[] {
  const [, scheme, rest = reference] = /^(package|file):\/\/(.*)$/is.exec(reference) ?? [];

  if (scheme?.toLowerCase() === 'file' || (!scheme && rest.startsWith('/'))) {
    const candidate = resolve('/', rest);
    if (!candidate.startsWith(root + sep)) return [];
    const inside = candidate.slice(root.length + 1);
    return [{ inPackages: basename(root) === 'share' ? inside : posix.join(basename(root), inside), candidate }];
  }

  if (!scheme && !from) return [];
  const base = from && !scheme ? posix.dirname(from.uri.slice('package://'.length)) : '.';
  const inPackages = posix.join(base, rest);
  const [name, ...path] = inPackages.split('/');
  if (name === '..') return [];
  const candidates = [join(root, inPackages), ...(name === basename(root) ? [join(root, ...path)] : [])];
  return candidates.map((candidate) => ({ inPackages, candidate }));
}

async function realFileWithin(roots: string[], candidate: string): Promise<string | undefined> {
  const path = await realpath(candidate).catch(() => undefined);
  if (!path || !(await stat(path)).isFile()) return undefined;
  const realRoots = await Promise.all(roots.map((root) => realpath(root).catch(() => root)));
  return realRoots.some((root) => path.startsWith(root + sep)) ? path : undefined;
}
