#include "model/present/session/hud.h"

#include "model/present/session/hud_items.h"
#include "model/present/session/key_hints.h"
#include "model/present/session/text_layout.h"
#include "model/replay/rule_names.h"
#include "model/sim/rules/rule_actions.h"

#include <algorithm>
#include <set>

namespace diorama {

namespace {

/// Such as "Arrows move, X acts and Enter pauses."
std::string controlsSentence(Input buttons) {
    std::string sentence;
    for (const KeyHint& hint : keyHintsFor(buttons))
        sentence += (sentence.empty() ? "" : ", ") + hint.shortText();
    return sentence + (sentence.empty() ? "" : " and ") + keyNameOf(SessionCommand::Pause) + " pauses.";
}

std::string quitHint(SessionHost host) {
    return keyNameOf(SessionCommand::Quit) + (host == SessionHost::Editor ? " stops." : " quits.");
}

std::string pauseScreenHint(SessionHost host) {
    const std::string restart = keyNameOf(SessionCommand::Restart);
    // The editor uses these two keys differently.
    const std::string others =
        host == SessionHost::Editor
            ? "Hold " + restart + " to rewind. "
            : restart + " restarts. " + keyNameOf(SessionCommand::FullScreen) + " fills the screen. ";
    return keyNameOf(SessionCommand::Pause) + " resumes. " + others + quitHint(host);
}

/// Returns the message that rules show now, or an empty text.
std::string shownMessageOf(const World& world) {
    const ScreenEffects& effects = *world.state().screenEffects;
    return world.tick() < effects.messageEnd ? effects.message : std::string();
}

/// Such as "Score 3 in 12.35 s". A custom HUD that has no score keeps the score out of these words too.
std::string resultText(const GameSession& session, const std::string& joiningWord) {
    const bool showsScore = !session.settings().hasOwnHud ||
                            std::ranges::count(session.hudSettings().items, HudKind::Score, &HudItem::kind) > 0;
    const std::string time = hudTime(session.world().tick());
    return showsScore ? "Score " + std::to_string(session.world().score()) + joiningWord + time : "Time " + time;
}

void addEndScreen(HudBuilder& hud, const GameSession& session) {
    const World& world = session.world();
    const std::string hint =
        keyNameOf(SessionCommand::Pause) + " or Start plays again. " + quitHint(session.host());
    if (world.fault())
        return hud.addScreen("The game has stopped", faultyRuleText(world) + " starts rules without end.", hint);
    hud.addScreen(world.finished() ? "You made it!" : "Game over", resultText(session, " in "), hint);
    hud.addMessage(shownMessageOf(world), 4 * hud.unit());
}

void addKeyHints(HudBuilder& hud, const GameSession& session, double bottomInset) {
    const std::string sentence = controlsSentence(session.usedButtons());
    const double room = hud.size().x / hud.unit() - 2 * HudBuilder::margin;
    hud.addText(sentence, 91 - 100 * bottomInset / hud.size().y, std::min(3.8, room / estimatedWidthOf(sentence)),
                TextAlign::Centre);
}

void addPlayHud(HudBuilder& hud, const GameSession& session) {
    constexpr int hintTicks = 4 * ticksPerSecond;
    const World& world = session.world();
    const bool isStandard = !session.settings().hasOwnHud;
    if (isStandard) {
        hud.addText("Score " + std::to_string(world.score()), 2, 4.5, TextAlign::Left);
        hud.addText(hudTime(world.tick()), 2, 4.5, TextAlign::Right);
    }
    const HudInsets insets =
        addHudItems(hud, session, {.top = isStandard ? 0.02 * hud.size().y + 6.5 * hud.unit() : 0});
    if (world.tick() < hintTicks && (isStandard || !session.hudSettings().items.empty()))
        addKeyHints(hud, session, insets.bottom);
    hud.addMessage(shownMessageOf(world), std::max(insets.top, 10 * hud.unit()));
}

/// Returns the rules' messages, both as they are written and with the fields of each possible owner filled in.
std::set<std::string> possibleMessagesOf(const Project& project) {
    std::set<std::string> written;
    forEachRuleList(project, [&](const Place&, const Rules& rules) {
        for (const Rule& rule : rules)
            for (const RuleAction& action : rule.actions)
                if (action.kind == ActionKind::Message)
                    written.insert(action.text);
    });
    std::set<std::string> messages = written;
    const auto addForOwner = [&](const Object& owner) {
        for (const std::string& text : written)
            messages.insert(messageWithFields(project, text, owner));
    };
    for (const Level& level : project.levels)
        level.forEachObject(addForOwner);
    for (const EntityType& type : project.entityTypes) {
        Object spawned;
        spawned.entity = type.id;
        addForOwner(spawned);
    }
    return messages;
}

} // namespace

Graphics hudOf(const GameSession& session) {
    HudBuilder hud(session.settings().view);
    if (session.recording().isOver())
        addEndScreen(hud, session);
    else if (session.pauseState() == PauseState::PauseScreen)
        hud.addScreen("Paused", resultText(session, " after "), pauseScreenHint(session.host()));
    else
        addPlayHud(hud, session);
    return hud.take();
}

Graphics messageGraphicsOf(const World& world, Vec2i viewSize) {
    HudBuilder hud(viewSize);
    hud.addMessage(shownMessageOf(world), 10 * hud.unit());
    return hud.take();
}

std::vector<TextGraphic> designerTextsOf(const Project& project) {
    std::vector<TextGraphic> texts;
    const double labelSize = hudFontUnits * HudBuilder(project.game.view).unit();
    for (const HudItem& item : project.hud)
        texts.push_back(singleLineText(hudLabelOf(item), {}, labelSize, TextAlign::Left));
    for (const std::string& message : possibleMessagesOf(project)) {
        const MessageLayout layout = layOutMessage(message, project.game.view);
        for (const std::string& line : layout.lines)
            texts.push_back(singleLineText(line, {}, layout.fontSize, TextAlign::Centre));
    }
    return texts;
}

} // namespace diorama
