#pragma once

#include "model/core/text.h"
#include "model/io/problems.h"

#include <map>

namespace diorama {

/// The record that a check is about.
struct Subject {
    /// As messages name it: `bone "arm"`.
    std::string name;
    Place place;
    const Source* source = nullptr;
};

template <Record Struct>
Subject subjectOf(const Struct& record, Place place) {
    return {lowerCase(Schema<Struct>::title) + ' ' + inQuotes(record.id.text()), std::move(place), &record.source};
}

/// Gathers problems, and holds the checks that suit any record.
class ProblemList {
public:
    /// `key` picks the line.
    void add(Severity severity, const Subject& subject, std::string_view key, const std::string& cause,
             ProblemKind kind = ProblemKind::Other) {
        const std::string lead = subject.name + ": ";
        problems_.push_back(
            {severity, subject.source->lineOf(key), lead + cause, subject.place, kind, lead.size()});
    }

    /// An empty reference is no fault.
    template <Record Struct>
    void checkReference(const Subject& subject, std::string_view key, const Id<Struct>& id,
                        const SharedList<Struct>& list) {
        if (!id.empty() && !list.find(id))
            add(Severity::Error, subject, key,
                "there is no " + lowerCase(Schema<Struct>::title) + ' ' + inQuotes(id.text()));
    }

    /// `seen` maps the ids met so far to their lines.
    template <class Key>
    void checkUnique(const Subject& subject, const Key& id, std::map<Key, int>& seen) {
        if (const auto [first, isNew] = seen.emplace(id, subject.source->line); !isNew)
            add(Severity::Error, subject, idKey,
                "duplicate id" +
                    (first->second > 0 ? std::string(alsoOnLine) + std::to_string(first->second) : ""));
    }

    template <Record Struct>
    void checkKeys(const Subject& subject, const Struct& record) {
        for (const UnknownKey& unknown : record.source.unknown) {
            std::vector<std::string_view> known;
            collectKeys(record, known);
            add(Severity::Warning, subject, unknown.key, unknownKeyCause(unknown.key, known));
        }
    }

    /// Checks each record's id and keys, then calls `check(record, subject)`.
    template <Record Struct, class PlaceOf, class Check>
    void checkEach(const SharedList<Struct>& records, PlaceOf placeOf, Check check) {
        std::map<Id<Struct>, int> seen;
        for (const Struct& record : records) {
            const Subject subject = subjectOf(record, placeOf(record.id));
            checkUnique(subject, record.id, seen);
            checkKeys(subject, record);
            check(record, subject);
        }
    }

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
