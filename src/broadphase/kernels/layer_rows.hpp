// Layers as one more row of bits, for crowds that overlap and never pair, such as a pool of bullets on one spot.

namespace boxwood::detail::HWY_NAMESPACE {

/// For a box, the seekers of one table whose layers meet its own. A game has few kinds of box, so the rows of the last
/// few kinds are kept.
class LayerRows {
public:
    using Row = std::array<std::uint64_t, kTableSize / 64>;

    LayerRows(const Proxy* proxies, std::span<const Tag> seekers) : m_proxies(proxies) {
        for (std::size_t i = 0; i < seekers.size(); ++i) {
            m_layers[i] = proxies[slotOf(seekers[i])].layers;
            m_meets[i] = proxies[slotOf(seekers[i])].meets;
        }
    }

    const Row& of(Tag tag) {
        const Proxy& box = m_proxies[slotOf(tag)];
        for (const Kind& kind : m_kinds)
            if (kind.layers == box.layers && kind.meets == box.meets) return kind.row;

        Kind& kind = m_kinds[m_made++ % m_kinds.size()] = {box.layers, box.meets, {}};
        const auto sharesNone = [](const std::uint32_t* seekers, std::uint32_t layers) HWY_ATTR {
            return hn::Eq(hn::And(hn::LoadU(kWideInts, seekers), hn::Set(kWideInts, layers)), hn::Zero(kWideInts));
        };
        for (std::size_t i = 0; i < kTableSize; i += kWideLanes) {
            const auto isApart = hn::Or(sharesNone(m_layers + i, box.meets), sharesNone(m_meets + i, box.layers));
            kind.row[i / 64] |= std::uint64_t{bitsOf(kWideInts, hn::Not(isApart))} << i % 64;
        }
        return kind.row;
    }

private:
    /// As it starts out, it is right for a box without layers.
    struct Kind {
        std::uint32_t layers = 0, meets = 0;
        Row row{};
    };

    const Proxy* m_proxies;
    std::array<Kind, 8> m_kinds;
    std::size_t m_made = 0;
    std::uint32_t m_layers[kTableSize] = {}, m_meets[kTableSize] = {};
};

}  // namespace boxwood::detail::HWY_NAMESPACE
