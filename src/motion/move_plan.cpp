#include "motion/move_plan.hpp"

namespace boxwood::detail {

MovePlan planMove(const WorldState& world, ColliderId id, const MoveRequest& request, MoveScratch& scratch) {
    Departure departure = departureOf(world, id);
    Mover& mover = departure.mover;
    if (std::exchange(mover.up, request.up) != request.up) mover.ground = {};

    Surroundings around(world, mover, request.dropThrough, scratch.obstacles);
    // Ask at once for all that the move is likely to need.
    if (around.isShort(request.by)) around.between(mover.corner, mover.corner + request.by);

    Slider slider(around, mover, scratch);
    MovePlan plan;
    if (request.followsPlatforms) {
        plan.disturbance = followPlatforms(world, departure, around, slider);
        mover.crusher = plan.disturbance.crusher;
        mover.crusherFace = plan.disturbance.crusherFace;
    }
    slider.walk(slider.corner() + request.by, request.stepHeight, request.snapDistance);
    const std::optional<Obstacle> ground = slider.finish();

    plan.moved = slider.corner() - mover.corner;
    plan.box = roundedBox(around, slider.corner(), mover.size, mover.up);
    plan.groundCell = ground ? ground->cell : Cell{};
    mover.corner = slider.corner();
    mover.time = world.moves.clock();
    mover.ground = ground ? ground->id : ColliderId{};
    mover.groundBox = ground ? ground->box : AABB{};
    plan.mover = mover;
    return plan;
}

}  // namespace boxwood::detail
