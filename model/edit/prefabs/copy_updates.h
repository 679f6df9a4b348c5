#pragma once

#include "model/project/project.h"

#include <functional>

// When a prefab changes, each copy gets a three-way update: whatever still is as the old prefab had it becomes as
// the new prefab has it, and everything else is an override and stays.
namespace diorama {

enum class NewParts { Add, Skip };

using CopyFilter = std::function<bool(const Level&, const PrefabCopy&)>;

/// Updates the copies of `to` that `isWanted` accepts, which so far have followed `from`. It does not change
/// `Project::prefabs`. Locked layers are updated too.
void updateCopies(Project& project, const Prefab& from, const Prefab& to, const CopyFilter& isWanted,
                  NewParts newParts = NewParts::Add);

/// Replaces the prefab that has the same id, and updates all its copies.
void changePrefab(Project& project, const Prefab& prefab);

/// Updates the copies after an edit that changed only the prefabs themselves.
void followChangedPrefabs(const Project& before, Project& after);

/// Removes all overrides of a copy, and brings back what was deleted from it. `copy` is an index into
/// `Level::prefabCopies`.
void resetCopy(const Project& project, Level& level, std::size_t copy, const Prefab& prefab);

/// Brings back one deleted object of a copy.
void restoreObject(const Project& project, Level& level, std::size_t copy, const Prefab& prefab,
                   const PrefabPartId& part);
/// Removes a copy's overrides of tiles.
void resetTiles(const Project& project, Level& level, std::size_t copy, const Prefab& prefab);

} // namespace diorama
