#include "model/merge/align/match_contents.h"

#include "model/merge/align/match_records.h"

#include <algorithm>
#include <map>

namespace diorama {

namespace {

class ContentMatcher {
public:
    ContentMatcher(const std::vector<Features>& before, const std::vector<Features>& after)
        : before_(before), after_(after), matches_(before.size()), isTaken_(after.size()) {}

    ItemMatches run() {
        matchEqual();
        matchSimilar();
        matchInPlace();
        return matches_;
    }

private:
    void match(std::size_t old, std::size_t now) {
        matches_[old] = now;
        isTaken_[now] = true;
    }

    /// The common start and end of the lists come first, so that one of several equal items keeps its place.
    void matchEqual() {
        std::size_t first = 0;
        for (; first < std::min(before_.size(), after_.size()) && before_[first] == after_[first]; ++first)
            match(first, first);
        for (std::size_t old = before_.size(), now = after_.size();
             old > first && now > first && before_[old - 1] == after_[now - 1];)
            match(--old, --now);

        std::multimap<Features, std::size_t> free;
        for (std::size_t now = first; now < after_.size(); ++now)
            if (!isTaken_[now])
                free.emplace(after_[now], now);
        for (std::size_t old = first; old < before_.size(); ++old)
            if (const auto found = free.lower_bound(before_[old]);
                !matches_[old] && found != free.end() && found->first == before_[old]) {
                match(old, found->second);
                free.erase(found);
            }
    }

    /// Pairs the items that have at least half of their features in common, the most similar first.
    void matchSimilar() {
        constexpr std::ptrdiff_t maxPairs = 1'000'000;
        if (std::ranges::count(matches_, false, &std::optional<std::size_t>::has_value) *
                std::count(isTaken_.begin(), isTaken_.end(), false) >
            maxPairs)
            return;
        struct Candidate {
            double similarity;
            std::size_t old;
            std::size_t now;
        };
        std::vector<Candidate> candidates;
        for (std::size_t old = 0; old < before_.size(); ++old)
            for (std::size_t now = 0; !matches_[old] && now < after_.size(); ++now)
                if (const double share = isTaken_[now] ? 0 : similarity(before_[old], after_[now]); share >= 0.5)
                    candidates.push_back({share, old, now});
        std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::similarity);
        for (const Candidate& candidate : candidates)
            if (!matches_[candidate.old] && !isTaken_[candidate.now])
                match(candidate.old, candidate.now);
    }

    /// Where some items are gone and just as many are new, the new ones count as edits of the old.
    void matchInPlace() {
        for (std::size_t first = 0; first < before_.size(); ++first) {
            if (matches_[first] || (first > 0 && !matches_[first - 1]))
                continue;
            const std::size_t start = first == 0 ? 0 : *matches_[first - 1] + 1;
            std::size_t gone = 0;
            while (first + gone < before_.size() && !matches_[first + gone])
                ++gone;
            std::size_t added = 0;
            while (start + added < after_.size() && !isTaken_[start + added])
                ++added;
            for (std::size_t index = 0; gone == added && index < gone; ++index)
                match(first + index, start + index);
        }
    }

    const std::vector<Features>& before_;
    const std::vector<Features>& after_;
    ItemMatches matches_;
    std::vector<bool> isTaken_;
};

} // namespace

ItemMatches matchFeatures(const std::vector<Features>& before, const std::vector<Features>& after) {
    return ContentMatcher(before, after).run();
}

} // namespace diorama
