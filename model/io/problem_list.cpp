#include "model/io/problem_list.h"

#include <numeric>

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
    return "unknown key " + inQuotes(key) + " is kept but not used" +
           (isClose ? "; did you mean " + inQuotes(nearest) + '?' : "");
}

std::vector<Problem> ProblemList::take() {
    std::ranges::stable_sort(problems_, {}, &Problem::line);
    return std::move(problems_);
}

} // namespace diorama
