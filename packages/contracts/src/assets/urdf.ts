import { type Attribute, scanXml } from './xml.ts';

/** Whether it has a `<robot>`, and each place where it names a mesh or a texture. */
export function readUrdf(urdf: Buffer): { isUrdf: boolean; places: Attribute[] } {
  let isUrdf = false;
  const places: Attribute[] = [];
  scanXml(urdf, {
    open: (tag) => (isUrdf ||= tag === 'robot'),
    attribute(tag, name, attribute) {
      if ((tag === 'mesh' || tag === 'texture') && name === 'filename' && attribute.value) places.push(attribute);
    },
  });
  return { isUrdf, places };
}

/** The meshes and textures that a URDF names, as it names them. */
export function urdfReferences(urdf: string | Buffer): string[] {
  return [...new Set(readUrdf(Buffer.from(urdf)).places.map(({ value }) => value))];
}
