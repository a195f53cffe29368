"""Showing a surface with OpenGL."""

from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from remake.toolbox.colours import Pixels, unpack
from remake.toolbox.geometry import Rect

_VERTEX = """#version 330 core
out vec2 place;  // from 0 to 1, from the top left
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
"""

_FRAGMENT = """
uniform sampler2D frame;
uniform float scale;
in vec2 place;
out vec4 colour;

// Pixels are flat, and blend only in the seams between them, so that all look equally wide at any scale.
vec3 sharp(vec2 texel, vec2 sharpness) {
    vec2 seam = floor(texel + 0.5);
    vec2 spot = seam + clamp((texel - seam) * max(sharpness, 1.0), -0.5, 0.5);
    return textureLod(frame, spot / vec2(textureSize(frame, 0)), 0.0).rgb;
}

void main() {
    vec2 texel = place * vec2(textureSize(frame, 0));
#if CRT
    // A flat aperture-grille tube: a beam that is soft sideways and swells where it is bright, and dimmer corners.
    vec3 light = sharp(texel, vec2(scale * 0.5, scale));
    float gap = 0.5 + 0.5 * cos(6.2831853 * (texel.y + 0.5 / scale));
    float depth = smoothstep(1.4, 2.0, scale) * mix(0.42, 0.20, dot(light, vec3(0.30, 0.59, 0.11)));
    vec3 grille = 0.97 + 0.09 * vec3(equal(ivec3(int(gl_FragCoord.x) % 3), ivec3(0, 1, 2)));
    vec2 out_from_centre = place - 0.5;
    float corners = 1.0 - 0.22 * dot(out_from_centre, out_from_centre);
    colour = vec4(light * grille * corners * (1.0 + depth * (0.35 - gap)), 1.0);
#else
    colour = vec4(sharp(texel, vec2(scale)), 1.0);
#endif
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


class Projector:
    """Draws pictures of one size. It belongs to the OpenGL context that was current when it was made."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._expanded = np.empty((height, width), np.uint32)
        texture, source, corners = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE)
        gl.glGenFramebuffers(1, source)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
        gl.glFramebufferTexture2D(gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0)
        gl.glGenVertexArrays(1, corners)
        gl.glBindVertexArray(corners)

    def draw(self, pixels: Pixels, into: Rect, window_height: int, *, crt: bool = False, brightness: float = 1) -> None:
        self._upload(pixels, brightness)
        top, bottom = window_height - into.top, window_height - into.bottom  # OpenGL counts upwards
        if not crt and into.width % self._width == 0 and into.height % self._height == 0:
            whole = (0, 0, self._width, self._height)
            gl.glBlitFramebuffer(*whole, into.left, top, into.right, bottom, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        else:
            program = self._tube if crt else self._flat
            program.use()
            program["scale"] = into.height / self._height
            gl.glViewport(into.left, bottom, into.width, into.height)
            gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def _upload(self, pixels: Pixels, brightness: float) -> None:
        np.take(_palette(brightness), pixels, out=self._expanded, mode="wrap")  # the mode spares a buffered copy
        whole = (0, 0, self._width, self._height)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *whole, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, self._expanded.ctypes.data)

    @cached_property
    def _flat(self) -> Any:
        return _program(crt=False)

    @cached_property
    def _tube(self) -> Any:
        return _program(crt=True)


def _program(*, crt: bool) -> Any:
    fragment = f"#version 330 core\n#define CRT {crt:d}\n{_FRAGMENT}"
    return ShaderProgram(Shader(_VERTEX, "vertex"), Shader(fragment, "fragment"))
