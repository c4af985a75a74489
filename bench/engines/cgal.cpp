// CGAL's box intersection, which keeps nothing between frames: the movers among themselves, then against the statics.
#include "engines/engine.hpp"

#include <CGAL/box_intersection_d.h>

namespace bench {
namespace {

class CgalEngine final : public Engine {
public:
    explicit CgalEngine(const scenes::Stage& scene) : m_scene(scene) {}

    void load() override {}

    void prepare() override {
        m_movers.clear();
        m_statics.clear();
        for (std::size_t slot = 0; slot < m_scene.boxes.size(); ++slot) {
            scenes::Box box = m_scene.boxes[slot];
            (m_scene.isStatic[slot] ? m_statics : m_movers).emplace_back(box.lo.data(), box.hi.data());
        }
    }

    void frame() override {
        // Sets smaller than this are scanned, not split. It measured faster than 100, 500, 2,500 or 6,000.
        constexpr std::ptrdiff_t kCutoff = 1000;
        m_pairCount = 0;
        const auto tally = [this](const Box& /*a*/, const Box& /*b*/) { ++m_pairCount; };
        CGAL::box_self_intersection_d(m_movers.begin(), m_movers.end(), tally, kCutoff);
        CGAL::box_intersection_d(m_movers.begin(), m_movers.end(), m_statics.begin(), m_statics.end(), tally, kCutoff);
    }

    std::size_t pairCount() const override { return m_pairCount; }

private:
    using Box = CGAL::Box_intersection_d::Box_d<float, 3>;

    const scenes::Stage& m_scene;
    std::vector<Box> m_movers, m_statics;
    std::size_t m_pairCount = 0;
};

}  // namespace

std::unique_ptr<Engine> makeCgal(const scenes::Stage& scene) {
    return std::make_unique<CgalEngine>(scene);
}

}  // namespace bench
