import { GreaterDepth, Group, MathUtils, Mesh, MeshBasicMaterial, MeshStandardMaterial, type Vector3Like } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { PlayerState } from '../game/player';

type Triple = [number, number, number];

const COAT = '#2f62c9';
const DARK = '#1b2740';
const FACE = '#fff6e6';
const LEAF = '#6fb043';

/** Shows through whatever hides the gardener. It is drawn after the scene and before the gardener itself. */
const SILHOUETTE = new MeshBasicMaterial({ color: '#8fb0f0', depthFunc: GreaterDepth, depthWrite: false });

function part(color: string, size: Triple, centre: Triple): Mesh {
  const geometry = new RoundedBoxGeometry(...size, 3, Math.min(...size) * 0.22).translate(...centre);
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ color, roughness: 0.55 }));
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.renderOrder = 2;
  return mesh.add(Object.assign(new Mesh(geometry, SILHOUETTE), { renderOrder: 1 }));
}

/** A part that swings from the point (x, y, 0). */
function limb(color: string, size: Triple, x: number, y: number): Mesh {
  const mesh = part(color, size, [0, -size[1] / 2, 0]);
  mesh.position.set(x, y, 0);
  return mesh;
}

/** The gardener. Its pose follows from the player's state alone, so it rewinds with the game. */
export class Avatar extends Group {
  private readonly legs = [-1, 1].map((side) => limb(DARK, [0.18, 0.4, 0.22], 0.13 * side, 0.4));
  private readonly arms = [-1, 1].map((side) => limb(COAT, [0.12, 0.38, 0.15], 0.32 * side, 0.8));
  private readonly torso = new Group();

  constructor() {
    super();
    const sprout = [-1, 1].map((side) => {
      const leaf = part(LEAF, [0.22, 0.05, 0.14], [0.11 * side, 0, 0]).rotateZ(0.55 * side);
      leaf.position.y = 1.45;
      return leaf;
    });
    this.torso.add(
      part(COAT, [0.52, 0.52, 0.42], [0, 0.6, 0]),
      part('#e9a23b', [0.36, 0.36, 0.16], [0, 0.62, -0.26]),
      part(FACE, [0.66, 0.52, 0.58], [0, 1.11, 0]),
      part(DARK, [0.07, 0.14, 0.04], [-0.14, 1.1, 0.285]),
      part(DARK, [0.07, 0.14, 0.04], [0.14, 1.1, 0.285]),
      part(LEAF, [0.04, 0.12, 0.04], [0, 1.41, 0]),
      ...sprout,
      ...this.arms,
    );
    this.add(this.torso, ...this.legs);
  }

  pose(feet: Vector3Like, state: Readonly<PlayerState>): void {
    const pace = Math.min(1, Math.hypot(state.velocityX, state.velocityZ) / 5);
    const swing = state.grounded ? Math.sin(state.walked * 3.2) * pace : 0.6;
    const stretch = 1 + MathUtils.clamp(state.velocityY * 0.012, 0, 0.12) - 0.22 * state.squash;
    this.position.copy(feet);
    this.rotation.y = state.heading;
    this.scale.set(1 / Math.sqrt(stretch), stretch, 1 / Math.sqrt(stretch));
    this.torso.position.y = 0.04 * Math.abs(swing);
    this.torso.rotation.x = 0.1 * pace;
    this.legs.forEach((leg, i) => (leg.rotation.x = i ? swing : -swing));
    this.arms.forEach((arm, i) => arm.rotation.set(i ? -swing : swing, 0, state.grounded ? 0 : i ? 0.9 : -0.9));
  }
}
