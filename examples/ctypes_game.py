"""Boxwood from Python, with nothing but ctypes: a player falls through a coin, and a rewind undoes it.

    python3 examples/ctypes_game.py build/release/src/bindings/libboxwood_c.so
"""
import ctypes
import sys
from ctypes import POINTER, Structure, c_bool, c_char_p, c_float, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any


class Vec3(Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("z", c_float)]


class AABB(Structure):
    _fields_ = [("minimum", Vec3), ("maximum", Vec3)]


class World(Structure):
    _fields_ = [("value", c_uint64)]


class BoxCollider(Structure):
    _fields_ = [("localAABB", AABB), ("worldAABB", AABB), ("userData", c_uint64), ("layerMask", c_uint32),
                ("collidesWith", c_uint32), ("hasCollidesWith", c_bool), ("isTrigger", c_bool), ("isStatic", c_bool),
                ("hit", c_bool)]


class Pair(Structure):
    _fields_ = [("a", c_uint64), ("b", c_uint64)]


class MoveResult(Structure):
    _fields_ = [("ground", c_uint64), ("crusher", c_uint64), ("moved", Vec3), ("groundCell", c_int32 * 3),
                ("crushDepth", c_float), ("contactCount", c_uint32), ("triggerCount", c_uint32), ("grounded", c_bool),
                ("hitWall", c_bool), ("hitCeiling", c_bool), ("startedInside", c_bool), ("crushed", c_bool)]


class BoxwoodError(Exception):
    pass


def load(path: str) -> ctypes.CDLL:
    """Declares the functions that this game uses, and has each raise when its call is refused."""
    library = ctypes.CDLL(path)
    library.bwLastError.restype = c_char_p
    library.bwDefaultBoxCollider.restype = BoxCollider

    def raise_if_refused(result: Any, _function: Any, _arguments: Any) -> Any:
        if error := library.bwLastError():
            raise BoxwoodError(error.decode())
        return result

    def declare(name: str, result: Any, *arguments: Any) -> None:
        function = getattr(library, name)
        function.restype, function.argtypes, function.errcheck = result, arguments, raise_if_refused

    declare("bwCreateWorld", World, c_void_p)
    declare("bwDestroyWorld", c_bool, World)
    declare("bwWorldAdd", c_uint64, World, POINTER(BoxCollider), c_void_p)
    declare("bwWorldMoveAndSlide", c_bool, World, c_uint64, POINTER(Vec3), c_void_p, POINTER(MoveResult), c_void_p)
    declare("bwWorldUpdate", c_bool, World)
    declare("bwWorldGetBegan", POINTER(Pair), World, POINTER(c_size_t))
    declare("bwWorldSave", c_size_t, World, c_void_p, c_size_t)
    declare("bwWorldRestore", c_bool, World, c_void_p, c_size_t)
    declare("bwWorldChecksum", c_uint64, World)
    return library


def main(path: str) -> None:
    bw = load(path)
    world = bw.bwCreateWorld(None)
    names: dict[int, str] = {}

    def add(name: str, box: AABB, is_static: bool = False, is_trigger: bool = False) -> int:
        collider = bw.bwDefaultBoxCollider()
        collider.localAABB, collider.isStatic, collider.isTrigger = box, is_static, is_trigger
        collider_id: int = bw.bwWorldAdd(world, collider, None)
        names[collider_id] = name
        return collider_id

    add("floor", AABB(Vec3(-5, -1, -5), Vec3(5, 0, 5)), is_static=True)
    add("coin", AABB(Vec3(0, 3, 0), Vec3(1, 3.5, 1)), is_trigger=True)
    player = add("player", AABB(Vec3(0, 6, 0), Vec3(1, 8, 1)))

    start = ctypes.create_string_buffer(bw.bwWorldSave(world, None, 0))
    bw.bwWorldSave(world, start, len(start))
    checksum = bw.bwWorldChecksum(world)

    move, count = MoveResult(), c_size_t()
    for frame in range(1, 7):
        bw.bwWorldMoveAndSlide(world, player, Vec3(0, -1, 0), None, move, None)
        bw.bwWorldUpdate(world)
        for pair in bw.bwWorldGetBegan(world, count)[:count.value]:
            print(f"frame {frame}: {names[pair.a]} meets {names[pair.b]}")
    print(f"grounded: {move.grounded}, on the {names[move.ground]}")

    bw.bwWorldRestore(world, start, len(start))
    print(f"rewound: {bw.bwWorldChecksum(world) == checksum}")

    bw.bwDestroyWorld(world)
    try:
        bw.bwWorldUpdate(world)
    except BoxwoodError as error:
        print(error)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
