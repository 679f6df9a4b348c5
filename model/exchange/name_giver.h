#pragma once

#include <map>
#include <set>
#include <string>

namespace diorama {

/// Keeps names as ids where it can: the second "guard" becomes "guard2".
class NameGiver {
public:
    /// What `take` would give.
    std::string offer(const std::string& wanted) {
        if (!taken_.contains(wanted))
            return wanted;
        int& number = nextNumbers_.try_emplace(wanted, 2).first->second;
        while (taken_.contains(wanted + std::to_string(number)))
            ++number;
        return wanted + std::to_string(number);
    }

    std::string take(const std::string& wanted) { return *taken_.insert(offer(wanted)).first; }

    /// Sets the record's id, and its label too if it has one and the id is not its name.
    template <class Struct>
    void christen(Struct& record, const std::string& name, const std::string& fallback) {
        record.id = decltype(record.id)(take(name.empty() ? fallback : name));
        if constexpr (requires { record.name; })
            record.name = record.id.text() == name ? "" : name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> nextNumbers_;
};

} // namespace diorama
