"""The size is the image's width. In the reference, an array of vectors has one in each row."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from bench.launches.base import Address, Array, Launch, Output, describe
from bench.launches.values import (
    POINTER,
    blocks,
    layout,
    struct,
    wide,
)

VEC = np.dtype((np.float32, 3))
SPHERE = layout(center=VEC, radius=np.float32, material=np.int32)
MATERIAL = layout(color=VEC, mirror=np.float32)
LIGHT = layout(position=VEC, power=np.float32)
CAMERA = layout(eye=VEC, corner=VEC, right=VEC, up=VEC)
SCENE = layout(
    spheres=POINTER,
    materials=POINTER,
    sphere_count=np.int32,
    light_count=np.int32,
    lights=np.dtype((LIGHT, 8)),
)

_NUDGE = 2e-5  # Radians: over a hundred times what rounding turns a ray by.
_SHADING_ERROR = 1e-4  # Of a colour, which is at most about 1.


@describe(tiny=12, full=1024)
def render(size: int, random: Generator, address: Address) -> Launch:
    width, height = size, blocks(3 * size, 4)
    world = _World(random)
    camera = struct(CAMERA, (0, 0.1, -4), (-2, -1.5, 0), (4 / width, 0, 0), (0, 3 / height, 0))
    eye, corner, right, up = (wide(camera[name]) for name in ("eye", "corner", "right", "up"))
    y, x = np.indices((height, width)).reshape(2, -1, 1)
    directions = _unit(corner + right * x + up * y - eye)
    colors = world.trace(eye, directions)

    # Each bounce magnifies an error, and at an outline or a shadow's edge the colour jumps. So a
    # pixel may differ by twice as much as it changes when its ray is nudged.
    change = np.zeros_like(colors)
    for nudge in _NUDGE * np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]):
        change = np.maximum(change, abs(world.trace(eye, _unit(directions + nudge)) - colors))

    image = np.full((height * width, 3), -1, np.float32)
    return Launch(
        (blocks(width, 8), blocks(height, 8), 1),
        (8, 8, 1),
        [world.scene(address), camera, image, np.int32(width), np.int32(height)],
        [Output("image", image, colors, _SHADING_ERROR + 2 * change)],
    )


class _World:
    """Two rows of spheres that do not touch, and three lights."""

    def __init__(self, random: Generator) -> None:
        places = [(x, y, 0) for x in (-1.5, 0, 1.5) for y in (-0.75, 0.75)]
        self._spheres = np.zeros(len(places), SPHERE)
        self._spheres["center"] = places + random.uniform(-0.03, 0.03, (len(places), 3))
        self._spheres["radius"] = random.uniform(0.6, 0.7, len(places))
        self._spheres["material"] = random.permutation(len(places)) % 3
        self._materials = np.array([(random.random(3), m) for m in (0, 0.3, 0.8)], MATERIAL)
        lights = [((-6, 3, -3), 0.5), ((5, 1, -2), 0.4), ((0, -2, -6), 0.3)]
        self._lights = np.array(lights, LIGHT)

    def scene(self, address: Address) -> np.void:
        pointers = address(self._spheres), address(self._materials)
        counts = len(self._spheres), len(self._lights)
        return struct(SCENE, *pointers, *counts, np.resize(self._lights, 8))

    def trace(self, eye: Array, directions: Array) -> Array:
        colors = np.zeros_like(directions)
        pixels, weights = np.arange(len(colors)), np.ones(len(colors))
        points = np.broadcast_to(eye, directions.shape)
        for _ in range(4):
            distances, nearest = self._intersect(points, directions)
            goes_on = np.isfinite(distances) & (weights > 0.01)
            pixels, weights, directions = pixels[goes_on], weights[goes_on], directions[goes_on]
            spheres = self._spheres[nearest[goes_on]]
            points = points[goes_on] + directions * distances[goes_on, None]
            normals = _unit(points - spheres["center"])
            materials = self._materials[spheres["material"]]
            shades = weights * (1 - materials["mirror"]) * self._lighting(points, normals)
            colors[pixels] += materials["color"] * shades[:, None]
            weights = weights * materials["mirror"]
            directions = directions - 2 * _dot(directions, normals)[:, None] * normals
        return colors

    def _intersect(self, origins: Array, directions: Array) -> tuple[Array, Array]:
        """How far each ray goes before it enters a sphere, or infinity; and which sphere."""
        distances = np.empty((len(self._spheres), len(origins)))
        for row, sphere in zip(distances, self._spheres, strict=True):
            to = origins - sphere["center"]
            b = _dot(to, directions)
            discriminant = b**2 - _dot(to, to) + float(sphere["radius"]) ** 2
            t = -b - np.sqrt(abs(discriminant))
            row[:] = np.where((discriminant > 0) & (t > 1e-3), t, np.inf)
        return distances.min(0), distances.argmin(0)

    def _lighting(self, points: Array, normals: Array) -> Array:
        total = np.full(len(points), 0.05)
        for light in self._lights:
            towards = _unit(light["position"] - points)
            is_lit = np.isinf(self._intersect(points, towards)[0])
            total += is_lit * light["power"] * np.maximum(0, _dot(normals, towards))
        return total


def _dot(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", a, b))


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.sqrt(_dot(vectors, vectors))[:, None])
