#include "measure/measures.hpp"

#include "measure/contest.hpp"
#include "measure/targets.hpp"

namespace bench {
namespace {

constexpr double kMilli = 1e3;
constexpr double kNanoPerQuery = 1e9 / kQueriesPerStep;
constexpr const char* kLead = "Bullet / Boxwood";

template <class List, class Value>
bool holds(const List& list, const Value& value) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

template <class Value>
std::vector<Value> chosenOr(const std::vector<Value>& chosen, const std::vector<Value>& otherwise) {
    return chosen.empty() ? otherwise : chosen;
}

bool hasTargetSize(const Trial& trial) {
    return trial.boxes == 10'000 || trial.boxes == 100'000;
}

/// All targets but those for frames hold on two scenes at two sizes.
std::optional<double> whereSet(const Trial& trial, double target) {
    const bool isSet = hasTargetSize(trial) && (trial.scene == "swarm" || trial.scene == "level");
    return isSet ? std::optional(target) : std::nullopt;
}

Row& addRow(Table& table, const Trial& trial) {
    return table.rows.emplace_back(Row{trial.scene, trial.boxes, {}});
}

/// A row of each engine's mean step, in seconds times `scale`.
Row& addTimes(Table& table, const Standings& standings, double scale) {
    Row& row = addRow(table, standings.trial);
    for (const Entry& entry : standings.entries) {
        const std::size_t steps = entry.best.stepSeconds.size();
        row.cells.push_back({.column = entry.contestant->name,
                             .value = entry.best.meanSeconds() * scale,
                             .library = entry.contestant->library,
                             .cutAfter = steps < standings.trial.steps ? steps : 0});
    }
    return row;
}

void addSlowestFrame(Table& table, const Standings& standings) {
    const Entry *ours = standings.fastest(kBoxwood), *bullet = standings.fastest(kBullet);
    if (ours == nullptr) return;
    const Trial& trial = standings.trial;
    const double slowest = *std::max_element(ours->best.stepSeconds.begin(), ours->best.stepSeconds.end());
    Row& row = addRow(table, trial);
    row.add("mean", ours->best.meanSeconds() * kMilli);
    std::optional<double> limit;
    if (bullet != nullptr && hasTargetSize(trial) && !scenes::isAwkward(trial.scene)) {
        const double allowed = ours->best.meanSeconds() * *standings.leadOver(bullet) / *targets::frameLead(trial);
        limit = targets::kSlowestFrame * allowed * kMilli;
    }
    row.add("slowest", slowest * kMilli, Bound::AtMost, limit);
}

void addLoading(Table& table, const Standings& standings) {
    const Entry *ours = standings.fastest(kBoxwood), *bullet = standings.fastest(kBullet);
    if (ours == nullptr) return;
    Row& row = addRow(table, standings.trial);
    row.add(kBoxwood, ours->bestLoadSeconds * kMilli);
    if (bullet == nullptr) return;
    double seconds = bullet->bestLoadSeconds;
    for (const Entry& entry : standings.entries)
        if (entry.contestant->library == kBullet) seconds = std::min(seconds, entry.bestLoadSeconds);
    row.add(kBullet, seconds * kMilli);
    row.add(kLead, seconds / ours->bestLoadSeconds, Bound::AtLeast, whereSet(standings.trial, targets::kLoadLead));
}

void addPhases(Table& table, const Standings& standings) {
    const Entry* ours = standings.fastest(kBoxwood);
    if (ours == nullptr) return;
    const auto mean = [&](auto field) {
        double sum = 0;
        for (const boxwood::UpdateStats& stats : ours->best.stats) sum += double(field(stats));
        return sum / double(ours->best.stats.size());
    };
    using Seconds = boxwood::UpdateStats::Seconds;
    Row& row = addRow(table, standings.trial);
    const auto addPhase = [&](const char* name, double Seconds::*phase) {
        row.add(name, mean([&](const auto& stats) { return stats.seconds.*phase; }) * kMilli);
    };
    const double update = mean([](const auto& stats) { return stats.seconds.total(); });
    row.add("outside update", std::max(0.0, ours->best.meanSeconds() - update) * kMilli);
    addPhase("pad", &Seconds::pad);
    addPhase("retest", &Seconds::retest);
    addPhase("search", &Seconds::search);
    addPhase("settle", &Seconds::settle);
    addPhase("events", &Seconds::events);
    row.add("awake", mean(std::mem_fn(&boxwood::UpdateStats::awake)));
    row.add("searched", mean(std::mem_fn(&boxwood::UpdateStats::searched)));
    row.add("candidates", mean(std::mem_fn(&boxwood::UpdateStats::candidates)));
}

class Measurer {
public:
    Measurer(const Plan& plan, const Observer& observer)
        : m_plan(plan), m_observer(observer), m_referee(plan.rounds, plan.thorough) {}

    void frames() {
        Table frames{"frames", "A frame, in milliseconds"};
        Table awkward{"awkward", "A frame of an awkward scene, in milliseconds"};
        Table slowest{"slowest", "Boxwood's slowest frame, in milliseconds"};
        Table loading{"loading", "Adding every box and finding the first pairs, in milliseconds"};
        Table phases{"phases", "Where Boxwood's frame goes: milliseconds, then colliders and pairs"};
        std::vector<std::string> names(scenes::kNames.begin(), scenes::kNames.end());
        names.insert(names.end(), scenes::kAwkwardNames.begin(), scenes::kAwkwardNames.end());
        for (const Trial& trial : trials(Frames, {1'000, 10'000, 100'000}, names)) {
            const Standings standings = hold("frames", trial, contestants(trial));
            const bool isAwkward = scenes::isAwkward(trial.scene);
            Row& row = addTimes(isAwkward ? awkward : frames, standings, kMilli);
            if (!isAwkward) row.add("fastest / Boxwood", standings.leadOver(standings.fastestPeer()));
            row.add(kLead, standings.leadOver(standings.fastest(kBullet)), Bound::AtLeast, targets::frameLead(trial));
            addSlowestFrame(slowest, standings);
            addLoading(loading, standings);
            addPhases(phases, standings);
        }
        for (const Table* table : {&frames, &awkward, &slowest, &loading, &phases}) publish(*table);
    }

    void rays() {
        Table table{"rays", "The nearest hit of a ray, in nanoseconds"};
        for (const Trial& trial : trials(Rays)) {
            const Standings standings = hold("rays", trial, contestants(trial));
            Row& row = addTimes(table, standings, kNanoPerQuery);
            row.add("Embree / Boxwood", standings.leadOver(standings.fastest(kEmbree)), Bound::AtLeast,
                    whereSet(trial, targets::kRayLeadOverEmbree));
            row.add(kLead, standings.leadOver(standings.fastest(kBullet)), Bound::AtLeast,
                    whereSet(trial, targets::kRayLead));
        }
        publish(table);
    }

    void boxes() {
        Table table{"boxes", "A box query, in nanoseconds"};
        for (const Trial& trial : trials(Boxes)) {
            const Standings standings = hold("boxes", trial, contestants(trial));
            addTimes(table, standings, kNanoPerQuery)
                .add(kLead, standings.leadOver(standings.fastest(kBullet)), Bound::AtLeast,
                     whereSet(trial, targets::kBoxQueryLead));
        }
        publish(table);
    }

    void queried() {
        Table table{"queried", "A frame followed by 100 rays, in milliseconds"};
        Table heap{"heap", "The heap once warm and queried, in bytes a collider"};
        for (const Trial& trial : trials(FramesAndRays)) {
            const Standings standings = hold("queried", trial, contestants(trial));
            addTimes(table, standings, kMilli)
                .add(kLead, standings.leadOver(standings.fastest(kBullet)), Bound::AtLeast,
                     whereSet(trial, targets::kLeadWithRays * targets::frameLead(trial).value_or(0)));
            Row& row = addRow(heap, trial);
            for (const Entry& entry : standings.entries) {
                if (!entry.best.heapBytes) continue;
                const bool isOurs = entry.contestant->library == kBoxwood;
                row.add(entry.contestant->name, *entry.best.heapBytes / trial.boxes, Bound::AtMost,
                        isOurs ? whereSet(trial, targets::kBytesPerCollider) : std::nullopt);
            }
        }
        publish(table);
        publish(heap);
    }

    void growth() {
        Table table{"growth", "Boxwood's frame among ten times the boxes, in nanoseconds a box"};
        for (Trial trial : trials(Frames, {100'000})) {
            const auto target = trial.boxes == 100'000 ? whereSet(trial, targets::kGrowth) : std::nullopt;
            const auto costOfBox = [&] {
                return hold("growth", trial, {&m_all.front()}).entries.front().best.meanSeconds() * 1e9 / trial.boxes;
            };
            Row& row = addRow(table, trial);
            const double before = costOfBox();
            trial.boxes *= 10;
            const double after = costOfBox();
            row.add("at this size", before);
            row.add("at ten times", after);
            row.add("growth", after / before, Bound::AtMost, target);
        }
        publish(table);
    }

    void threads() {
        Table table{"threads", "Boxwood's frame on two threads, in milliseconds by the wall clock"};
        const Contestant one{"one thread", kBoxwood, Frames, [](const auto& scene) { return makeBoxwood(scene, 1); }};
        const Contestant two{"two threads", kBoxwood, Frames, [](const auto& scene) { return makeBoxwood(scene, 2); }};
        for (Trial trial : trials(Frames, {100'000, 1'000'000})) {
            trial.wallClock = true;
            const Standings standings = hold("threads", trial, {&one, &two});
            const double speedUp = standings.entries[0].best.meanSeconds() / standings.entries[1].best.meanSeconds();
            addTimes(table, standings, kMilli)
                .add("speed-up", speedUp, Bound::AtLeast,
                     trial.boxes >= 100'000 ? std::optional(targets::kTwoThreadSpeedUp) : std::nullopt);
        }
        publish(table);
    }

private:
    std::vector<Trial> trials(Task task, const std::vector<std::uint32_t>& sizes = {10'000, 100'000},
                              const std::vector<std::string>& names = {"swarm", "level"}) const {
        const std::size_t steps = task == Rays || task == Boxes ? m_plan.querySteps : m_plan.frames;
        std::vector<Trial> all;
        for (const std::uint32_t boxes : chosenOr(m_plan.sizes, sizes))
            for (const std::string& name : chosenOr(m_plan.scenes, names)) all.push_back({task, name, boxes, steps});
        return all;
    }

    /// Unless others are asked for, the awkward scenes are run against Bullet alone.
    std::vector<const Contestant*> contestants(const Trial& trial) const {
        std::vector<const Contestant*> chosen;
        for (const Contestant& contestant : m_all) {
            const std::string& library = contestant.library;
            const bool byDefault = !scenes::isAwkward(trial.scene) || library == kBoxwood || library == kBullet;
            if (m_plan.libraries.empty() ? byDefault : holds(m_plan.libraries, library)) chosen.push_back(&contestant);
        }
        return chosen;
    }

    Standings hold(const std::string& what, const Trial& trial, const std::vector<const Contestant*>& chosen) {
        m_observer.onStart(what + ": " + trial.scene + ", " + formatNumber(trial.boxes) + " boxes");
        return m_referee.hold(trial, chosen);
    }

    void publish(Table table) const {
        std::erase_if(table.rows, [](const Row& row) { return row.cells.empty(); });
        if (!table.rows.empty()) m_observer.onTable(table);
    }

    const Plan& m_plan;
    const Observer& m_observer;
    const std::vector<Contestant> m_all = allContestants();
    Referee m_referee;
};

}  // namespace

void measure(const Plan& plan, const Observer& observer) {
    const auto wanted = [&](const char* name) { return plan.measures.empty() || holds(plan.measures, name); };
    const bool hasBoxwood = plan.libraries.empty() || holds(plan.libraries, kBoxwood);
    Measurer measurer(plan, observer);
    if (wanted("frames")) measurer.frames();
    if (wanted("rays")) measurer.rays();
    if (wanted("boxes")) measurer.boxes();
    if (wanted("queried")) measurer.queried();
    if (wanted("growth") && hasBoxwood) measurer.growth();
    if (wanted("threads") && hasBoxwood) measurer.threads();
}

}  // namespace bench
