export { fromBox3, frustumOf, toBox3 } from './convert.js';
export { ObjectColliders } from './object-colliders.js';
export { Overlay } from './overlay.js';
