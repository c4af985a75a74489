// Small patterns that tile, painted at start-up. They are near white, and multiply a material's colour.

import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from 'three';
import { between } from '../game/random';

const SIZE = 512;

/** A texture that repeats every `metres`, painted on a square of side 1. */
function paint(metres: number, draw: (pen: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas to paint on.');
  pen.scale(SIZE, SIZE);
  draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.setScalar(1 / metres);
  texture.anisotropy = 8;
  return texture;
}

function fill(pen: CanvasRenderingContext2D, lightness: number, x: number, y: number, w: number, h: number): void {
  pen.fillStyle = `hsl(35 18% ${lightness}%)`;
  pen.fillRect(x, y, w, h);
}

/** Rows of stones, each a slightly different shade. */
export function masonry(metres: number, columns: number, rows: number, stagger: number): Texture {
  const joint = 0.025 / metres;
  return paint(metres, (pen) => {
    fill(pen, 84, 0, 0, 1, 1);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const x = (column - (row % 2) * stagger) / columns;
        const lightness = between(93, 100, row, column % columns);
        fill(pen, lightness, x + joint / 2, row / rows + joint / 2, 1 / columns - joint, 1 / rows - joint);
      }
    }
  });
}

export function mownGrass(): Texture {
  return paint(2, (pen) => {
    fill(pen, 100, 0, 0, 1, 1);
    fill(pen, 92, 0, 0, 1, 0.5);
    pen.globalAlpha = 0.3;
    for (let i = 0; i < 2500; i++)
      fill(pen, between(72, 100, i, 0), between(0, 1, i, 1), between(0, 1, i, 2), 0.012, 0.012);
  });
}

/** One side of a crate: planks in a frame, with a brace. */
export function crateSide(): Texture {
  return paint(1, (pen) => {
    fill(pen, 62, 0, 0, 1, 1);
    for (let plank = 0; plank < 5; plank++) fill(pen, between(80, 88, plank, 3), 0, plank / 5 + 0.005, 1, 0.19);
    for (const [lightness, width] of [
      [66, 0.15],
      [99, 0.125],
    ] as const) {
      pen.strokeStyle = `hsl(35 18% ${lightness}%)`;
      pen.lineWidth = width;
      pen.stroke(new Path2D('M0 1L1 0'));
      pen.strokeRect(0.06, 0.06, 0.88, 0.88);
    }
  });
}
