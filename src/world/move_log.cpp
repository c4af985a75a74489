#include "world/move_log.hpp"

namespace boxwood::detail {

void MoveLog::record(std::span<const ColliderId> ids, const Proxies& proxies) {
    if (ids.size() >= m_allowance) {
        // Nothing is left of it, not even its clock, that would tell two snapshots apart.
        *this = {{}, 0, 0, 0};
        return;
    }
    m_allowance -= ids.size();
    ++m_clock;
    for (const ColliderId id : ids) m_entries.put({id, proxies.now[ColliderTable::slotOf(id)].box, m_clock});
}

}  // namespace boxwood::detail
