// The offset of each member of the C API's structs in wasm32. test/layout.test.js checks them with the compiler.

export const BwBoxCollider = {
  localAABB: 0,
  worldAABB: 24,
  userData: 48,
  layerMask: 56,
  collidesWith: 60,
  hasCollidesWith: 64,
  isTrigger: 65,
  isStatic: 66,
  hit: 67,
  sizeof: 72,
} as const;
export const BwWorldOptions = { maxPairs: 4, sizeof: 12 } as const;
export const BwPair = { a: 0, b: 8, sizeof: 16 } as const;
export const BwWorldStats = {
  colliders: 0,
  pairs: 8,
  began: 16,
  ended: 24,
  awake: 32,
  searched: 40,
  candidates: 48,
  instructionSet: 108,
  sizeof: 128,
} as const;
export const BwSphere = { center: 0, radius: 12, sizeof: 16 } as const;
export const BwFrustum = { viewProjection: 0, clipDepth: 64, sizeof: 68 } as const;
export const BwRay = { from: 0, by: 12, sizeof: 24 } as const;
export const BwSweep = { box: 0, by: 24, sizeof: 36 } as const;
export const BwFilter = { layerMask: 0, includeTriggers: 4, ignore: 8, sizeof: 16 } as const;
export const BwHit = {
  collider: 0,
  fraction: 8,
  point: 12,
  normal: 24,
  startedInside: 36,
  cell: 40,
  sizeof: 56,
} as const;
export const BwNeighbor = { collider: 0, distance: 8, sizeof: 16 } as const;
export const BwMoveOptions = {
  stepHeight: 0,
  snapDistance: 4,
  up: 8,
  pushMass: 20,
  dropThrough: 24,
  sizeof: 28,
} as const;
export const BwContact = { collider: 0, normal: 8, fraction: 20, cell: 24, sizeof: 40 } as const;
export const BwTriggerCrossing = {
  trigger: 0,
  enterFraction: 8,
  exitFraction: 12,
  touchedAtStart: 16,
  touchedAtEnd: 17,
  sizeof: 24,
} as const;
export const BwMoveLists = { contacts: 0, contactCapacity: 4, triggers: 8, triggerCapacity: 12, sizeof: 16 } as const;
export const BwMoveResult = {
  ground: 0,
  crusher: 8,
  moved: 16,
  groundCell: 28,
  crushDepth: 40,
  contactCount: 44,
  triggerCount: 48,
  grounded: 52,
  hitWall: 53,
  hitCeiling: 54,
  startedInside: 55,
  crushed: 56,
  sizeof: 64,
} as const;
export const BwBody = {
  velocity: 0,
  mass: 12,
  gravityScale: 16,
  friction: 20,
  bounce: 24,
  isAsleep: 28,
  sizeof: 32,
} as const;
export const BwBodyOptions = {
  gravity: 0,
  timeStep: 12,
  maxSteps: 16,
  sleepSpeed: 20,
  sleepTime: 24,
  sizeof: 28,
} as const;
export const BwTerrainOptions = { cellSize: 0, origin: 4, sizeof: 20 } as const;
export const BwTerrainBox = { terrain: 0, box: 8, cell: 32, layerMask: 44, sizeof: 48 } as const;
export const BwBoxInstance = { center: 0, extents: 16, color: 32, sizeof: 48 } as const;
export const BwPalette = { hitColor: 0, triggerColor: 16, staticColor: 32, defaultColor: 48, sizeof: 64 } as const;
