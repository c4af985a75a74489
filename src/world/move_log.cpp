#include "world/move_log.hpp"

namespace boxwood::detail {

void MoveLog::record(std::span<const ColliderId> ids, const Proxies& proxies) {
    if (ids.size() >= m_allowance) {
        m_allowance = 0;
        m_entries = {};
        return;
    }
    m_allowance -= ids.size();
    ++m_clock;
    for (const ColliderId id : ids) m_entries.put({id, proxies.now[ColliderTable::slotOf(id)].box, m_clock});
}

}  // namespace boxwood::detail
