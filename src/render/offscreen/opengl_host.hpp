#pragma once

#include <epoxy/egl.h>

namespace boxwood::offscreen {

/// An OpenGL 3.3 core or ES 3.0 context with no display, which is current while this lives.
class OpenGLHost {
public:
    /// Throws `Unavailable` if there is none.
    explicit OpenGLHost(bool es);
    ~OpenGLHost();
    OpenGLHost(const OpenGLHost&) = delete;
    OpenGLHost& operator=(const OpenGLHost&) = delete;

    static auto load(const char* name) { return eglGetProcAddress(name); }

private:
    EGLDisplay m_display = EGL_NO_DISPLAY;
    EGLContext m_context = EGL_NO_CONTEXT;
};

}  // namespace boxwood::offscreen
