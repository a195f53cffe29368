"""Showing a surface with OpenGL."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from remake.toolbox.graphics.colours import Pixels, unpack
from remake.toolbox.graphics.geometry import Rect

_VERTEX = """#version 330 core
out vec2 place;  // from 0 to 1, from the top left
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
"""

_COMMON = """#version 330 core
uniform sampler2D frame;
uniform vec2 size;  // of the frame
uniform float scale;
in vec2 place;
out vec4 colour;

// Pixels are flat, and blend only in the seams between them, so that all look equally wide at any scale.
vec4 sharp(vec2 sharpness) {
    vec2 texel = place * size, seam = floor(texel + 0.5);
    return texture(frame, (seam + clamp((texel - seam) * max(sharpness, 1.0), -0.5, 0.5)) / size);
}
"""
_EXACT = "void main() { colour = texture(frame, place); }"
_EVEN = "void main() { colour = sharp(vec2(scale)); }"
_TUBE = """
// A flat aperture-grille tube: a beam that is soft sideways and swells where it is bright, and dimmer corners.
void main() {
    vec3 light = sharp(vec2(scale * 0.5, scale)).rgb;
    float gap = 0.5 + 0.5 * cos(6.2831853 * (place.y * size.y + 0.5 / scale));
    float depth = smoothstep(1.4, 2.0, scale) * mix(0.42, 0.20, dot(light, vec3(0.30, 0.59, 0.11)));
    vec3 grille = 0.97 + 0.09 * vec3(equal(ivec3(int(gl_FragCoord.x) % 3), ivec3(0, 1, 2)));
    float corners = 1.0 - 0.22 * dot(place - 0.5, place - 0.5);
    colour = vec4(light * grille * corners * (1.0 + depth * (0.35 - gap)), 1.0);
}
"""


@cache
def _all_colours() -> NDArray[np.uint8]:
    """Every RGB565 colour as blue, green, red and alpha: the order that drivers take without converting."""
    colours = np.full((1 << 16, 4), 255, np.uint8)
    colours[:, 2::-1] = unpack(np.arange(1 << 16, dtype=np.uint16))
    return colours


def _palette(brightness: float) -> NDArray[np.uint32]:
    colours = _all_colours()
    if brightness < 1:
        colours = (colours * np.array([brightness] * 3 + [1], np.float32)).astype(np.uint8)
    return colours.view(np.uint32).ravel()


def clear(width: int, height: int) -> None:
    gl.glViewport(0, 0, width, height)
    gl.glClearColor(0, 0, 0, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)


class Scaler:
    """Draws pictures of one size. It belongs to the OpenGL context that was current when it was made.

    Without a graphics card, enlarging is most of a frame's cost. So the enlargement is kept, and only the part that
    has changed is made again.
    """

    def __init__(self, width: int, height: int) -> None:
        self._bounds = Rect(0, 0, width, height)
        self._pixels = np.zeros((height, width), np.uint16)  # what the enlargement shows
        self._settings: object = None  # and how
        self._programs: dict[str, Any] = {}  # each is compiled when it is first needed
        self._frame, self._enlargement, self._target, corners = (gl.GLuint() for _ in range(4))
        gl.glGenTextures(1, self._frame)
        gl.glGenTextures(1, self._enlargement)
        gl.glGenFramebuffers(1, self._target)
        gl.glGenVertexArrays(1, corners)
        gl.glBindVertexArray(corners)
        self._enlarged_size = 0, 0
        _allocate(self._frame, width, height)
        for direction in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, direction, gl.GL_CLAMP_TO_EDGE)

    def draw(self, pixels: Pixels, into: Rect, window_height: int, *, crt: bool = False, brightness: float = 1) -> None:
        size = into.width, into.height
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        if size != self._enlarged_size:
            self._enlarged_size = size
            _allocate(self._enlargement, *size)
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._enlargement, 0
            )
        settings = size, crt, brightness
        changed = _difference(pixels, self._pixels) if settings == self._settings else self._bounds
        self._settings = settings
        if changed:
            np.copyto(self._pixels, pixels)
            self._upload(changed, brightness)
            self._enlarge(changed, crt)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        upright = into.left, window_height - into.top, into.right, window_height - into.bottom  # OpenGL counts upwards
        gl.glBlitFramebuffer(0, 0, *size, *upright, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    def _upload(self, part: Rect, brightness: float) -> None:
        colours = _palette(brightness).take(self._pixels[part.top : part.bottom, part.left : part.right])
        place = *part.origin, part.width, part.height
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._frame)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *place, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, colours.ctypes.data)

    def _enlarge(self, part: Rect, crt: bool) -> None:
        scale = self._enlarged_size[1] / self._bounds.height
        self._use(_TUBE if crt else _EXACT if scale.is_integer() else _EVEN, scale)
        touched = Rect(*(round(edge * scale) for edge in part.inset(-1))).inset(-2)  # a pixel tints its neighbours
        gl.glViewport(0, 0, *self._enlarged_size)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*touched.origin, touched.width, touched.height)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _use(self, look: str, scale: float) -> None:
        if look not in self._programs:
            self._programs[look] = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_COMMON + look, "fragment"))
        program = self._programs[look]
        program.use()
        for direction in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, direction, gl.GL_NEAREST if look is _EXACT else gl.GL_LINEAR)
        if look is not _EXACT:
            program["size"], program["scale"] = (self._bounds.width, self._bounds.height), scale


def _allocate(texture: Any, width: int, height: int) -> None:
    """In the window's own order of channels, so that Mesa's software renderer copies it without converting."""
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)


def _difference(new: Pixels, old: Pixels) -> Rect | None:
    differs = new != old
    rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
    return Rect(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1) if len(rows) else None
