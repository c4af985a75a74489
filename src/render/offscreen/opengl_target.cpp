#include <boxwood/render/opengl.hpp>

#include "render/offscreen/opengl_host.hpp"
#include "render/offscreen/opengl_solids.hpp"
#include "render/offscreen/target.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace boxwood::offscreen {
namespace {

/// Its objects go when its context does.
class OpenGLTarget final : public Target {
public:
    OpenGLTarget(Format format, bool es) : m_format(std::move(format)), m_host(es) {
        throwOnError(m_overlay);
        int longestSide = 0;
        std::array<int, 2> largestViewport{};
        glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longestSide);
        glGetIntegerv(GL_MAX_VIEWPORT_DIMS, largestViewport.data());
        requireFit(m_format, std::min(longestSide, largestViewport[0]), std::min(longestSide, largestViewport[1]));
        const int samples = m_format.samples > 1 ? m_format.samples : 0;
        m_canvas = makeFramebuffer(samples);
        attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw std::runtime_error("the OpenGL driver has no room for a picture of that size");
        // ES always encodes for an sRGB target.
        if (m_format.srgb && !es) glEnable(GL_FRAMEBUFFER_SRGB);
    }

    BoxBatch& overlay() override { return m_overlay; }

    void begin(const OverlayCamera& camera, Vec4 background) override {
        m_camera = withOpenGLDepth(camera);
        glBindFramebuffer(GL_FRAMEBUFFER, m_canvas);
        glViewport(0, 0, m_format.width, m_format.height);
        clearOpenGL(camera, background);
    }

    void drawSolids(std::span<const SolidVertex> triangles) override {
        m_solids.assign(triangles);
        m_solids.draw(m_camera);
    }

    void drawOverlay() override {
        if (!m_overlay.draw(m_camera)) throwOnError(m_overlay);
    }

    void end() override {
        const int width = m_format.width, height = m_format.height;
        if (m_pending == m_pictures.size()) m_pictures.push_back(makeFramebuffer(0));
        glBindFramebuffer(GL_READ_FRAMEBUFFER, m_canvas);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_pictures[m_pending++]);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    std::vector<Image> finish() override {
        std::vector<Image> images;
        for (const GLuint picture : std::span(m_pictures).first(std::exchange(m_pending, 0))) {
            Image& image = images.emplace_back(m_format.width, m_format.height);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, picture);
            glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
            image.flipRows();
        }
        if (const GLenum error = glGetError()) throw std::runtime_error("OpenGL gave error " + std::to_string(error));
        return images;
    }

private:
    /// To the bound framebuffer.
    void attach(GLenum place, GLenum format, int samples) const {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, m_format.width, m_format.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    }

    GLuint makeFramebuffer(int samples) const {
        GLuint framebuffer = 0;
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach(GL_COLOR_ATTACHMENT0, m_format.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, samples);
        return framebuffer;
    }

    Format m_format;
    OpenGLHost m_host;
    opengl::AABBRenderer m_overlay{OpenGLHost::load, staySilent};
    OpenGLSolids m_solids{OpenGLHost::load};
    OverlayCamera m_camera;
    GLuint m_canvas = 0;
    std::vector<GLuint> m_pictures;
    std::size_t m_pending = 0;
};

}  // namespace

std::unique_ptr<Target> makeOpenGLTarget(const Format& format, bool es) {
    return std::make_unique<OpenGLTarget>(format, es);
}

}  // namespace boxwood::offscreen
