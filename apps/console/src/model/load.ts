import { LoadingManager, type Material, Mesh, type Object3D } from 'three';
import { ColladaLoader } from 'three/addons/loaders/ColladaLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import URDFLoader, { type URDFRobot } from 'urdf-loader';
import { fetchOrRefuse } from '../api/client.ts';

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
    case 'stl':
      return new Mesh(await new STLLoader(manager).loadAsync(url), material);
    case 'dae': {
      const collada = await new ColladaLoader(manager).loadAsync(url);
      if (collada) return collada.scene;
      break;
    }
    case 'glb':
    case 'gltf':
      return (await new GLTFLoader(manager).loadAsync(url)).scene;
    case 'obj':
      return loadObj(url, manager);
  }
  throw new Error('This is no mesh that we can read.');
}

async function loadObj(url: string, manager: LoadingManager): Promise<Object3D> {
  const text = await textAt(url);
  const loader = new OBJLoader(manager);
  const library = /^mtllib (.+)$/m.exec(text)?.[1]?.trim();
  // The manager hears of a material that fails, and the shape is worth showing without it.
  const materials = library && (await new MTLLoader(manager).loadAsync(new URL(library, url).href).catch(() => null));
  return (materials ? loader.setMaterials(materials) : loader).parse(text);
}

async function textAt(url: string): Promise<string> {
  return (await fetchOrRefuse(url, {})).text();
}
