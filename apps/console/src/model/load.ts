import { Group, LoadingManager, type Material, Mesh, MeshStandardMaterial, type Object3D } from 'three';
import { ColladaLoader } from 'three/addons/loaders/ColladaLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import URDFLoader, { type URDFRobot } from 'urdf-loader';
import { fetchOrRefuse } from '../api/client.ts';

// Pure metal, which is glTF's default, shows only what it mirrors, and the stage has nothing to mirror.
const MAX_METALNESS = 0.3;

export interface LoadedModel {
  robot: URDFRobot;
  meshes: number;
  /** Names of the files that could not be read. */
  failed: string[];
}

/** Loads a linked URDF with its meshes and textures, and reports the share of them that has arrived. */
export async function loadModel(url: string, onProgress: (share: number) => void): Promise<LoadedModel> {
  const failed = new Set<string>();
  const fail = (file: string): void => void failed.add(file.split('/').at(-1) ?? file);
  const { promise: settled, resolve } = Promise.withResolvers<void>();
  const manager = new LoadingManager(resolve, (_, done, total) => onProgress(done / total), fail);

  const meshes: Promise<void>[] = [];
  const loader = new URDFLoader(manager);
  loader.loadMeshCb = (file, _, material, done) => {
    // oxlint-disable-next-line promise/no-callback-in-promise -- urdf-loader takes a callback, and three gives a promise
    const added = loadMesh(file, manager, material).then(done);
    added.catch(() => fail(file));
    meshes.push(added);
  };

  // Held open until every mesh has asked for its textures.
  manager.itemStart(url);
  const robot = loader.parse(await textAt(url));
  const loaded = (await Promise.allSettled(meshes)).filter(({ status }) => status === 'fulfilled').length;
  manager.itemEnd(url);
  await settled;
  return { robot, meshes: loaded, failed: [...failed] };
}

async function loadMesh(url: string, manager: LoadingManager, material: Material): Promise<Object3D> {
  switch (url.slice(url.lastIndexOf('.') + 1).toLowerCase()) {
    case 'stl': {
      const geometry = await new STLLoader(manager).loadAsync(url);
      // Many exporters leave the normals at zero, which would be drawn black.
      geometry.computeVertexNormals();
      return new Mesh(geometry, material);
    }
    case 'dae': {
      const collada = await new ColladaLoader(manager).loadAsync(url);
      if (collada) return collada.scene;
      break;
    }
    case 'glb':
    case 'gltf':
      return loadGltf(url, manager);
    case 'obj':
      return loadObj(url, manager, material);
  }
  throw new Error('This is no mesh that we can read.');
}

async function loadGltf(url: string, manager: LoadingManager): Promise<Object3D> {
  const { scene } = await new GLTFLoader(manager).loadAsync(url);
  scene.traverse((part) => {
    if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
    part.material.metalness = Math.min(part.material.metalness, MAX_METALNESS);
  });
  // Up is y in glTF, and RViz turns it to z too. urdf-loader would undo a turn of the object that it is given.
  return new Group().add(scene.rotateX(Math.PI / 2));
}

async function loadObj(url: string, manager: LoadingManager, fromUrdf: Material): Promise<Object3D> {
  const text = await textAt(url);
  const loader = new OBJLoader(manager);
  const library = /^mtllib (.+)$/m.exec(text)?.[1]?.trim();
  // The manager hears of a material that fails, and the shape is worth showing without it.
  const materials = library && (await new MTLLoader(manager).loadAsync(new URL(library, url).href).catch(() => null));
  if (materials) return loader.setMaterials(materials).parse(text);
  const shape = loader.parse(text);
  for (const part of shape.children) if (part instanceof Mesh) part.material = fromUrdf;
  return shape;
}

async function textAt(url: string): Promise<string> {
  return (await fetchOrRefuse(url, {})).text();
}
