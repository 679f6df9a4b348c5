#pragma once

#include "model/project/project.h"

#include <map>
#include <set>

namespace diorama {

/// Finds the rigs, and their attachments, that can influence a run. A search that tracked every moment of a clip
/// for a sword with nothing to hit would have many times the states for nothing.
class ActingRigs {
public:
    /// What the rest of the game is known to do so far.
    struct Needs {
        bool hasAgents = false;
        /// Whether a rule that matters listens to clips.
        bool hearsClips = false;
        /// The points at which something that matters appears.
        std::set<AttachmentId> points{};
    };

    ActingRigs() = default;
    /// `levels` are as they are played. `types` are the names of the types that can appear in them.
    ActingRigs(const Project& project, const std::vector<Level>& levels, const std::set<std::string>& types);

    void update(const Needs& needs);

    /// Returns the rigs that matter, each with only the attachments that do.
    const std::map<RigId, Rig>& rigs() const { return acting_; }
    bool hasClip(const ClipId& clip) const;
    /// Whether the hit box of a player, or that of anything else, has something to hit.
    bool playersStrike() const { return playersStrike_; }
    bool othersStrike() const { return othersStrike_; }
    /// Returns the project's rigs without the attachments that do not matter.
    SharedList<Rig> reduced() const;

private:
    struct Use {
        bool byPlayer = false;
        bool byOther = false;
    };

    void addUse(const RigId& rig, bool isPlayer);

    SharedList<Rig> all_;
    std::map<RigId, Use> uses_;
    bool entitiesHaveHealth_ = false;
    bool agentsHaveHealth_ = false;
    bool entitiesDoDamage_ = false;

    std::map<RigId, Rig> acting_;
    bool playersStrike_ = false;
    bool othersStrike_ = false;
};

/// Returns whether the settings name a rig that has a hit box.
bool showsHitBoxes(const Project& project, const std::optional<RigSettings>& settings);

} // namespace diorama
