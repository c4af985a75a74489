#include "simulation/event_log.hpp"

#include <algorithm>
#include <utility>

namespace boxwood::app {

EventLog::EventLog(SceneSimulation& simulation) : m_simulation(simulation) {
    const std::vector<io::SceneCollider>& colliders = simulation.scene().colliders;
    for (std::size_t i = 0; i < colliders.size(); ++i) {
        if (std::holds_alternative<Body>(colliders[i].motion)) m_bodies.push_back({i});
        if (std::holds_alternative<io::Character>(colliders[i].motion)) m_characters.push_back({i});
    }
}

void EventLog::record(std::size_t step) {
    const SceneWorld& loaded = m_simulation.loaded();
    recordPairs(step, "ended", loaded.world().ended());
    recordPairs(step, "began", loaded.world().began());
    for (Watched& watched : m_bodies) {
        const bool isAsleep = bodyOf(loaded.world(), loaded.idOf(watched.index)).value_or(Body{}).isAsleep;
        if (std::exchange(watched.isAsleep, isAsleep) != isAsleep)
            m_events.push_back({step, isAsleep ? "slept" : "woke", watched.index});
    }
    for (std::size_t i = 0; i < m_characters.size(); ++i)
        recordMove(step, m_simulation.walkers()[i].lastMove(), m_characters[i]);
}

void EventLog::recordPairs(std::size_t step, std::string_view kind, std::span<const Pair> pairs) {
    for (const Pair& pair : pairs) {
        const std::size_t a = m_simulation.loaded().indexOf(pair.a), b = m_simulation.loaded().indexOf(pair.b);
        m_events.push_back({step, kind, std::min(a, b), std::max(a, b)});
    }
}

void EventLog::recordMove(std::size_t step, const MoveResult& move, Watched& watched) {
    const auto add = [&](std::string_view kind, ColliderId other) {
        Event& event = m_events.emplace_back(Event{step, kind, watched.index});
        if (!isTerrain(other)) event.b = m_simulation.loaded().indexOf(other);
    };
    for (const TriggerCrossing& crossing : move.triggers)
        if (!crossing.touchedAtStart && !crossing.touchedAtEnd) add("crossed", crossing.trigger);
    if (!std::exchange(watched.isGrounded, move.grounded) && move.grounded) add("landed", move.ground);
    if (!std::exchange(watched.isCrushed, move.crushed) && move.crushed) add("crushed", move.crusher);
}

}  // namespace boxwood::app
