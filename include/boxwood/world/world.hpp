#pragma once

#include <boxwood/geometry/box_collider.hpp>
#include <boxwood/geometry/cast.hpp>
#include <boxwood/geometry/frustum.hpp>
#include <boxwood/geometry/mat4.hpp>
#include <boxwood/geometry/sphere.hpp>
#include <boxwood/world/collider_id.hpp>
#include <boxwood/world/query_types.hpp>
#include <boxwood/world/world_options.hpp>
#include <boxwood/world/world_stats.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace boxwood {

namespace detail {
struct WorldState;
struct WorldAccess;
}  // namespace detail

/// The most colliders that a world holds at once.
inline constexpr std::size_t kMaxColliders = std::size_t{1} << 24;
/// The largest size of a coordinate of a collider's world box.
inline constexpr float kMaxCoordinate = 1e18f;
/// The largest size of a coordinate of a ray, a sweep or its `by`.
inline constexpr float kMaxCastCoordinate = 1e30f;

/// A set of box colliders: which of them touch, and what a ray, a moving box or a region meets.
///
/// - **Exact.** Every result equals that of a plain loop over all colliders, on any processor and thread count.
/// - **Never stale.** Queries see each change at once. Only pairs and events wait for `update`.
/// - **Bad input changes nothing.** A call with a stale id, a projective matrix, or a box that is empty, NaN or out
///   of range returns false, null or nothing, and tells `WorldOptions::onError` why. A batch is taken whole or not
///   at all.
/// - **Threads.** Any number of threads may call the const functions at once, while none calls any other.
class World {
public:
    World();
    explicit World(WorldOptions options);
    ~World();
    /// A world that was moved from can only be destroyed or assigned to.
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;

    // Adding and removing

    /// Adds a collider whose world box is `transformAABB(collider.localAABB, transform)`. Null if refused.
    ColliderId add(const BoxCollider& collider, const Mat4& transform = {});

    /// Adds many, and writes their ids to `ids`. `transforms` holds one matrix for each, or none at all.
    bool add(std::span<const BoxCollider> colliders, std::span<ColliderId> ids, std::span<const Mat4> transforms = {});

    /// The collider's pairs end at the next update.
    bool remove(ColliderId id);

    /// Removes many. An id may be listed only once. This is a template only so that `remove({})` means the null id.
    template <class = void>
    bool remove(std::span<const ColliderId> ids) {
        return removeAll(ids);
    }

    // Changing. Where a batch lists an id twice, the later entry wins.

    bool setTransform(ColliderId id, const Mat4& transform);
    bool setTransforms(std::span<const ColliderId> ids, std::span<const Mat4> transforms);

    /// Replaces the transform's translation, and keeps its rotation and scale.
    bool setPosition(ColliderId id, Vec3 position);
    bool setPositions(std::span<const ColliderId> ids, std::span<const Vec3> positions);

    /// As if the collider had been added with this box and no transform. The batch is the fastest way to move many.
    bool setWorldAABB(ColliderId id, const AABB& box);
    bool setWorldAABBs(std::span<const ColliderId> ids, std::span<const AABB> boxes);

    /// Replaces the local box, and keeps the transform.
    bool setLocalAABB(ColliderId id, const AABB& box);

    bool setLayers(ColliderId id, std::uint32_t layerMask, std::optional<std::uint32_t> collidesWith = {});
    bool setStatic(ColliderId id, bool isStatic);
    bool setTrigger(ColliderId id, bool isTrigger);
    bool setUserData(ColliderId id, std::uint64_t userData);

    // Looking up. To ask about a stale id is no error: the answer is nothing.

    std::size_t size() const;
    bool contains(ColliderId id) const;
    std::optional<BoxCollider> collider(ColliderId id) const;
    std::optional<Mat4> transform(ColliderId id) const;

    /// Also answers for a removed collider for as long as `pairs`, `began` or `ended` can name it.
    std::optional<std::uint64_t> userData(ColliderId id) const;

    /// Calls `visit` with every collider, in order of id. It must not add or remove any.
    void forEach(FunctionRef<void(ColliderId, const BoxCollider&)> visit) const;

    // Pairs. Each list is sorted, describes the last update, and stays valid until the next, or a `restore`.

    /// Finds the pairs. Its cost follows the colliders that changed lately. It allocates only when one of its lists
    /// grows longer than before, so a warm frame of a steady scene does not.
    ///
    /// It is refused if there would be more than `WorldOptions::maxPairs`. Then `pairs` stays as it was, `began` and
    /// `ended` are empty, and the next update that succeeds has the events of all changes since the last that did.
    bool update();

    /// All pairs. The list is put together on first use, so a game that reads only the events does not pay for it.
    std::span<const Pair> pairs() const;

    /// The pairs that one collider is in. The first use after an update takes time in proportion to all pairs.
    std::span<const Pair> pairsOf(ColliderId id) const;

    /// Pairs that were none at the update before.
    std::span<const Pair> began() const;

    /// Pairs of the update before that are none now, whether by a move, a removal or a change of layers.
    std::span<const Pair> ended() const;

    WorldStats stats() const;

    // Casts. They follow the free functions `raycast` and `sweep`, and equal fractions go to the lowest id.

    /// The nearest hit on the segment from `from` to `from + by`.
    std::optional<Hit> raycast(Vec3 from, Vec3 by, const Filter& filter = {}) const;
    /// Whether there is any hit. It stops at the first that it finds, which suits a line of sight.
    bool raycastAny(Vec3 from, Vec3 by, const Filter& filter = {}) const;
    /// Replaces `hits` with every hit, nearest first.
    void raycastAll(Vec3 from, Vec3 by, std::vector<Hit>& hits, const Filter& filter = {}) const;
    /// Writes the nearest hit of each ray to `hits`, using the world's threads.
    bool raycastBatch(std::span<const Ray> rays, std::span<std::optional<Hit>> hits, const Filter& filter = {}) const;

    /// The first collider that would block `box` as it moves by `by`.
    std::optional<Hit> sweep(const AABB& box, Vec3 by, const Filter& filter = {}) const;
    bool sweepAny(const AABB& box, Vec3 by, const Filter& filter = {}) const;
    void sweepAll(const AABB& box, Vec3 by, std::vector<Hit>& hits, const Filter& filter = {}) const;
    bool sweepBatch(std::span<const Sweep> sweeps, std::span<std::optional<Hit>> hits, const Filter& filter = {}) const;

    // Regions. Touching counts.

    /// Replaces `found` with the colliders that the region touches, in order of id.
    void query(const AABB& box, std::vector<ColliderId>& found, const Filter& filter = {}) const;
    void query(const Sphere& sphere, std::vector<ColliderId>& found, const Filter& filter = {}) const;
    void query(const Frustum& frustum, std::vector<ColliderId>& found, const Filter& filter = {}) const;
    void query(Vec3 point, std::vector<ColliderId>& found, const Filter& filter = {}) const;

    /// Passes the same colliders to a visitor, which can stop early. The order is not that of the ids, though the
    /// same sequence of calls always gives the same order.
    void query(const AABB& box, Visitor visit, const Filter& filter = {}) const;
    void query(const Sphere& sphere, Visitor visit, const Filter& filter = {}) const;
    void query(const Frustum& frustum, Visitor visit, const Filter& filter = {}) const;
    void query(Vec3 point, Visitor visit, const Filter& filter = {}) const;

    /// Replaces `found` with the `count` colliders nearest to `point`, or all if there are fewer: nearest first, and
    /// at equal distances the lowest id.
    void nearest(Vec3 point, std::size_t count, std::vector<Neighbor>& found, const Filter& filter = {}) const;

    // Terrain. Casts, movers, bodies, and queries of a box, a sphere or a point see it, and name it by its id. It is no
    // collider: it is in no pair, and the functions that change or look up colliders do not know its id.

    /// The terrain must stay where it is until it is removed or the world ends. Edits to it are seen at once.
    /// A `VoxelTerrain` takes part in `save`, `restore` and `shiftOrigin`, unless it is passed as const.
    ColliderId addTerrain(Terrain& terrain, std::uint32_t layerMask = kAllLayers,
                          std::optional<std::uint32_t> collidesWith = {});
    ColliderId addTerrain(const Terrain& terrain, std::uint32_t layerMask = kAllLayers,
                          std::optional<std::uint32_t> collidesWith = {});
    ColliderId addTerrain(const Terrain&&, std::uint32_t = 0, std::optional<std::uint32_t> = {}) = delete;
    bool removeTerrain(ColliderId id);
    /// Null if the id names no terrain of this world.
    const Terrain* terrain(ColliderId id) const;
    /// Null unless it names a `VoxelTerrain` that was not added as const. One that `restore` made is the world's, and
    /// lasts until it is removed, by `removeTerrain` or by another `restore`.
    VoxelTerrain* voxelTerrain(ColliderId id);

    /// Visits each box of terrain that `region` touches, such as those that an overlay draws round the camera.
    void queryTerrain(const AABB& region, WorldTerrainVisitor visit, const Filter& filter = {}) const;

    // Snapshots. `docs/networking.md` has the rules and the format.

    /// All that decides the world's future: colliders, ids to come, changes since the last update, pairs and events,
    /// movers, bodies and voxels. The same changes give the same bytes on any processor and thread count.
    std::vector<std::byte> save() const;
    /// The same into a list whose memory is used again.
    void save(std::vector<std::byte>& snapshot) const;

    /// Makes this the world that was saved, but for its `WorldOptions`. `pairs`, `began` and `ended` are as they were
    /// then, and earlier spans of them are invalid. Ids that were given out since then will be given out again. A
    /// snapshot that is damaged, cut short or of a newer version is refused, and nothing changes.
    bool restore(std::span<const std::byte> snapshot);

    /// The checksum of what `save` would give, without making the snapshot. Worlds that differ in it are out of step.
    std::uint64_t checksum() const;

    /// Makes `origin` the point (0, 0, 0), by subtracting it from every position. Local boxes stay as they are. Nothing
    /// is pushed or carried, and the next update has no events from it except where rounding changes a pair. It costs
    /// about as much as loading the world.
    bool shiftOrigin(Vec3 origin);

private:
    friend struct detail::WorldAccess;

    bool removeAll(std::span<const ColliderId> ids);

    std::unique_ptr<detail::WorldState> m_state;
};

}  // namespace boxwood
