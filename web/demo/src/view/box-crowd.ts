import {
  Box3,
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  InstancedMesh,
  type Material,
  Matrix4,
  Vector3,
} from 'three';
import { random } from '../game/random';
import { Tween } from './tween';

const box = new Box3();
const point = new Vector3();
const matrix = new Matrix4();

/** Draws many colliders in one call, each as a unit mesh stretched over its box, in a colour that its id picks. */
export class BoxCrowd extends InstancedMesh {
  readonly tween: Tween;
  private readonly colors: Color[];
  private coloredIds: unknown;

  constructor(geometry: BufferGeometry, material: Material, capacity: number, colors: readonly string[]) {
    super(geometry, material, capacity);
    this.tween = new Tween(capacity);
    this.colors = colors.map((color) => new Color(color));
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.setColorAt(0, this.colors[0]);
    this.frustumCulled = false;
  }

  place(share: number): void {
    const { ids } = this.tween;
    this.count = ids.length;
    if (ids.length === 0) return;
    for (let i = 0; i < ids.length; i++) {
      const { x, y, z } = this.tween.get(i, share, box).getSize(point);
      this.setMatrixAt(i, matrix.makeScale(x, y, z).setPosition(box.getCenter(point)));
    }
    this.instanceMatrix.clearUpdateRanges();
    this.instanceMatrix.addUpdateRange(0, 16 * ids.length);
    this.instanceMatrix.needsUpdate = true;

    if (ids === this.coloredIds || !this.instanceColor) return;
    this.coloredIds = ids;
    ids.forEach((id, i) => this.setColorAt(i, this.colors[Math.floor(random(id, 9) * this.colors.length)]));
    this.instanceColor.needsUpdate = true;
  }
}
