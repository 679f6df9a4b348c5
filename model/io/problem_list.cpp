#include "model/io/problem_list.h"

#include <numeric>
#include <set>

namespace diorama {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t index = 0; index < to.size(); ++index)
            diagonal = std::exchange(costs[index + 1], std::min({costs[index] + 1, costs[index + 1] + 1,
                                                                 diagonal + (letter == to[index] ? 0 : 1)}));
    }
    return costs.back();
}

} // namespace

std::string ProblemList::unknownKeyCause(const std::string& key, const std::vector<std::string_view>& known) {
    const std::string typed = lowerCase(key);
    const auto distance = [&](std::string_view candidate) { return editDistance(typed, candidate); };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    const bool isClose = distance(nearest) <= std::max<std::size_t>(1, typed.size() / 2);
    return "unknown key " + inQuotes(key) + " is kept but not used" + (isClose ? suggestionText(nearest) : "");
}

std::string suggestionFor(const std::string& typed, const std::vector<std::string>& known) {
    // The limit keeps the comparisons quick, whatever a file holds.
    constexpr std::size_t longest = 100;
    std::size_t best = typed.size() / 2 + 1;
    std::string text;
    for (const std::string& name : known) {
        if (name.empty() || std::max(name.size(), typed.size()) > longest)
            continue;
        if (const std::size_t distance = editDistance(lowerCase(typed), lowerCase(name)); distance < best) {
            best = distance;
            text = suggestionText(name);
        }
    }
    return text;
}

void ProblemList::dropRepeatsFrom(std::size_t first) {
    std::set<std::pair<int, std::string>> seen;
    const auto isRepeat = [&](const Problem& problem) {
        return !seen.emplace(problem.line, problem.message).second;
    };
    problems_.erase(
        std::remove_if(problems_.begin() + static_cast<std::ptrdiff_t>(first), problems_.end(), isRepeat),
        problems_.end());
}

void ProblemList::makeWarningsFrom(std::size_t first) {
    for (std::size_t index = first; index < problems_.size(); ++index)
        problems_[index].severity = Severity::Warning;
}

std::vector<Problem> ProblemList::take() {
    std::ranges::stable_sort(problems_, {}, &Problem::line);
    return std::move(problems_);
}

} // namespace diorama
