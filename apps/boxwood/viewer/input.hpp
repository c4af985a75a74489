// Which key and which move of the mouse means what.
#pragma once

#include "viewer/controls.hpp"
#include "viewer/window.hpp"

#include <optional>
#include <string>
#include <vector>

namespace boxwood::app {

class Input {
public:
    /// While the pointer is on a panel, the wheel and new presses of a button are the panel's.
    Controls read(const Window& window, const Events& events, bool pointerIsOnPanel);

private:
    /// From a button's press to its release.
    struct Drag {
        int button = 0;
        float x = 0, y = 0;
        /// Once it has gone far enough, it turns the camera and is no click.
        bool isTurning = false;
    };

    void dragTo(float x, float y, PictureSize size, Controls& controls);

    std::optional<Drag> m_drag;
};

struct HelpLine {
    std::string keys, meaning;
};

/// With the letters that the keys have in the user's layout now. It needs an open `Window`.
std::vector<HelpLine> helpLines();

}  // namespace boxwood::app
