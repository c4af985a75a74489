import { type Box3, BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from 'three';

/** The twelve edges of one box as rods, since WebGL's lines are one pixel wide. */
export class BoxFrame extends InstancedMesh {
  private readonly rod = { size: new Vector3(), centre: new Vector3(), matrix: new Matrix4() };

  constructor(
    color: string,
    private readonly thickness: number,
  ) {
    super(new BoxGeometry(), new MeshBasicMaterial({ color }), 12);
    this.frustumCulled = false;
  }

  fit(box: Box3): this {
    const { size, centre, matrix } = this.rod;
    for (let edge = 0; edge < 12; edge++) {
      box.getSize(size).addScalar(this.thickness);
      box.getCenter(centre);
      for (const side of [1, 2]) {
        const axis = ((edge >> 2) + side) % 3;
        size.setComponent(axis, this.thickness);
        centre.setComponent(axis, (edge & side ? box.max : box.min).getComponent(axis));
      }
      this.setMatrixAt(edge, matrix.makeScale(size.x, size.y, size.z).setPosition(centre));
    }
    this.instanceMatrix.needsUpdate = true;
    return this;
  }
}
