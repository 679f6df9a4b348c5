#pragma once

#include "model/io/problem_list.h"

namespace diorama {

/// Checks a part's clipping mask, and the offsets and bind poses of its mesh.
void findPartProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Part& part);

/// Checks that a track for mesh points or for a position on a path fits its owner.
void findTrackProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Track& track);

/// Checks a path or transform constraint.
void findConstraintProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig,
                            const Constraint& constraint);

} // namespace diorama
