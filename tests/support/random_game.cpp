#include "support/random_game.hpp"

#include "support/query_checks.hpp"

#include <gtest/gtest.h>

namespace boxwood::test {
namespace {

/// More than any collider stays awake for.
constexpr int kFramesToSleep = 40;

bool fitsInWorld(const AABB& local, const Mat4& transform) {
    const AABB box = transformAABB(local, transform);
    return box == clampedToWorld(box);
}

}  // namespace

RandomGame::RandomGame(const Layout& layout, std::size_t size, std::uint64_t seed, WorldOptions options)
    : m_layout(layout),
      m_size(std::min(size, layout.mostBoxes)),
      m_side(std::max(1.0f, std::cbrt(float(m_size)))),
      m_seed(seed),
      m_random(seed),
      m_checked(std::move(options)),
      m_staticTenths(std::array<std::size_t, 4>{2, 0, 8, 3}[seed % 4]),
      m_layeredTenths(std::array<std::size_t, 3>{2, 0, 7}[seed % 3]) {}

void RandomGame::play(Phase phase, int frames) {
    for (int i = 0; i < frames && !testing::Test::HasFailure(); ++i) {
        SCOPED_TRACE(testing::Message() << m_layout << ", size " << m_size << ", seed " << m_seed << ", frame "
                                        << m_frame++ << ", phase " << int(phase));
        change(phase);
        if (phase != Phase::Rest || i % 8 == 0) look();
        m_checked.update();
        if (phase != Phase::Rest || i % 8 == 0) look();
    }
}

void RandomGame::playAnyPhases(int count) {
    play(Phase::Fill);
    for (int i = 0; i < count; ++i) {
        const auto phase = Phase(m_random.below(std::size_t(Phase::Clear) + 1));
        m_queries = !m_random.oneIn(3);
        m_random.shuffle(m_ids);
        if (m_random.oneIn(2)) std::sort(m_ids.begin(), m_ids.end());
        if (phase == Phase::Rest || phase == Phase::FewMove) {
            play(phase, 1 + int(m_random.below(kFramesToSleep + 10)));
        } else if (phase == Phase::Thin || phase == Phase::Clear) {
            play(phase);
            play(Phase::Edit, int(m_random.below(4)));
            play(Phase::Fill);
        } else {
            play(phase, 1 + int(m_random.below(phase == Phase::Fly ? 24 : 8)));
        }
    }
}

void RandomGame::playTour() {
    play(Phase::Fill);
    play(Phase::Fly, 5);
    play(Phase::Churn, 2);
    play(Phase::Rest, kFramesToSleep);
    play(Phase::FewMove, 2);
    play(Phase::Edit, 2);
    play(Phase::Jitter, 2);
    play(Phase::Drift, 2);
    play(Phase::Teleport);
    play(Phase::Thin);
    play(Phase::Fill);
    play(Phase::Clear);
}

void RandomGame::query(int count) {
    const auto anyBox = [&] {
        return m_ids.empty() || m_random.oneIn(8) ? newBox() : m_checked.collider(m_random.pick(m_ids)).worldAABB;
    };
    for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
        const AABB target = anyBox();
        const AABB other = m_random.oneIn(2) ? anyBox() : target.translated(step(m_random, 3));
        checkQueries(m_checked.world(), m_checked.plain(), target, other, m_random, m_checked.digest());
    }
}

void RandomGame::look() {
    if (m_random.oneIn(2)) m_checked.checkPairs();
    if (m_random.oneIn(8)) m_checked.checkPairsOfEach();
    if (m_random.oneIn(8)) m_checked.checkColliders();
    if (m_queries && m_random.oneIn(3)) query();
}

void RandomGame::change(Phase phase) {
    const auto fly = [&](ColliderId id, const AABB& box) {
        Random course(id.value);
        return box.translated(step(course, phase == Phase::Churn ? 2 : 0.1f));
    };
    switch (phase) {
        case Phase::Fill: return add(m_size - std::min(m_size, m_ids.size()));
        case Phase::Jitter:
            return move(m_ids.size(),
                        [&](ColliderId, const AABB& box) { return box.translated(step(m_random, 0.03f)); });
        case Phase::Fly: return move(m_ids.size(), fly);
        case Phase::Drift: {
            const Vec3 wind = m_layout.stride * (m_frame % 16 < 8 ? 3.0f : -3.0f);
            return move(m_ids.size(), [&](ColliderId id, const AABB& box) { return fly(id, box).translated(wind); });
        }
        case Phase::Teleport: return move(m_ids.size(), [&](ColliderId, const AABB&) { return newBox(); });
        case Phase::FewMove: return move(std::min(m_ids.size(), 2 + m_ids.size() / 30), fly);
        case Phase::Rest: return;
        case Phase::Edit:
            for (std::size_t left = 1 + m_random.below(8 + std::min<std::size_t>(m_size / 4, 150)); left > 0; --left) {
                if (m_ids.empty() || m_random.oneIn(8)) add(1 + m_random.below(2));
                // The last few are picked often, so that changes pile up on one collider between two updates.
                const std::size_t among = m_random.oneIn(2) ? m_ids.size() : std::min<std::size_t>(m_ids.size(), 3);
                edit(m_ids[m_ids.size() - 1 - m_random.below(among)]);
                if (m_queries && m_random.oneIn(8 + m_size / 8)) query();
            }
            return;
        case Phase::Churn: {
            const std::size_t replaced = (m_ids.size() + 9) / 10;
            remove(replaced);
            move(m_ids.size(), fly);
            return add(replaced);
        }
        case Phase::Thin: return remove(m_ids.size() * 9 / 10);
        case Phase::Clear: return remove(m_ids.size());
    }
}

void RandomGame::add(std::size_t count) {
    std::vector<BoxCollider> colliders(count);
    std::vector<Mat4> transforms(m_random.oneIn(3) ? count : 0);
    for (std::size_t i = 0; i < count; ++i) {
        BoxCollider& collider = colliders[i];
        collider = {.localAABB = newBox(),
                    .isTrigger = m_random.oneIn(8),
                    .isStatic = m_random.below(10) < m_staticTenths,
                    .hit = m_random.oneIn(2),
                    .userData = m_random.next()};
        if (m_random.below(10) < m_layeredTenths) {
            collider.layerMask = layers();
            if (m_random.oneIn(2)) collider.collidesWith = layers();
        }
        if (!transforms.empty() && m_random.oneIn(4)) transforms[i] = transformNear(collider.localAABB);
    }
    const std::size_t batch = m_random.oneIn(3) ? 1 : count;
    for (std::size_t i = 0; i < count; i += batch) {
        const std::span<const Mat4> some = transforms.empty() ? transforms : std::span(transforms).subspan(i, batch);
        for (const ColliderId id : m_checked.add(std::span(colliders).subspan(i, batch), some)) m_ids.push_back(id);
    }
}

void RandomGame::remove(std::size_t count) {
    std::vector<ColliderId> ids(count);
    for (ColliderId& id : ids) {
        std::swap(m_ids[m_random.below(m_ids.size())], m_ids.back());
        id = m_ids.back();
        m_ids.pop_back();
    }
    if (m_random.oneIn(2)) return m_checked.remove(ids);
    for (const ColliderId& id : ids) m_checked.remove({&id, 1});
}

void RandomGame::edit(ColliderId id) {
    const BoxCollider collider = m_checked.collider(id);
    const auto moveTo = [&](const AABB& box) { m_checked.setWorldAABBs({&id, 1}, std::array{clampedToWorld(box)}); };
    switch (m_random.below(12)) {
        case 0: return moveTo(newBox());
        case 1: return moveTo(collider.worldAABB.translated(step(m_random, 0.5f)));
        case 2:  // away, and back before any update sees it
            moveTo(newBox());
            return moveTo(collider.worldAABB);
        case 3: return m_checked.setLayers(id, layers(), m_random.oneIn(2) ? std::optional(layers()) : std::nullopt);
        case 4: return m_checked.setStatic(id, !collider.isStatic);
        case 5: return m_checked.setTrigger(id, !collider.isTrigger);
        case 6: return m_checked.setUserData(id, m_random.next());
        case 7: return repose({&id, 1});
        case 8: return repose(std::array{id, m_random.pick(m_ids), m_random.pick(m_ids)});
        case 9:
            if (const AABB box = newBox(); fitsInWorld(box, m_checked.plain().entries.at(id).transform))
                m_checked.setLocalAABB(id, box);
            return;
        default: m_ids.erase(std::find(m_ids.begin(), m_ids.end(), id)); m_checked.remove({&id, 1});
    }
}

void RandomGame::repose(std::span<const ColliderId> ids) {
    std::vector<Mat4> transforms;
    std::vector<Vec3> positions;
    bool positionsFit = true;
    for (const ColliderId id : ids) {
        const PlainWorld::Entry& entry = m_checked.plain().entries.at(id);
        transforms.push_back(transformNear(entry.collider.localAABB));
        Mat4 moved = entry.transform;
        const Vec3 position = positions.emplace_back(moved[3].xyz() + step(m_random, 1));
        moved[3] = {position.x, position.y, position.z, 1};
        positionsFit = positionsFit && fitsInWorld(entry.collider.localAABB, moved);
    }
    if (positionsFit && m_random.oneIn(2)) return m_checked.setPositions(ids, positions);
    m_checked.setTransforms(ids, transforms);
}

void RandomGame::move(std::size_t count, FunctionRef<AABB(ColliderId, const AABB&)> boxOf) {
    std::vector<ColliderId> ids;
    std::vector<AABB> boxes;
    const bool staticsMove = m_random.oneIn(6);
    const auto list = [&](ColliderId id) {
        const BoxCollider& collider = m_checked.collider(id);
        if (collider.isStatic && !(staticsMove && m_random.oneIn(10))) return;
        ids.push_back(id);
        boxes.push_back(clampedToWorld(boxOf(id, collider.worldAABB)));
    };
    for (std::size_t i = 0; i < count; ++i) list(m_ids[i]);
    if (count != 0 && m_random.oneIn(3)) list(m_ids[m_random.below(count)]);

    if (!m_random.oneIn(4)) return m_checked.setWorldAABBs(ids, boxes);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        m_checked.setWorldAABBs({&ids[i], 1}, {&boxes[i], 1});
        if (m_queries && m_random.oneIn(ids.size())) query();
    }
}

Vec3 RandomGame::step(Random& random, float strides) const {
    if (!m_layout.snaps) return m_layout.stride * random.vector(-strides, strides);
    const int most = int(std::ceil(strides));
    return random.between(0, 1) < 3 * strides ? m_layout.stride * random.wholeVector(-most, most) : Vec3{};
}

/// Turns, scales or mirrors the box about its centre, and shifts it.
Mat4 RandomGame::transformNear(const AABB& box) {
    Mat4 transform = Mat4::translation(step(m_random, 1));
    if (!m_layout.snaps && m_random.oneIn(2)) {
        const Mat4 turn = m_random.rotation(), scale = Mat4::scaling(m_random.wholeVector(-2, 2) * 0.5f);
        transform = transform * Mat4::translation(box.center()) * turn * scale * Mat4::translation(-box.center());
    }
    return fitsInWorld(box, transform) ? transform : Mat4{};
}

std::uint32_t RandomGame::layers() {
    return m_random.pick(std::array<std::uint32_t, 9>{0, 1, 2, 3, 4, 6, 1U << 31, 1U << 31 | 1, kAllLayers});
}

}  // namespace boxwood::test
