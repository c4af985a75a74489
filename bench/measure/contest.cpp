#include "measure/contest.hpp"

#include "awkward_scenes.hpp"

#include <chrono>
#include <sstream>

namespace bench {
namespace {

/// Above this many boxes, peers are slow enough to need sparing.
constexpr std::uint32_t kManyBoxes = 10'000;
/// A contest starts no new round after this long.
constexpr std::chrono::seconds kContestTime{3};

bool isClearlySlower(const Entry& entry, const Entry* rival) {
    return entry.best.meanSeconds() > 1.5 * rival->best.meanSeconds();
}

template <class Predicate>
const Entry* fastestWhere(const std::vector<Entry>& entries, Predicate matches) {
    const Entry* found = nullptr;
    for (const Entry& entry : entries) {
        if (!matches(entry.contestant->library)) continue;
        if (found == nullptr || entry.best.meanSeconds() < found->best.meanSeconds()) found = &entry;
    }
    return found;
}

/// Whether another round could change a ratio that is reported.
bool isInTheRunning(const Standings& standings, const Entry& entry) {
    const std::string& library = entry.contestant->library;
    if (library == kBoxwood) return true;
    return !isClearlySlower(entry, library == kBullet ? standings.fastest(kBullet) : standings.fastestPeer());
}

void requireAgreement(const Trial& trial, const Entry& first, const Contestant& contestant, const Run& latest) {
    const auto index = findDisagreement(trial, first.best, latest);
    if (!index) return;
    std::ostringstream message;
    message.precision(9);
    message << "the engines disagree on " << trial.scene << " with " << trial.boxes << " boxes: answer " << *index
            << " is " << first.best.answers[*index] << " from " << first.contestant->name << " and "
            << latest.answers[*index] << " from " << contestant.name;
    throw std::runtime_error(message.str());
}

}  // namespace

const Entry* Standings::fastest(std::string_view library) const {
    return fastestWhere(entries, [&](const std::string& name) { return name == library; });
}

const Entry* Standings::fastestPeer() const {
    return fastestWhere(entries, [](const std::string& name) { return name != kBoxwood; });
}

std::optional<double> Standings::leadOver(const Entry* peer) const {
    const Entry* ours = fastest(kBoxwood);
    if (ours == nullptr || peer == nullptr) return std::nullopt;
    return peer->best.meanSeconds() /
           std::max(ours->best.meanSeconds(), ours->best.meanSeconds(peer->best.stepSeconds.size()));
}

Allowance Referee::allowance(const Trial& trial, const Contestant& contestant) const {
    if (m_thorough || contestant.library == kBoxwood) return {};
    if (contestant.library == kBullet) {
        const bool hasFrameTarget = trial.task == Frames && !scenes::isAwkward(trial.scene);
        return {.seconds = hasFrameTarget ? 8.0 : 2.0};
    }
    const bool many = trial.boxes > kManyBoxes;
    if (contestant.library == kPlainLoop) return {.seconds = many ? 0 : 0.1, .skipsWarmUp = true};
    return {.seconds = many ? 1 : 0.5, .skipsWarmUp = many};
}

Standings Referee::hold(const Trial& trial, const std::vector<const Contestant*>& contestants) {
    const auto start = std::chrono::steady_clock::now();
    const auto outclassed = [&](const Contestant& contestant) -> bool& {
        return m_outclassed[{trial.task, trial.scene, contestant.name}];
    };
    Standings standings{trial, {}};
    std::vector<Entry>& entries = standings.entries;
    const auto runChecked = [&](const Contestant& contestant) {
        Run latest = run(trial, contestant, allowance(trial, contestant));
        if (!entries.empty()) requireAgreement(trial, entries.front(), contestant, latest);
        return latest;
    };

    for (const Contestant* contestant : contestants) {
        if ((contestant->tasks & trial.task) == 0) continue;
        if (!m_thorough && trial.boxes > kManyBoxes && outclassed(*contestant)) continue;
        Entry entry{contestant, runChecked(*contestant)};
        entry.bestLoadSeconds = entry.best.loadSeconds;
        entries.push_back(std::move(entry));
    }
    for (unsigned round = 1; round < m_rounds; ++round) {
        if (!m_thorough && std::chrono::steady_clock::now() - start > kContestTime) break;
        for (Entry& entry : entries) {
            if (!m_thorough && !isInTheRunning(standings, entry)) continue;
            Run latest = runChecked(*entry.contestant);
            entry.bestLoadSeconds = std::min(entry.bestLoadSeconds, latest.loadSeconds);
            if (latest.meanSeconds() < entry.best.meanSeconds()) entry.best = std::move(latest);
        }
    }
    // A small scene says little about which mode will win a large one.
    for (const Entry& entry : entries) {
        outclassed(*entry.contestant) = trial.boxes >= kManyBoxes && entry.contestant->library != kBoxwood &&
                                        isClearlySlower(entry, standings.fastest(entry.contestant->library));
    }
    return standings;
}

}  // namespace bench
