#include "model/merge/conflicts/broken_references.h"

#include "model/io/problems.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/merge/conflicts/split_change.h"

#include <set>

namespace diorama {

namespace {

/// Returns the part of a problem's message that follows its subject, such as `there is no rig "hero"`.
std::string causeOf(const Problem& problem) {
    return problem.message.substr(problem.causeStart);
}

/// Returns what identifies a problem in every version. That leaves out the numbers of rules, actions and HUD
/// items, and the suggested name, because those change with the records around them.
std::string stableTextOf(const Problem& problem) {
    std::string text = problem.message.substr(0, problem.message.rfind(didYouMean));
    for (const std::string_view noun : {", rule ", ", action ", "HUD item "})
        if (const std::size_t found = text.find(noun); found < problem.causeStart) {
            const std::size_t start = found + noun.size();
            text.erase(start, text.find_first_not_of("0123456789", start) - start);
        }
    return text;
}

class MergeErrorFixer {
public:
    /// Errors that either side already has are ignored, because the merge did not cause them.
    explicit MergeErrorFixer(const Versions<Project>& versions) : versions_(versions) {}

    std::vector<Problem> newErrors(const Project& project) {
        std::vector<Problem> errors = errorsOf(project);
        if (!errors.empty() && !known_) {
            known_.emplace();
            for (const Side side : bothSides)
                for (const Problem& problem : errorsOf(versions_.of(side)))
                    known_->insert(stableTextOf(problem));
        }
        std::erase_if(errors, [&](const Problem& problem) { return known_->contains(stableTextOf(problem)); });
        return errors;
    }

    /// Returns the project with as few parts as possible taken from one side's version, so that only the errors in
    /// `others` remain.
    Project repaired(Project project, Side side, const std::set<std::string>& others) {
        constexpr int maxRounds = 100;
        for (int round = 0; round < maxRounds; ++round) {
            std::vector<Problem> errors = newErrors(project);
            std::erase_if(errors, [&](const Problem& problem) { return others.contains(stableTextOf(problem)); });
            if (errors.empty())
                return project;
            const std::vector<ProjectChange> parts = splitChange(project, versions_.of(side), Split::ByContent);
            if (!takeBrokenObjects(project, parts, errors) && !takePartThatFixes(project, parts, errors[0]))
                break;
        }
        return versions_.of(side);
    }

private:
    /// Returns the project's errors. Their messages name the level or rig, because two levels or rigs may have
    /// records with the same name.
    static std::vector<Problem> errorsOf(const Project& project) {
        std::vector<Problem> problems = findProblems(project);
        for (Problem& problem : problems) {
            const std::string full = fullMessageOf(problem);
            problem.causeStart += full.size() - problem.message.size();
            problem.message = full;
        }
        std::erase_if(problems, [](const Problem& problem) {
            return problem.severity != Severity::Error && problem.kind != ProblemKind::MissingTile &&
                   problem.kind != ProblemKind::MissingRigName;
        });
        return problems;
    }

    static bool hasError(const Project& project, const Problem& error) {
        return std::ranges::count(errorsOf(project), stableTextOf(error), stableTextOf) > 0;
    }

    /// Takes the other version of all objects that have errors, in one step. A thousand objects may use one
    /// deleted record, and a separate search for each would take too long. Returns false if this does not fix the
    /// first error.
    static bool takeBrokenObjects(Project& project, const std::vector<ProjectChange>& parts,
                                  const std::vector<Problem>& errors) {
        std::set<std::pair<LevelId, ObjectId>> broken;
        for (const Problem& error : errors)
            if (const ObjectsPlace* place = std::get_if<ObjectsPlace>(&error.place))
                broken.emplace(place->level, place->objects.at(0));
        if (broken.empty())
            return false;
        Project taken = project;
        for (const ProjectChange& part : parts) {
            const Place place = summarize(part.from, part.to).place;
            if (const ObjectsPlace* objects = std::get_if<ObjectsPlace>(&place);
                objects && broken.contains({objects->level, objects->objects.at(0)}))
                applyChange(taken, part.from, part.to);
        }
        if (hasError(taken, errors[0]))
            return false;
        project = taken;
        return true;
    }

    /// Uses binary search to find the first part that, together with all earlier parts, fixes the error, and
    /// applies that part. Returns whether the project changed.
    static bool takePartThatFixes(Project& project, const std::vector<ProjectChange>& parts,
                                  const Problem& error) {
        std::size_t first = 0;
        Project withEarlierParts = project;
        for (std::size_t end = parts.size(); first < end;) {
            const std::size_t middle = (first + end) / 2;
            Project trial = withEarlierParts;
            for (std::size_t index = first; index <= middle; ++index)
                applyChange(trial, parts[index].from, parts[index].to);
            if (hasError(trial, error)) {
                first = middle + 1;
                withEarlierParts = trial;
            } else {
                end = middle;
            }
        }
        const Project before = project;
        if (first < parts.size())
            applyChange(project, parts[first].from, parts[first].to);
        return project != before;
    }

    const Versions<Project>& versions_;
    std::optional<std::set<std::string>> known_;
};

} // namespace

void revertBrokenReferences(Project& merged, const Versions<Project>& versions, SharedList<Conflict>& conflicts) {
    // After this many conflicts, the remaining errors become a single conflict, so that the merge finishes in
    // reasonable time.
    constexpr int maxSeparateConflicts = 50;
    MergeErrorFixer fixer(versions);
    for (int count = 1;; ++count) {
        const std::vector<Problem> errors = fixer.newErrors(merged);
        if (errors.empty())
            return;
        std::set<std::string> others;
        for (const Problem& error : errors)
            if (causeOf(error) != causeOf(errors[0]) && count < maxSeparateConflicts)
                others.insert(stableTextOf(error));
        const Project incoming = fixer.repaired(merged, Side::Incoming, others);
        const Project current = fixer.repaired(merged, Side::Current, others);
        conflicts.append(
            conflictOf(errors[0].message + ", once both sides' changes are in", changeBetween(current, incoming)));
        merged = current;
    }
}

} // namespace diorama
