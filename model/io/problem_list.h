#pragma once

#include "model/core/text.h"
#include "model/io/problems.h"

#include <map>

namespace diorama {

/// The record that a problem is about. A record is a struct that is written as one YAML map, such as a level, an
/// object or a bone (see schema.h).
struct ProblemSubject {
    /// The record's name in messages, such as `bone "arm"`.
    std::string name;
    Place place;
    const Source* source = nullptr;
    /// See the members of `Problem` with these names.
    std::optional<std::size_t> rule{};
    AutoRuleSetId ruleSet{};
    std::optional<int> autoRule{};
};

template <Record Struct>
ProblemSubject subjectOf(const Struct& record, Place place) {
    return {lowerCase(Schema<Struct>::title) + ' ' + inQuotes(record.id.text()), std::move(place), &record.source};
}

/// Returns the end of a message that suggests a name.
inline std::string suggestionText(std::string_view name) {
    return std::string(didYouMean) + inQuotes(name) + '?';
}

/// Returns the `suggestionText` for the known name that is nearest to `typed`. It is empty if none is near.
std::string suggestionFor(const std::string& typed, const std::vector<std::string>& known);

template <Record Struct>
std::vector<std::string> idTextsOf(const SharedList<Struct>& records) {
    std::vector<std::string> ids;
    for (const Struct& record : records)
        ids.push_back(record.id.text());
    return ids;
}

/// Collects problems, and provides the checks that apply to every kind of record.
class ProblemList {
public:
    /// Adds a problem. It is reported at the line of the subject's YAML key `key`.
    void add(Severity severity, const ProblemSubject& subject, std::string_view key, const std::string& cause,
             ProblemKind kind = ProblemKind::Other) {
        const std::string prefix = subject.name + ": ";
        problems_.push_back({severity, subject.source->lineOf(key), prefix + cause, subject.place, kind,
                             prefix.size(), subject.rule, subject.ruleSet, subject.autoRule});
    }

    /// Reports an error if `list` has no record with this id. An empty id is allowed.
    template <Record Struct>
    void checkReference(const ProblemSubject& subject, std::string_view key, const Id<Struct>& id,
                        const SharedList<Struct>& list) {
        if (!id.empty() && !list.find(id))
            add(Severity::Error, subject, key,
                "there is no " + lowerCase(Schema<Struct>::title) + ' ' + inQuotes(id.text()));
    }

    /// Works like `checkReference`, and also suggests a similar id.
    template <Record Struct>
    void checkName(const ProblemSubject& subject, std::string_view key, const Id<Struct>& id,
                   const SharedList<Struct>& list) {
        if (!id.empty() && !list.find(id))
            add(Severity::Error, subject, key,
                "there is no " + lowerCase(Schema<Struct>::title) + ' ' + inQuotes(id.text()) +
                    suggestionFor(id.text(), idTextsOf(list)));
    }

    /// Reports an error if the id was already used. `seen` maps the ids found so far to their line numbers.
    template <class Key>
    void checkUnique(const ProblemSubject& subject, const Key& id, std::map<Key, int>& seen) {
        if (const auto [first, isNew] = seen.emplace(id, subject.source->line); !isNew)
            add(Severity::Error, subject, idKey,
                "duplicate id" +
                    (first->second > 0 ? std::string(alsoOnLine) + std::to_string(first->second) : ""));
    }

    template <Record Struct>
    void checkKeys(const ProblemSubject& subject, const Struct& record) {
        for (const UnknownKey& unknown : record.source.unknown) {
            std::vector<std::string_view> known;
            collectKeys(record, known);
            add(Severity::Warning, subject, unknown.key, unknownKeyCause(unknown.key, known));
        }
    }

    /// Checks each record for a duplicate id and for unknown keys, and then calls `check(record, subject)`.
    template <Record Struct, class PlaceOf, class Check>
    void checkEach(const SharedList<Struct>& records, PlaceOf placeOf, Check check) {
        std::map<Id<Struct>, int> seen;
        for (const Struct& record : records) {
            const ProblemSubject subject = subjectOf(record, placeOf(record.id));
            checkUnique(subject, record.id, seen);
            checkKeys(subject, record);
            check(record, subject);
        }
    }

    std::size_t size() const { return problems_.size(); }
    // These two functions change the problems that were added since `size` returned `first`.
    void dropRepeatsFrom(std::size_t first);
    void makeWarningsFrom(std::size_t first);

    std::vector<Problem> take();

private:
    template <class Struct>
    static void collectKeys(const Struct& record, std::vector<std::string_view>& keys) {
        forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
            keys.push_back(field.info.key);
            if constexpr (isA<Value, std::variant>)
                std::visit([&](const auto& kind) { collectKeys(kind, keys); }, record.*field.member);
        });
    }

    static std::string unknownKeyCause(const std::string& key, const std::vector<std::string_view>& known);

    std::vector<Problem> problems_;
};

} // namespace diorama
