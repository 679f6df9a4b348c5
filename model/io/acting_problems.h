#pragma once

#include "model/io/problem_list.h"

namespace diorama {

/// Checks a rig's attachments, states and transitions. The conditions of transitions are checked with the rules.
void findActingProblems(ProblemList& list, const Rig& rig);

/// Warns of each character that is gone before its clip for dying can play.
void findDeathClipProblems(ProblemList& list, const Project& project);

/// Checks the clips, events and points that a rule names. `subjectOfAction` takes the index of an action.
void findRigNameProblems(ProblemList& list, const Project& project, const ProblemSubject& subject,
                         const Rule& rule, const std::function<ProblemSubject(std::size_t)>& subjectOfAction);

} // namespace diorama
