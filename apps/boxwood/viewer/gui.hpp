#pragma once

#include "viewer/window.hpp"

#include <deque>

namespace boxwood::app {

/// Dear ImGui's context, fed by the mouse alone and drawn with OpenGL. The keyboard stays the camera's.
///
/// ImGui's own back ends are not used because Debian ships them as documentation, which slim systems leave out.
class Gui {
public:
    /// The window's context must be current.
    Gui();
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void beginFrame(const Window& window, const Events& events, double seconds);
    bool pointerIsOnPanel() const;
    void draw(PictureSize pixelSize) const;

private:
    /// ImGui is told of one a frame, or it would miss a click that is quicker than a frame.
    std::deque<Events::Button> m_buttons;
    unsigned m_program = 0, m_vertexArray = 0, m_vertices = 0, m_indices = 0, m_font = 0;
};

}  // namespace boxwood::app
