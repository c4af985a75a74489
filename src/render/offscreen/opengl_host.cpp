#include "render/offscreen/opengl_host.hpp"

#include "render/offscreen/target.hpp"

#include <array>

namespace boxwood::offscreen {
namespace {

EGLDisplay openDisplay() {
    if (!epoxy_has_egl()) throw Unavailable("OpenGL with no display needs EGL (Debian: libegl1, libgl1-mesa-dri)");
    EGLDisplay display = epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")
                             ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)
                             : EGL_NO_DISPLAY;
    if (display && eglInitialize(display, nullptr, nullptr)) return display;
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (display && eglInitialize(display, nullptr, nullptr)) return display;
    throw Unavailable("EGL has no driver (Debian: libegl-mesa0, libgl1-mesa-dri)");
}

}  // namespace

OpenGLHost::OpenGLHost(bool es) : m_display(openDisplay()) {
    // The core profile is the default.
    const std::array<EGLint, 5> version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3,
                                           EGL_NONE};
    if (eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        m_context = eglCreateContext(m_display, nullptr, EGL_NO_CONTEXT, version.data());
    if (!m_context || !eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context)) {
        eglTerminate(m_display);
        throw Unavailable(es ? "the driver has no OpenGL ES 3.0" : "the driver has no OpenGL 3.3");
    }
}

OpenGLHost::~OpenGLHost() {
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

}  // namespace boxwood::offscreen
