#include "model/rig/constraints.h"

#include "model/rig/gait.h"
#include "model/rig/placing_constraints.h"

namespace diorama {

namespace {

/// Applies a rig's constraints in order. If `advanced` is given, it must be the same object as `memory`, and it is
/// advanced by one tick.
class ConstraintSolver {
public:
    ConstraintSolver(PosedSkeleton& skeleton, const RigEnvironment& environment, const RigMemory* memory,
                     RigMemory* advanced)
        : skeleton_(skeleton),
          armature_(skeleton.armature()),
          environment_(environment),
          memory_(memory),
          advanced_(advanced) {}

    void run() {
        if (advanced_) {
            advanced_->tips.resize(armature_.constraints().size());
            advanced_->feet.resize(armature_.constraints().size());
            gait_ = GaitTick::advance(armature_.rig(), environment_, *advanced_);
        }
        for (index_ = 0; index_ < armature_.constraints().size(); ++index_) {
            const Armature::BoundConstraint& bound = armature_.constraints()[index_];
            chain_ = bound.chain;
            mix_ = std::clamp(skeleton_.localPose().constraints[index_].mix, 0.0, 1.0);
            if (chain_.empty() || (mix_ == 0 && !advanced_))
                continue;
            std::visit([this](const auto& kind) { this->applyConstraint(kind); },
                       armature_.rig().constraints[index_].kind);
            skeleton_.updateFrames(bound.moved);
        }
    }

private:
    bool usesMemory() const { return memory_ && index_ < memory_->feet.size(); }
    Vec2 inLevel(Vec2 point) const { return environment_.root.frame.map(point); }
    Vec2 inRig(Vec2 point) const { return environment_.root.frame.unmap(point); }
    double angleOf(std::size_t bone) const { return skeleton_.localPose().bones[bone].angle; }

    /// Returns the end point of one link of the chain, in the coordinates of that link's bone.
    Vec2 endOf(std::size_t link) const {
        return link + 1 < chain_.size() ? skeleton_.localPose().bones[chain_[link + 1]].at
                                        : Vec2{armature_.bone(chain_[link]).length, 0};
    }

    void reachFor(Vec2 target) {
        std::vector<double> before;
        for (std::size_t link = 0; mix_ < 1 && link < chain_.size(); ++link)
            before.push_back(angleOf(chain_[link]));
        skeleton_.reach(chain_, endOf(chain_.size() - 1), target);
        for (std::size_t link = 0; link < before.size(); ++link)
            skeleton_.setAngle(chain_[link], before[link] + (angleOf(chain_[link]) - before[link]) * mix_);
    }

    void applyConstraint(const IkConstraint& /*reach*/) { reachFor(targetInRig(skeleton_, index_)); }

    /// The rotation is divided evenly among the bones of the chain.
    void applyConstraint(const LookAtConstraint& look) {
        const Vec2 target = look.watchesPlayer && environment_.player ? inRig(*environment_.player)
                                                                      : targetInRig(skeleton_, index_);
        for (std::size_t link = 0; link < chain_.size(); ++link) {
            const Transform& eye = skeleton_.frame(chain_.back());
            const Vec2 gaze = skeleton_.frame(chain_[link]).unmapDirection(eye.mapDirection(direction(look.gaze)));
            const auto left = static_cast<double>(chain_.size() - link);
            const double done = mix_ * static_cast<double>(link) / static_cast<double>(chain_.size());
            skeleton_.aim(chain_[link], gaze, target - eye.origin, (mix_ - done) / (1 - done) / left);
            skeleton_.updateFrames(chain_);
        }
    }

    void applyConstraint(const PathConstraint& path) { applyPathConstraint(skeleton_, index_, path, mix_); }
    void applyConstraint(const TransformConstraint& transform) {
        applyTransformConstraint(skeleton_, index_, transform, mix_);
    }

    void applyConstraint(const WaveConstraint& wave) {
        for (std::size_t link = 0; environment_.ticks && link < chain_.size(); ++link) {
            const double phase =
                360 * (*environment_.ticks - wave.delay * static_cast<double>(link)) / wave.period;
            skeleton_.setAngle(chain_[link], angleOf(chain_[link]) + mix_ * wave.amplitude * direction(phase).y);
        }
    }

    /// Points each bone at the remembered position of its tip. `drift(tip, posed)` returns where a tip would move
    /// to in this tick.
    template <class Drift>
    void aimAtRememberedTips(Drift drift) {
        for (std::size_t link = 0; usesMemory() && link < chain_.size(); ++link) {
            const std::size_t bone = chain_[link];
            skeleton_.updateFrames({&bone, 1});
            const Vec2 joint = skeleton_.frame(bone).origin;
            const double posedAngle = angleOf(bone);
            if (advanced_) {
                const Vec2 posed = inLevel(skeleton_.frame(bone).map(endOf(link)));
                std::vector<TipMemory>& tips = advanced_->tips[index_];
                if (tips.size() == link)
                    tips.push_back({posed, {}});
                skeleton_.aim(bone, endOf(link), inRig(drift(tips[link], posed)) - joint);
                const Vec2 reached = inLevel(skeleton_.frame(bone).map(endOf(link)));
                tips[link] = {reached, reached - tips[link].at};
                skeleton_.setAngle(bone, posedAngle);
            }
            skeleton_.aim(bone, endOf(link), inRig(memory_->tips[index_][link].at) - joint, mix_);
        }
    }

    void applyConstraint(const SpringConstraint& spring) {
        aimAtRememberedTips([&](const TipMemory& tip, Vec2 posed) {
            return tip.at + tip.velocity * (1 - spring.damping) + (posed - tip.at) * spring.stiffness +
                   Vec2{0, spring.gravity};
        });
    }

    void applyConstraint(const FollowConstraint& /*follow*/) {
        aimAtRememberedTips([](const TipMemory& tip, Vec2 /*posed*/) { return tip.at; });
    }

    void applyConstraint(const FootConstraint& foot) {
        if (advanced_) {
            Leg leg{inLevel(skeleton_.frame(chain_.front()).origin), inLevel(skeleton_.tip(chain_.back()))};
            for (std::size_t link = 0; link < chain_.size(); ++link)
                leg.reach += length(
                    environment_.root.frame.mapDirection(skeleton_.frame(chain_[link]).mapDirection(endOf(link))));
            if (leg.reach > 0)
                stepFoot(advanced_->feet[index_], foot, leg, gait_, environment_);
        }
        if (usesMemory() && memory_->feet[index_].state != FootMemory::State::Unplaced)
            reachFor(inRig(memory_->feet[index_].at));
    }

    PosedSkeleton& skeleton_;
    const Armature& armature_;
    const RigEnvironment& environment_;
    const RigMemory* memory_;
    RigMemory* advanced_;
    GaitTick gait_;
    std::size_t index_ = 0;
    std::span<const std::size_t> chain_;
    double mix_ = 1;
};

} // namespace

PosedSkeleton constrained(const Armature& armature, LocalPose localPose, const RigEnvironment& environment,
                          const RigMemory* memory) {
    PosedSkeleton skeleton(armature, std::move(localPose));
    ConstraintSolver(skeleton, environment, memory, nullptr).run();
    return skeleton;
}

void advanceMemory(const Armature& armature, LocalPose localPose, const RigEnvironment& environment,
                   RigMemory& memory) {
    PosedSkeleton skeleton(armature, std::move(localPose));
    ConstraintSolver(skeleton, environment, &memory, &memory).run();
}

Transform targetFrame(const PosedSkeleton& skeleton, std::size_t constraint) {
    const std::optional<std::size_t> targetBone = skeleton.armature().constraints()[constraint].targetBone;
    return targetBone ? skeleton.frame(*targetBone) : Transform();
}

Vec2 targetInRig(const PosedSkeleton& skeleton, std::size_t constraint) {
    const std::optional<std::size_t> targetBone = skeleton.armature().constraints()[constraint].targetBone;
    const Vec2 target = skeleton.localPose().constraints[constraint].target;
    return targetBone ? skeleton.frame(*targetBone).map(target) : target;
}

Pose poseRig(const Rig& rig, const Clip* clip, double time, const RigEnvironment& environment) {
    const Armature armature(rig);
    return Pose(constrained(armature, armature.localPoseAt(clip, time), environment), environment.root);
}

ClipPlayer::ClipPlayer(const Rig& rig, const ClipId& clip, Ending ending)
    : armature_(rig),
      clip_(armature_.rig().clips.find(clip)),
      bound_(clip_ ? armature_.bind(*clip_) : Armature::BoundClip()),
      ending_(ending) {}

LocalPose ClipPlayer::localPoseAfter(double ticks) const {
    return armature_.localPoseAt(bound_, !clip_                            ? 0
                                         : ending_ == Ending::HoldLastPose ? std::min(ticks, clip_->length)
                                                                           : clipTime(*clip_, ticks));
}

Pose ClipPlayer::poseAfter(double ticks) {
    for (; armature_.usesMemory() && nextTick_ <= ticks; ++nextTick_)
        advanceMemory(armature_, localPoseAfter(nextTick_), {.ticks = nextTick_}, memory_);
    return Pose(constrained(armature_, localPoseAfter(ticks), {.ticks = ticks}, &memory_));
}

} // namespace diorama
