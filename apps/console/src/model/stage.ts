import {
  Box3,
  DirectionalLight,
  GridHelper,
  HemisphereLight,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

export interface Stage {
  draw(): void;
  close(): void;
}

/** Shows the model in `host`, framed and lit. It draws only when something has changed. */
export function openStage(host: HTMLElement, model: Object3D): Stage {
  const renderer = new WebGLRenderer({ antialias: true, alpha: true });
  renderer.setPixelRatio(devicePixelRatio);
  host.append(renderer.domElement);

  // Up is z in ROS, and y in three.
  model.rotation.x = -Math.PI / 2;
  const box = new Box3().setFromObject(model);
  const { center, radius } = box.getBoundingSphere(new Sphere());
  const size = radius > 0 ? radius : 1;

  const floor = new GridHelper(size * 5, 20, 0x7d8c8b, 0x7d8c8b);
  floor.position.set(center.x, box.isEmpty() ? 0 : box.min.y, center.z);
  Object.assign(floor.material, { transparent: true, opacity: 0.25 });
  const sun = new DirectionalLight(0xffffff, 1.8);
  sun.position.set(2, 4, 3);
  const scene = new Scene().add(model, floor, sun, new HemisphereLight(0xffffff, 0x667777, 1.8));

  const camera = new PerspectiveCamera(35, 1, size / 100, size * 100);
  camera.position
    .set(1, 0.65, 1)
    .setLength(size * 3.6)
    .add(center);
  const controls = new OrbitControls(camera, renderer.domElement);
  controls.target.copy(center);
  controls.listenToKeyEvents(host);
  controls.update();

  const draw = (): void => renderer.render(scene, camera);
  controls.addEventListener('change', draw);
  const observer = new ResizeObserver(() => {
    renderer.setSize(host.clientWidth, host.clientHeight);
    camera.aspect = host.clientWidth / host.clientHeight;
    camera.updateProjectionMatrix();
    draw();
  });
  observer.observe(host);

  return {
    draw,
    close() {
      observer.disconnect();
      controls.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
      renderer.domElement.remove();
    },
  };
}
