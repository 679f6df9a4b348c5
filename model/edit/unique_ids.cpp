#include "model/edit/unique_ids.h"

#include "model/core/hash.h"
#include "model/core/text.h"
#include "model/edit/objects/objects.h"

#include <set>
#include <unordered_set>

namespace diorama {

namespace {

/// A level or an object that has an iid. The `object` of a level is empty.
struct IidHolder {
    std::string iid;
    LevelId level;
    ObjectId object{};

    auto operator<=>(const IidHolder&) const = default;
};

std::vector<IidHolder> iidHoldersOf(const Project& project) {
    std::vector<IidHolder> holders;
    for (const Level& level : project.levels) {
        if (!level.iid.empty())
            holders.push_back({level.iid, level.id});
        level.forEachObject([&](const Object& object) {
            if (!object.iid.empty())
                holders.push_back({object.iid, level.id, object.id});
        });
    }
    return holders;
}

/// Returns false if each iid of the level is where it was. It skips what the two versions share.
bool mayHaveNewIids(const Level* before, const Level& level) {
    if (before == &level)
        return false;
    if (!level.iid.empty() && (!before || before->iid != level.iid))
        return true;
    for (const Layer& layer : level.layers) {
        const Layer* old = before ? before->layers.find(layer.id) : nullptr;
        const SharedList<Object> known =
            old && old->as<ObjectLayer>() ? old->as<ObjectLayer>()->objects : SharedList<Object>();
        const ObjectLayer* content = layer.as<ObjectLayer>();
        if (!content || content->objects.sharesWith(known))
            continue;
        for (std::size_t index = 0; index < content->objects.size(); ++index)
            if (const Object& object = content->objects[index];
                !object.iid.empty() && (index >= known.size() || known[index].iid != object.iid))
                return true;
    }
    return false;
}

/// Returns an unused id in the form of a UUID. It depends on the copy's place, so that two people who copy the
/// same thing get different ids.
std::string takeNewIid(const IidHolder& copy, Vec2 at, std::unordered_set<std::string>& taken) {
    Hasher hash;
    hash.text(copy.iid).text(copy.level.text()).text(copy.object.text()).number(at.x).number(at.y);
    for (;;) {
        std::string iid = hexText(hash.word(1).value(), 16);
        iid += hexText(hash.word(2).value(), 16);
        for (const std::size_t dash : {8U, 13U, 18U, 23U})
            iid.insert(dash, 1, '-');
        if (taken.insert(iid).second)
            return iid;
    }
}

} // namespace

void separateIids(const Project& before, Project& after) {
    if (after.levels.sharesWith(before.levels) || std::ranges::none_of(after.levels, [&](const Level& level) {
            return mayHaveNewIids(before.levels.find(level.id), level);
        }))
        return;
    const std::vector<IidHolder> earlier = iidHoldersOf(before);
    const std::set<IidHolder> established(earlier.begin(), earlier.end());
    const std::vector<IidHolder> holders = iidHoldersOf(after);
    std::unordered_set<std::string> taken;
    for (const IidHolder& holder : holders)
        if (established.contains(holder))
            taken.insert(holder.iid);
    std::set<IidHolder> copies;
    for (const IidHolder& holder : holders)
        if (!established.contains(holder) && !taken.insert(holder.iid).second)
            copies.insert(holder);
    std::set<LevelId> levels;
    for (const IidHolder& copy : copies)
        levels.insert(copy.level);
    for (const LevelId& id : levels) {
        Level& level = *after.levels.edit(id);
        if (copies.contains({level.iid, id}))
            level.iid = takeNewIid({level.iid, id}, level.worldAt.value_or(Vec2()), taken);
        editObjects(
            level,
            [&](const Object& object) {
                return copies.contains({object.iid, id, object.id});
            },
            [&](Object& object) {
                object.iid = takeNewIid({object.iid, id, object.id}, object.at, taken);
            });
    }
}

} // namespace diorama
