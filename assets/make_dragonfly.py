#!/usr/bin/env python3
"""Writes dragonfly.gltf beside this script: one skinned mesh, facing +Z with Y up, and the clip "fly"."""

import base64
import json
import math
import pathlib
import struct
from typing import Any, Callable, Optional, Sequence

Vector = tuple[float, ...]
Json = dict[str, Any]
Skin = Callable[[Vector], tuple[int, int, float]]

COLORS = {
    "shell": [0.05, 0.55, 0.85, 1],
    "thorax": [0.15, 0.62, 0.30, 1],
    "eye": [0.03, 0.25, 0.55, 1],
    "dark": [0.03, 0.04, 0.06, 1],
    "wing": [0.78, 0.90, 1.00, 0.6],
}
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
BEAT_SECONDS, KEYS = 0.5, 12

joints: list[Json] = []
surfaces: dict[str, Json] = {name: {"positions": [], "joints": [], "weights": [], "indices": []} for name in COLORS}


def add(a: Vector, b: Vector, times: float = 1) -> Vector:
    return tuple(p + q * times for p, q in zip(a, b))


def cross(a: Vector, b: Vector) -> Vector:
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


def unit(a: Vector) -> Vector:
    return add((0, 0, 0), a, 1 / math.hypot(*a))


def joint(name: str, parent: Optional[int], place: Vector, axis: Vector, swing: float, lag: float) -> int:
    """A joint that swings by `swing` radians about `axis`, `lag` of a beat late."""
    joints.append({"name": name, "parent": parent, "place": place, "axis": axis, "swing": swing, "lag": lag})
    return len(joints) - 1


def tube(color: str, start: Vector, end: Vector, radii: Sequence[Vector], sides: int, skin: Skin) -> None:
    """Rings evenly from start to end, each of (width, height). skin(centre) gives two joints and the second's share."""
    surface = surfaces[color]
    along = add(end, start, -1)
    across = unit(cross(Y, along))
    up = unit(cross(along, across))
    first = len(surface["positions"])
    for ring, (width, height) in enumerate(radii):
        centre = add(start, along, ring / (len(radii) - 1))
        near, far, share = skin(centre)
        for side in range(sides):
            angle = 2 * math.pi * side / sides
            surface["positions"].append(add(add(centre, across, width * math.cos(angle)), up, height * math.sin(angle)))
            weights = (1 - share, share, 0, 0)
            surface["joints"].append([j if w else 0 for j, w in zip((near, far, 0, 0), weights)])
            surface["weights"].append(weights)
            if ring:
                a, b = (first + ring * sides + s % sides for s in (side, side + 1))
                surface["indices"] += [(i,) for i in (a - sides, b - sides, b, a - sides, b, a)]


def egg(color: str, start: Vector, end: Vector, width: float, height: float, skin: Skin, sides: int = 8) -> None:
    sizes = [0.02, 0.72, 0.95, 1, 0.95, 0.72, 0.02]
    tube(color, start, end, [(width * s, height * s) for s in sizes], sides, skin)


def rod(start: Vector, end: Vector, radius: float, skin: Skin, rings: int = 2) -> None:
    tube("dark", start, end, [(radius, radius)] * rings, 3, skin)


def ramp(near: int, far: int, axis: int, begin: float, end: float) -> Skin:
    return lambda point: (near, far, min(1, max(0, (abs(point[axis]) - begin) / (end - begin))))


def add_wing(name: str, side: int, root: Vector, tip: Vector, chords: Sequence[float], lag: float) -> None:
    shoulder = joint(name, body, root, Z, 0.6 * side, lag)
    outer = joint(name + " tip", shoulder, add(root, add(tip, root, -1), 0.5), Z, 0.25 * side, lag + 0.2)
    skin = ramp(shoulder, outer, 0, 0.4, 1.3)
    tube("wing", root, tip, [(chord, 0.008) for chord in chords], 4, skin)

    def on_wing(share: float, forward: float) -> Vector:
        return add(add(root, add(tip, root, -1), share), Z, forward)

    for forward in (0.1, -0.08):
        rod(root, on_wing(0.9, forward), 0.013, skin, rings=8)
    egg("dark", on_wing(0.74, 0.13), on_wing(0.88, 0.11), 0.04, 0.018, skin, sides=4)


body = joint("body", None, (0, 0, 0), X, 0.03, 0)
tail = joint("tail", body, (0, 0, -0.3), X, 0.06, 0.3)
on_body, on_tail = (lambda point: (body, tail, 0)), ramp(body, tail, 2, 0.3, 1.2)

egg("thorax", (0, 0, -0.3), (0, 0, 0.55), 0.17, 0.21, on_body)
egg("thorax", (0, -0.02, 0.5), (0, -0.06, 0.82), 0.13, 0.12, on_body)
for segment in range(7):
    z, radius = -0.22 - 0.27 * segment, 0.062 + 0.0035 * (segment - 4) ** 2
    tube("shell", (0, 0, z), (0, 0, z - 0.21), [(radius, radius)] * 2, 6, on_tail)
    tube("dark", (0, 0, z - 0.21), (0, 0, z - 0.27), [(radius, radius), (radius * 0.8,) * 2], 6, on_tail)
egg("shell", (0, 0, -2.05), (0, 0, -2.25), 0.06, 0.06, on_tail, sides=6)
for side, name in ((1, "left"), (-1, "right")):
    egg("eye", (0.1 * side, 0.05, 0.52), (0.1 * side, 0.05, 0.79), 0.125, 0.125, on_body)
    rod((0.02 * side, 0, -2.2), (0.07 * side, 0, -2.4), 0.015, on_tail)
    for z, reach in ((0.38, 0.16), (0.2, 0.03), (0.02, -0.12)):
        knee = (0.27 * side, -0.28, z + reach)
        rod((0.08 * side, -0.13, z), knee, 0.018, on_body)
        rod(knee, (0.16 * side, -0.5, z + reach + 0.1), 0.014, on_body)
    add_wing(name + " fore wing", side, (0.08 * side, 0.17, 0.3), (1.9 * side, 0.17, 0.62),
             [0.04, 0.12, 0.16, 0.18, 0.19, 0.195, 0.19, 0.175, 0.14, 0.04], 0)
    add_wing(name + " hind wing", side, (0.08 * side, 0.17, 0.02), (1.8 * side, 0.17, -0.36),
             [0.05, 0.2, 0.24, 0.245, 0.235, 0.22, 0.2, 0.175, 0.135, 0.04], 0.25)

data = bytearray()
views: list[Json] = []
accessors: list[Json] = []


def accessor(rows: Sequence[Sequence[float]], code: str, with_range: bool = False) -> int:
    rows = [[round(value, 5) if code == "f" else value for value in row] for row in rows]
    packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
    views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
    data.extend(packed + bytes(-len(packed) % 4))
    accessors.append({"bufferView": len(views) - 1, "count": len(rows),
                      "componentType": {"B": 5121, "H": 5123, "f": 5126}[code],
                      "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[len(rows[0])]})
    if with_range:
        accessors[-1].update({"min": list(map(min, zip(*rows))), "max": list(map(max, zip(*rows)))})
    return len(accessors) - 1


def joint_node(index: int) -> Json:
    parent = joints[index]["parent"]
    offset = add(joints[index]["place"], (0, 0, 0) if parent is None else joints[parent]["place"], -1)
    children = [i for i, other in enumerate(joints) if other["parent"] == index]
    node = {"name": joints[index]["name"], "translation": [round(value, 5) for value in offset]}
    return node | ({"children": children} if children else {})


def turns(of: Json) -> list[Vector]:
    halves = [of["swing"] * math.sin(2 * math.pi * (key / KEYS - of["lag"])) / 2 for key in range(KEYS + 1)]
    return [(*add((0, 0, 0), of["axis"], math.sin(half)), math.cos(half)) for half in halves]


times = accessor([(BEAT_SECONDS * key / KEYS,) for key in range(KEYS + 1)], "f", with_range=True)
inverse_binds = [(*X, 0, *Y, 0, *Z, 0, *add((0, 0, 0), j["place"], -1), 1) for j in joints]
gltf = {
    "asset": {"version": "2.0", "generator": "make_dragonfly.py"},
    "scene": 0,
    "scenes": [{"nodes": [body, len(joints)]}],
    "nodes": [*map(joint_node, range(len(joints))), {"name": "dragonfly", "mesh": 0, "skin": 0}],
    "skins": [{"joints": list(range(len(joints))), "inverseBindMatrices": accessor(inverse_binds, "f")}],
    "materials": [{"name": name, "alphaMode": "BLEND" if color[3] < 1 else "OPAQUE",
                   "pbrMetallicRoughness": {"baseColorFactor": color, "metallicFactor": 0, "roughnessFactor": 0.4}}
                  for name, color in COLORS.items()],
    "meshes": [{"name": "dragonfly", "primitives": [
        {"material": material, "indices": accessor(surface["indices"], "H"),
         "attributes": {"POSITION": accessor(surface["positions"], "f", with_range=True),
                        "JOINTS_0": accessor(surface["joints"], "B"), "WEIGHTS_0": accessor(surface["weights"], "f")}}
        for material, surface in enumerate(surfaces.values())]}],
    "animations": [{"name": "fly",
                    "samplers": [{"input": times, "output": accessor(turns(j), "f")} for j in joints],
                    "channels": [{"sampler": i, "target": {"node": i, "path": "rotation"}}
                                 for i in range(len(joints))]}],
    "accessors": accessors,
    "bufferViews": views,
    "buffers": [{"byteLength": len(data),
                 "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}],
}
lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in gltf.items())
pathlib.Path(__file__).with_name("dragonfly.gltf").write_text("{\n" + lines + "\n}\n")
