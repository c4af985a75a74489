#include "world/move_log.hpp"

namespace boxwood::detail {

void MoveLog::record(std::span<const ColliderId> ids, const Proxies& proxies) {
    if (m_term == Term::FirstMoves && m_clock + ids.size() > kFirstMoves) {
        // Nothing is left of it, not even its clock, that would tell two snapshots apart.
        *this = {Term::Dropped, {}, 0, 0};
        return;
    }
    for (const ColliderId id : ids) m_entries.put({id, proxies.now[ColliderTable::slotOf(id)].box, ++m_clock});
}

}  // namespace boxwood::detail
