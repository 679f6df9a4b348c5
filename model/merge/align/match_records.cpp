#include "model/merge/align/match_records.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace diorama {

namespace {

std::size_t countShared(const Features& first, const Features& second) {
    return static_cast<std::size_t>(std::ranges::count_if(
        first, [&](std::uint64_t feature) { return std::ranges::binary_search(second, feature); }));
}

bool areAllSet(const std::vector<std::optional<std::size_t>>& indexes) {
    return std::ranges::all_of(indexes, &std::optional<std::size_t>::has_value);
}

std::string_view stemOf(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

class RecordMatcher {
public:
    explicit RecordMatcher(const RecordLists& lists)
        : lists_(lists),
          base_(lists.base),
          side_(lists.side),
          sameNames_(base_.size()),
          matches_(base_.size()),
          isTaken_(side_.size()),
          isNew_(side_.size(), true),
          baseFeatures_(base_.size()),
          sideFeatures_(side_.size()) {
        std::unordered_map<std::string_view, std::size_t> byName;
        for (std::size_t index = 0; index < side_.size(); ++index)
            byName.emplace(side_[index].name, index);
        for (std::size_t old = 0; old < base_.size(); ++old)
            if (const auto found = byName.find(base_[old].name); found != byName.end()) {
                sameNames_[old] = found->second;
                isNew_[found->second] = false;
            }
    }

    std::vector<std::optional<std::size_t>> run() {
        // Only containers have enough content to show that two records have swapped names.
        if (std::ranges::count(isNew_, true) == 0 && !lists_.areContainers)
            return sameNames_;
        matchSameNameIfSimilar();
        if (areAllSet(matches_))
            return matches_;
        findCommonFeatures();
        matchIdentical();
        matchBySimilarity();
        dropMatchesWithCopies();
        matchSameName(true);
        matchByListPosition();
        matchSameName(false);
        return matches_;
    }

private:
    static constexpr double minSimilarity = 0.5;

    const Features& featuresOfBase(std::size_t old) {
        return baseFeatures_[old] ? *baseFeatures_[old] : baseFeatures_[old].emplace(base_[old].features());
    }
    const Features& featuresOfSide(std::size_t now) {
        return sideFeatures_[now] ? *sideFeatures_[now] : sideFeatures_[now].emplace(side_[now].features());
    }

    /// Removes the features that other records have too, because those do not help to identify a record.
    Features ownFeatures(Features features) const {
        std::erase_if(features, [&](std::uint64_t feature) { return common_.contains(feature); });
        return features;
    }

    void match(std::size_t old, std::size_t now) {
        matches_[old] = now;
        isTaken_[now] = true;
    }

    bool isCandidate(std::size_t now) const { return !isTaken_[now] && (isNew_[now] || lists_.areContainers); }

    /// Matches records that have the same name and similar content. A record that has the old name but different
    /// content may be a new one, which took a name that a rename freed.
    void matchSameNameIfSimilar() {
        std::vector<std::size_t> changed;
        for (std::size_t old = 0; old < base_.size(); ++old)
            if (sameNames_[old] && (base_[old].isKnownByName || lists_.areEqual(old, *sameNames_[old])))
                match(old, *sameNames_[old]);
            else if (sameNames_[old])
                changed.push_back(old);
        const bool hasNoRival = changed.size() + static_cast<std::size_t>(std::ranges::count(isNew_, true)) < 2 &&
                                areAllSet(sameNames_);
        for (const std::size_t old : changed)
            if (hasNoRival || similarity(featuresOfBase(old), featuresOfSide(*sameNames_[old])) >=
                                  (lists_.areContainers ? minSimilarity : 1))
                match(old, *sameNames_[old]);
    }

    void findCommonFeatures() {
        for (std::size_t old = 0; old < base_.size(); ++old) {
            ++typeCounts_[base_[old].type];
            stems_.insert(stemOf(base_[old].name));
            if (matches_[old])
                common_.insert(featuresOfBase(old).begin(), featuresOfBase(old).end());
        }
    }

    /// Matches records that differ only in their names. Several identical records are paired in order.
    void matchIdentical() {
        struct IdenticalRecords {
            std::vector<std::size_t> old;
            std::vector<std::size_t> now;
        };
        std::unordered_map<std::uint64_t, IdenticalRecords> groups;
        for (std::size_t old = 0; old < base_.size(); ++old)
            if (!matches_[old])
                groups[fingerprintOf(featuresOfBase(old))].old.push_back(old);
        for (std::size_t now = 0; now < side_.size(); ++now)
            if (isCandidate(now))
                groups[fingerprintOf(featuresOfSide(now))].now.push_back(now);
        for (const auto& [fingerprint, identical] : groups)
            for (std::size_t index = 0;
                 identical.old.size() == identical.now.size() && index < identical.old.size(); ++index)
                match(identical.old[index], identical.now[index]);
    }

    /// Matches pairs of records in which each is clearly the most similar to the other.
    void matchBySimilarity() {
        // A feature that many records share does not help, and would make the search quadratic.
        constexpr std::size_t maxHolders = 16;
        constexpr std::size_t minShared = 3;
        struct Best {
            double score = 0;
            double runnerUp = 0;
            std::size_t partner = 0;

            void offer(double offered, std::size_t other) {
                runnerUp = std::max(runnerUp, std::min(score, offered));
                partner = offered > score ? other : partner;
                score = std::max(score, offered);
            }
            bool isClear() const { return score >= minSimilarity && score > 1.2 * runnerUp; }
        };
        std::vector<Features> own(side_.size());
        std::unordered_map<std::uint64_t, std::vector<std::size_t>> holders;
        for (std::size_t now = 0; now < side_.size(); ++now)
            if (isCandidate(now))
                for (const std::uint64_t feature : own[now] = ownFeatures(featuresOfSide(now)))
                    holders[feature].push_back(now);
        std::vector<Best> forBase(base_.size());
        std::vector<Best> forSide(side_.size());
        for (std::size_t old = 0; old < base_.size() && !holders.empty(); ++old) {
            const Features features = matches_[old] ? Features() : ownFeatures(featuresOfBase(old));
            std::set<std::size_t> candidates;
            for (const std::uint64_t feature : features)
                if (const auto found = holders.find(feature);
                    found != holders.end() && found->second.size() <= maxHolders)
                    candidates.insert(found->second.begin(), found->second.end());
            for (const std::size_t now : candidates)
                if (base_[old].type == side_[now].type && countShared(features, own[now]) >= minShared) {
                    forBase[old].offer(similarity(features, own[now]), now);
                    forSide[now].offer(similarity(features, own[now]), old);
                }
        }
        for (std::size_t old = 0; old < base_.size(); ++old)
            if (const Best& best = forBase[old];
                best.isClear() && forSide[best.partner].isClear() && forSide[best.partner].partner == old)
                match(old, best.partner);
    }

    /// Undoes matches with what is probably a copy. A copy comes after its original in the list, and the original
    /// keeps its name however much it is changed afterwards.
    void dropMatchesWithCopies() {
        for (std::size_t old = 0; old < base_.size(); ++old)
            if (const std::optional<std::size_t> now = matches_[old];
                now && sameNames_[old] && isNew_[*now] && *now > *sameNames_[old] && !isTaken_[*sameNames_[old]]) {
                isTaken_[*now] = false;
                match(old, *sameNames_[old]);
            }
    }

    /// Matches the remaining records that have the same name. With `onlyInPlace`, it skips an object if one with a
    /// new name now has its old position in the list.
    void matchSameName(bool onlyInPlace) {
        std::size_t next = 0;
        for (std::size_t old = 0; old < base_.size(); ++old) {
            const std::optional<std::size_t> sameName = sameNames_[old];
            if (!matches_[old] && sameName && !isTaken_[*sameName]) {
                const bool isDisplaced =
                    base_[old].at && *sameName > next + 1 && isCandidate(next) && (old == 0 || matches_[old - 1]);
                if (!onlyInPlace || !isDisplaced)
                    match(old, *sameName);
            }
            next = matches_[old] ? *matches_[old] + 1 : next;
        }
    }

    /// Matches records by their position in the list, because a renamed record stays between its old neighbours.
    void matchByListPosition() {
        for (std::size_t first = 0; first < base_.size(); ++first) {
            if (matches_[first] || (first > 0 && !matches_[first - 1]))
                continue;
            const std::size_t start = first == 0 ? 0 : *matches_[first - 1] + 1;
            std::size_t goneCount = 0;
            while (first + goneCount < base_.size() && !matches_[first + goneCount])
                ++goneCount;
            std::size_t newCount = 0;
            while (start + newCount < side_.size() && !isTaken_[start + newCount] && isNew_[start + newCount])
                ++newCount;
            const auto isLast = [](const NamedRecord& record) { return record.isLast; };
            const bool isAtEnd = std::ranges::any_of(std::span(side_).subspan(start, newCount), isLast);
            if (newCount == goneCount || (isAtEnd && newCount > goneCount))
                for (std::size_t index = 0; index < goneCount; ++index)
                    if (couldBeRenamed(first + index, start + index, isAtEnd))
                        match(first + index, start + index);
            if (!isAtEnd && newCount == 1 && goneCount > 1)
                matchWithMostSimilar(first, goneCount, start);
            first += goneCount;
        }
    }

    /// Matches a renamed record whose neighbours were deleted. Its old version may be any of the `count` records
    /// from `first` on.
    void matchWithMostSimilar(std::size_t first, std::size_t count, std::size_t now) {
        std::vector<double> scores;
        for (std::size_t old = first; old < first + count; ++old)
            scores.push_back(couldBeRenamed(old, now, false)
                                 ? similarity(ownFeatures(featuresOfBase(old)), ownFeatures(featuresOfSide(now)))
                                 : 0);
        if (const auto best = std::ranges::max_element(scores);
            *best > 0 && std::ranges::count(scores, *best) == 1)
            match(first + static_cast<std::size_t>(best - scores.begin()), now);
    }

    /// Returns whether `now` may be `old` under a new name. New records are added at the end of a list, so a
    /// position at the end is weak evidence.
    bool couldBeRenamed(std::size_t old, std::size_t now, bool isAtEnd) {
        if (base_[old].type != side_[now].type)
            return false;
        const Features& before = featuresOfBase(old);
        const Features& after = featuresOfSide(now);
        // The editor names a new record after its type or after the record that it copies. Any other name was
        // chosen by the user.
        const std::string_view stem = stemOf(side_[now].name);
        const bool hasChosenName = stem != side_[now].type && !stems_.contains(stem);
        if (const std::optional<Vec2> at = base_[old].at) {
            constexpr double near = 64;
            const bool isOnlyOneOfItsType = typeCounts_[base_[old].type] == 1;
            return !isAtEnd || *at == *side_[now].at ||
                   (hasChosenName && (isOnlyOneOfItsType || distance(*at, *side_[now].at) <= near));
        }
        if (similarity(ownFeatures(before), ownFeatures(after)) >= minSimilarity || before == after)
            return true;
        const double needed = lists_.areContainers ? (isAtEnd ? 0.75 : 0.4) : (isAtEnd ? minSimilarity : 0);
        return hasChosenName && similarity(before, after) >= needed;
    }

    const RecordLists& lists_;
    const std::vector<NamedRecord>& base_;
    const std::vector<NamedRecord>& side_;
    /// For each record of the base, the side's record with the same name.
    std::vector<std::optional<std::size_t>> sameNames_;
    std::vector<std::optional<std::size_t>> matches_;
    std::vector<bool> isTaken_;
    /// For each record of the side, whether its name is missing from the base.
    std::vector<bool> isNew_;
    std::vector<std::optional<Features>> baseFeatures_;
    std::vector<std::optional<Features>> sideFeatures_;
    /// The features of the records that kept their names.
    std::unordered_set<std::uint64_t> common_;
    std::unordered_set<std::string_view> stems_;
    std::unordered_map<std::string_view, int> typeCounts_;
};

/// Undoes matches with objects that probably replaced a deleted one. The editor adds a new object at the end of
/// its list, under the first free name. So an object that changed both its order in the list and its position in
/// the level may be a new object that reuses the name.
void dropReplacedObjects(const RecordLists& lists, std::vector<std::optional<std::size_t>>& matches) {
    // For each list, the lowest index in the side of any record that came later in the base.
    std::map<std::size_t, std::size_t> firstOfLater;
    for (std::size_t old = matches.size(); old-- > 0;) {
        if (!matches[old] || lists.base[old].list != lists.side[*matches[old]].list)
            continue;
        const NamedRecord& before = lists.base[old];
        const NamedRecord& after = lists.side[*matches[old]];
        const bool hasAutomaticName = before.name == before.type || stemOf(before.name) != before.name;
        std::size_t& first = firstOfLater.try_emplace(before.list, *matches[old]).first->second;
        if (*matches[old] > first && hasAutomaticName && before.name == after.name && before.at != after.at)
            matches[old].reset();
        else
            first = std::min(first, *matches[old]);
    }
}

} // namespace

double similarity(const Features& first, const Features& second) {
    const std::size_t total = first.size() + second.size();
    return total == 0 ? 0 : 2.0 * static_cast<double>(countShared(first, second)) / static_cast<double>(total);
}

std::vector<std::optional<std::size_t>> matchRecords(const RecordLists& lists) {
    std::vector<std::optional<std::size_t>> matches = RecordMatcher(lists).run();
    dropReplacedObjects(lists, matches);
    return matches;
}

} // namespace diorama
