// Coin Mine: a small platform game for a terminal. Take the three coins and reach the exit.
//
// Type keys and press Enter, or give them as the argument. Each key is a quarter of a second. The exit status is 0 for
// a win. It uses voxel terrain, the mover, a body to push, a lift and triggers.
#include <boxwood/boxwood.hpp>

#include <algorithm>
#include <array>
#include <iostream>
#include <string>

using namespace boxwood;

namespace {

constexpr std::array<std::string_view, 7> kMap{
    "#          ##              #",  //
    "#          ##          $ E #",  //
    "#          %%        #######",  //
    "#        $ %% $      #######",  //
    "#       ########=    #######",  //
    "# @ C   ########~~~~~#######",  //
    "############################",  //
};

constexpr Block kRock = 1, kDirt = 2;
constexpr float kTick = 1.0f / 60, kGravity = 30, kWalkSpeed = 4, kJumpSpeed = 9;
constexpr int kTicksEachKey = 15;

class Game {
public:
    Game() {
        m_world.addTerrain(m_terrain);
        setBodyOptions(m_world, {.gravity = {0, -kGravity, 0}, .timeStep = kTick});
        for (std::size_t row = 0; row < kMap.size(); ++row)
            for (std::size_t x = 0; x < kMap[row].size(); ++x)
                place(kMap[row][x], {int(x), int(kMap.size() - 1 - row), 0});
    }

    bool isOver() const { return m_hasWon || m_isDead; }
    bool hasWon() const { return m_hasWon; }

    void press(char key) {
        const float direction = key == 'a' || key == 'q' ? -1 : key == 'd' || key == 'e' ? 1 : 0;
        if (direction != 0) m_facing = direction;
        if ((key == 'q' || key == 'w' || key == 'e') && m_step.grounded) m_verticalSpeed = kJumpSpeed;
        if (key == 's') dig();
        for (int i = 0; i < kTicksEachKey && !isOver(); ++i) tick(direction * kWalkSpeed);
    }

    void draw() const {
        std::vector<std::string> rows(kMap.size(), std::string(kMap[0].size(), ' '));
        const auto put = [&](Cell cell, char symbol) {
            const std::size_t row = rows.size() - 1 - std::size_t(cell.y);
            if (row < rows.size()) rows[row][std::size_t(cell.x)] = symbol;
        };
        m_terrain.bounds().forEach([&](Cell cell) { put(cell, " #%"[m_terrain.block(cell)]); });
        m_world.forEach([&](ColliderId id, const BoxCollider& collider) {
            if (id == m_player) return;
            const Vec3 center = collider.worldAABB.center(), half{id == m_lift ? 0.5f : 0, 0, 0};
            for (const Vec3 point : {center - half, center + half})
                put(m_terrain.cellAt(point), char(collider.userData));
        });
        put(m_terrain.cellAt(playerCenter()), '@');
        for (const std::string& row : rows) std::cout << row << '\n';
        if (isOver()) {
            std::cout << (m_hasWon ? "You are out, and rich.\n" : "You did not make it.\n");
        } else {
            std::cout << "Coins left: " << m_coinsLeft << ". a d: walk, q w e: jump, s: dig, any other key: wait\n";
        }
    }

private:
    /// Each collider's `userData` is its symbol.
    void place(char symbol, Cell cell) {
        const Vec3 foot = m_terrain.boxOf(cell).minimum + Vec3{0.5f, 0, 0.5f};
        const auto add = [&](const AABB& box, bool isTrigger) {
            return m_world.add(
                {.localAABB = box, .isTrigger = isTrigger, .isStatic = isTrigger, .userData = std::uint64_t(symbol)},
                Mat4::translation(foot));
        };
        const AABB cube{{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}};
        switch (symbol) {
            case '#': m_terrain.setBlock(cell, kRock); break;
            case '%': m_terrain.setBlock(cell, kDirt); break;
            case '@': m_player = add({{-0.3f, 0, -0.3f}, {0.3f, 0.9f, 0.3f}}, false); break;
            case 'C': setBody(m_world, add(cube, false), {.mass = 20}); break;
            case '=': m_lift = add({{-0.5f, 0.75f, -0.5f}, {1.5f, 1, 0.5f}}, false), m_liftStart = foot; break;
            case '$': ++m_coinsLeft; [[fallthrough]];
            case '~':
            case 'E': add(cube.expanded(-0.2f), true); break;
            default: break;
        }
    }

    Vec3 playerCenter() const { return m_world.collider(m_player)->worldAABB.center(); }

    void dig() {
        const std::optional<Hit> hit = m_world.raycast(playerCenter(), {m_facing * 1.5f, 0, 0}, {.ignore = m_player});
        if (hit && isTerrain(hit->collider) && m_terrain.block(hit->cell) == kDirt) m_terrain.setBlock(hit->cell, kAir);
    }

    /// Platforms, then bodies, then characters.
    void tick(float speed) {
        // The lift takes a second for each way, and waits as long at each end.
        const float seconds = float(m_ticks++ % 240) * kTick;
        const float raised = std::clamp(1.5f - std::abs(seconds - 2.5f), 0.0f, 1.0f);
        m_world.setPosition(m_lift, m_liftStart + Vec3{3, 2, 0} * raised);

        stepBodies(m_world);

        m_verticalSpeed -= kGravity * kTick;
        moveAndSlide(m_world, m_player, Vec3{speed, m_verticalSpeed, 0} * kTick, {.stepHeight = 0.3f}, m_step);
        if (m_step.grounded || m_step.hitCeiling) m_verticalSpeed = 0;
        if (m_step.crushed) m_isDead = true;
        for (const TriggerCrossing& crossing : m_step.triggers) touch(crossing.trigger);

        m_world.update();
    }

    void touch(ColliderId trigger) {
        switch (m_world.userData(trigger).value_or(0)) {
            case '$': m_world.remove(trigger), --m_coinsLeft; break;
            case '~': m_isDead = true; break;
            case 'E': m_hasWon = m_coinsLeft == 0; break;
            default: break;
        }
    }

    VoxelTerrain m_terrain;
    World m_world;
    ColliderId m_player, m_lift;
    Vec3 m_liftStart;
    MoveResult m_step;
    float m_verticalSpeed = 0, m_facing = 1;
    int m_ticks = 0, m_coinsLeft = 0;
    bool m_hasWon = false, m_isDead = false;
};

}  // namespace

int main(int count, char** arguments) {
    Game game;
    const auto play = [&](std::string_view keys) {
        for (const char key : keys) game.press(key);
        game.draw();
    };
    play(count > 1 ? arguments[1] : "");
    for (std::string line; count == 1 && !game.isOver() && std::getline(std::cin, line);) play(line);
    return game.hasWon() ? 0 : 1;
}
