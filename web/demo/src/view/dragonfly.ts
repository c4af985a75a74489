import { Box3, DoubleSide, Group, Mesh, MeshStandardMaterial, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import source from '../../../../assets/dragonfly.gltf?raw';

export interface Dragonfly {
  readonly model: Group;
  readonly box: Box3;
}

const WINGSPAN = 5;

/** The weather vane: the repository's dragonfly at rest, with its origin where it meets the pole. */
export async function loadDragonfly(): Promise<Dragonfly> {
  const { scene } = await new GLTFLoader().parseAsync(source, '');
  const parts = new Group();
  scene.traverse((part) => {
    if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
    const isWing = part.material.name === 'wing';
    const gilt = new MeshStandardMaterial({ color: '#f2b632', roughness: 0.45, flatShading: true, side: DoubleSide });
    parts.add(Object.assign(new Mesh(part.geometry, isWing ? gilt : part.material), { castShadow: true }));
  });
  parts.scale.setScalar(WINGSPAN / new Box3().setFromObject(parts).getSize(new Vector3()).x);
  return { model: new Group().add(parts), box: new Box3().setFromObject(parts) };
}
