#include "model/project/rigs/usual_clips.h"

#include "model/core/text.h"

#include <map>

namespace diorama {

namespace {

constexpr auto usualNames =
    std::to_array<std::pair<std::string_view, Activity>>({{"idle", Activity::Idle},
                                                          {"stand", Activity::Idle},
                                                          {"standing", Activity::Idle},
                                                          {"run", Activity::Run},
                                                          {"running", Activity::Run},
                                                          {"walk", Activity::Run},
                                                          {"walking", Activity::Run},
                                                          {"move", Activity::Run},
                                                          {"jump", Activity::Jump},
                                                          {"jumping", Activity::Jump},
                                                          {"fall", Activity::Fall},
                                                          {"falling", Activity::Fall},
                                                          {"land", Activity::Land},
                                                          {"landing", Activity::Land},
                                                          {"climb", Activity::Climb},
                                                          {"climbing", Activity::Climb},
                                                          {"ladder", Activity::Climb},
                                                          {"dash", Activity::Dash},
                                                          {"wallslide", Activity::WallSlide},
                                                          {"wall", Activity::WallSlide},
                                                          {"hurt", Activity::Hurt},
                                                          {"damage", Activity::Hurt},
                                                          {"hit", Activity::Hurt},
                                                          {"die", Activity::Die},
                                                          {"death", Activity::Die},
                                                          {"dead", Activity::Die},
                                                          {"dying", Activity::Die}});

constexpr auto directionNames =
    std::to_array<std::pair<std::string_view, Compass>>({{"right", Compass::Right},
                                                         {"east", Compass::Right},
                                                         {"e", Compass::Right},
                                                         {"left", Compass::Left},
                                                         {"west", Compass::Left},
                                                         {"w", Compass::Left},
                                                         {"up", Compass::Up},
                                                         {"north", Compass::Up},
                                                         {"n", Compass::Up},
                                                         {"back", Compass::Up},
                                                         {"down", Compass::Down},
                                                         {"south", Compass::Down},
                                                         {"s", Compass::Down},
                                                         {"front", Compass::Down},
                                                         {"upright", Compass::UpRight},
                                                         {"northeast", Compass::UpRight},
                                                         {"ne", Compass::UpRight},
                                                         {"upleft", Compass::UpLeft},
                                                         {"northwest", Compass::UpLeft},
                                                         {"nw", Compass::UpLeft},
                                                         {"downright", Compass::DownRight},
                                                         {"southeast", Compass::DownRight},
                                                         {"se", Compass::DownRight},
                                                         {"downleft", Compass::DownLeft},
                                                         {"southwest", Compass::DownLeft},
                                                         {"sw", Compass::DownLeft}});

/// Splits a name such as "Hero_walkUp2" into lower-case words. Digits only separate words.
std::vector<std::string> wordsOfClipName(std::string_view name) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::vector<std::string> words;
    char before = ' ';
    for (const char letter : name) {
        if (isUpper(letter) || isLower(letter)) {
            if (isLower(before) ? isUpper(letter) : !isUpper(before))
                words.emplace_back();
            words.back() += lowerCase(std::string(1, letter));
        }
        before = letter;
    }
    return words;
}

/// If the last one or two words are a name in the table, removes them and returns the name's index.
template <class Table>
std::optional<std::size_t> takeLastName(std::vector<std::string>& words, const Table& table) {
    for (std::size_t count = std::min<std::size_t>(words.size(), 2); count > 0; --count) {
        const std::string name = (count == 2 ? words[words.size() - 2] : "") + words.back();
        for (std::size_t index = 0; index < table.size(); ++index)
            if (table[index].first == name) {
                words.resize(words.size() - count);
                return index;
            }
    }
    return std::nullopt;
}

using StatesByActivity = std::map<Activity, RigState>;

StatesByActivity statesFromNames(const Rig& rig) {
    std::map<std::pair<Activity, std::optional<Compass>>, std::pair<std::size_t, ClipId>> best;
    for (const Clip& clip : rig.clips)
        if (const std::optional<UsualClip> usual = usualClipNamed(clip.id.text())) {
            const auto [entry, isNew] =
                best.try_emplace({usual->activity, usual->direction}, usual->rank, clip.id);
            if (!isNew && usual->rank < entry->second.first)
                entry->second = {usual->rank, clip.id};
        }
    StatesByActivity states;
    for (const auto& [use, found] : best) {
        if (use.second)
            states[use.first].directions.append({*use.second, found.second});
        else
            states[use.first].clip = found.second;
    }
    return states;
}

StatesByActivity usualStatesOf(const Rig& rig, const RigSettings& settings) {
    StatesByActivity states = settings.isAutomatic ? statesFromNames(rig) : StatesByActivity();
    const std::map<Activity, ClipId> slots{{Activity::Idle, settings.idle},
                                           {Activity::Run, settings.run},
                                           {Activity::Jump, settings.jump},
                                           {Activity::Fall, settings.fall}};
    if (std::ranges::any_of(slots, [](const auto& slot) { return !slot.second.empty(); })) {
        for (const auto& [activity, clip] : slots) {
            states.erase(activity);
            if (rig.clips.find(clip))
                states[activity].clip = clip;
        }
    } else if (settings.isAutomatic && rig.isSprite && states.empty() && !rig.clips.empty()) {
        // A sprite such as a coin or a torch has one clip, which can have any name.
        states[Activity::Idle].clip = rig.clips[0].id;
    }
    states.try_emplace(Activity::Idle);
    return states;
}

} // namespace

std::optional<UsualClip> usualClipNamed(std::string_view name) {
    std::vector<std::string> words = wordsOfClipName(name);
    if (!words.empty() && words.back() == "side")
        words.pop_back();
    const std::optional<std::size_t> direction = takeLastName(words, directionNames);
    const std::optional<std::size_t> found = takeLastName(words, usualNames);
    if (!found)
        return std::nullopt;
    // A name with other words in front, such as "crouch_idle", gives way to a plain name.
    UsualClip usual{.activity = usualNames[*found].second, .rank = *found + words.size() * usualNames.size()};
    if (direction)
        usual.direction = directionNames[*direction].second;
    // The two halves of a jump are often called "jump_up" and "jump_down".
    if (usual.activity == Activity::Jump && (usual.direction == Compass::Up || usual.direction == Compass::Down))
        return UsualClip{usual.direction == Compass::Up ? Activity::Jump : Activity::Fall, std::nullopt,
                         usual.rank + usualNames.size()};
    return usual;
}

StateMachine usualStateMachine(const Rig& rig, const RigSettings& settings) {
    const auto idOf = [](Activity activity) { return RigStateId(std::string(choiceOf(activity).key)); };
    StatesByActivity states = usualStatesOf(rig, settings);
    StateMachine machine;
    for (auto& [activity, state] : states) {
        state.id = idOf(activity);
        state.playsToEnd = activity == Activity::Land || activity == Activity::Hurt;
        machine.states.append(state);
    }
    const auto connect = [&](std::optional<Activity> from, Activity to, std::optional<Activity> when) {
        if (!states.contains(to) || (from && !states.contains(*from)))
            return;
        const std::string name = (from ? idOf(*from).text() + "-to-" : "to-") + idOf(when.value_or(to)).text();
        machine.transitions.append({TransitionId(name), from ? idOf(*from) : RigStateId(), idOf(to), when});
    };
    for (const Activity activity :
         {Activity::Die, Activity::Hurt, Activity::Dash, Activity::Climb, Activity::WallSlide, Activity::Jump,
          Activity::Fall, Activity::Run, Activity::Land})
        connect({}, activity, activity);
    if (!states.contains(Activity::Fall))
        connect({}, Activity::Jump, Activity::Fall);
    connect({}, Activity::Idle, {});
    // A landing must not keep the player from being seen to move.
    for (const Activity activity : {Activity::Jump, Activity::Run, Activity::Dash})
        connect(Activity::Land, activity, activity);
    return machine;
}

StateMachine stateMachineOf(const Rig& rig, const RigSettings& settings) {
    return settings.isAutomatic && !rig.states.empty() ? StateMachine{rig.states, rig.transitions}
                                                       : usualStateMachine(rig, settings);
}

const Clip* idleClipOf(const Rig& rig, const RigSettings& settings) {
    const bool hasOwnStates = settings.isAutomatic && !rig.states.empty();
    if (!hasOwnStates && !settings.idle.empty())
        return rig.clips.find(settings.idle);
    const RigState state = hasOwnStates ? rig.states[0] : usualStatesOf(rig, settings).at(Activity::Idle);
    return rig.clips.find(state.clip.empty() && !state.directions.empty() ? state.directions[0].clip : state.clip);
}

} // namespace diorama
