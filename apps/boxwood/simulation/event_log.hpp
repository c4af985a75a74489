#pragma once

#include "simulation/scene_simulation.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace boxwood::app {

struct Event {
    /// 0 is the scene as it was read.
    std::size_t step = 0;
    /// Such as "began". `docs/command.md` lists them.
    std::string_view kind;
    /// Indices of the scene's colliders.
    std::size_t a = 0;
    std::optional<std::size_t> b{};
};

/// What happens in a simulation, step by step.
class EventLog {
public:
    explicit EventLog(SceneSimulation& simulation);

    /// Call it after each update of the world, the first included.
    void record(std::size_t step);

    const std::vector<Event>& events() const { return m_events; }

private:
    /// A collider, and what was last said of it.
    struct Watched {
        std::size_t index = 0;
        bool isAsleep = false, isGrounded = false, isCrushed = false;
    };

    void recordPairs(std::size_t step, std::string_view kind, std::span<const Pair> pairs);
    void recordMove(std::size_t step, const MoveResult& move, Watched& watched);

    SceneSimulation& m_simulation;
    std::vector<Watched> m_bodies, m_characters;
    std::vector<Event> m_events;
};

}  // namespace boxwood::app
