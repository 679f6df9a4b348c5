#include "model/exchange/dragonbones/export_warnings.h"

#include "model/core/overloaded.h"

namespace diorama {

std::string titledName(const Channel& channel) {
    return std::visit(Overloaded{[](std::monostate) { return std::string("the events"); },
                                 []<class Kind>(const Id<Kind>& id) { return titledName(id); }},
                      channel.owner);
}

std::string shortListOf(const std::vector<std::string>& names) {
    constexpr std::size_t maxListed = 6;
    const std::size_t listed = names.size() > maxListed ? maxListed - 1 : names.size();
    std::string text;
    for (std::size_t index = 0; index < listed; ++index)
        text.append(index == 0 ? "" : index + 1 == names.size() ? " and " : ", ").append(names[index]);
    return listed < names.size() ? text + " and " + std::to_string(names.size() - listed) + " more" : text;
}

std::string inClipOf(const Rig& rig, const Clip& clip) {
    return "in " + titledName(clip.id) + " of " + titledName(rig.id) + ", ";
}

} // namespace diorama
