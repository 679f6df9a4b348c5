#include "editor/document/rule_text.h"

#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {

namespace {

QString describePicture(const Picture& picture) {
    if (showsTiles(picture))
        return QCoreApplication::translate("RuleText", "tile %1").arg(picture.tile);
    return showsRig(picture) ? toQt(picture.rig) : toQt(picture.image.text).section('/', -1);
}

/// Returns a name, or a question mark if the user has not chosen one yet.
template <class Kind>
QString nameOrQuestionMark(const Id<Kind>& id) {
    return id.empty() ? QString("?") : toQt(id);
}

class ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    explicit ActionWords(const RuleAction& action) : action_(action) {}

    QString sentence() const {
        switch (action_.kind) {
        case ActionKind::Set:
            return tr("Set %1 to %2").arg(setName(), action_.to.empty() ? QString("?") : value(&RuleAction::to));
        case ActionKind::Signal:
            return (hasTarget() ? tr("Send “%1” to %2").arg(nameOrQuestionMark(action_.signal), target())
                                : tr("Send “%1”").arg(nameOrQuestionMark(action_.signal)));
        case ActionKind::Wait:
            return tr("Wait %1 ticks").arg(value(&RuleAction::ticks));
        case ActionKind::Spawn:
            return hasSource() ? tr("Spawn %1 at %2").arg(nameOrQuestionMark(action_.type), source())
                               : tr("Spawn %1").arg(nameOrQuestionMark(action_.type));
        case ActionKind::Shoot:
            return hasSource() ? tr("Shoot %1 from %2 %3").arg(nameOrQuestionMark(action_.type), source(), aim())
                               : tr("Shoot %1 %2").arg(nameOrQuestionMark(action_.type), aim());
        case ActionKind::Remove:
            return tr("Remove %1").arg(target());
        case ActionKind::Hurt:
            return tr("Hurt %1 by %2").arg(target(), value(&RuleAction::amount));
        case ActionKind::Heal:
            return tr("Heal %1 by %2").arg(target(), value(&RuleAction::amount));
        case ActionKind::Push:
            return tr("Push %1 %2").arg(target(), aim());
        case ActionKind::Move:
            return tr("Move %1 by %2 px %3").arg(target(), value(&RuleAction::amount), aim());
        case ActionKind::Bounce:
            return tr("Bounce %1 at speed %2").arg(target(), value(&RuleAction::speed));
        case ActionKind::Teleport:
            return tr("Teleport %1 to %2").arg(target(), place());
        case ActionKind::SetSolid:
            return switched(tr("Make %1 solid"), tr("Make %1 not solid"), tr("Make %1 solid if %2"));
        case ActionKind::SetVisible:
            return switched(tr("Show %1"), tr("Hide %1"), tr("Show %1 if %2"));
        case ActionKind::SetActive:
            return switched(tr("Activate %1"), tr("Deactivate %1"), tr("Make %1 active if %2"));
        case ActionKind::SetPlatform:
            return switched(tr("Start moving %1"), tr("Stop moving %1"), tr("Keep %1 moving if %2"));
        case ActionKind::SetBehavior:
            return QString("%1: %2").arg(
                translated(choiceOf(action_.behavior).label),
                switched(tr("switch on for %1"), tr("switch off for %1"), tr("switch on for %1 if %2")));
        case ActionKind::SetPicture:
            return action_.picture ? tr("Show %1 as %2").arg(target(), describePicture(*action_.picture))
                                   : tr("Restore the picture of %1").arg(target());
        case ActionKind::PlayClip:
            return targetsOwner() ? tr("Play “%1”").arg(nameOrQuestionMark(action_.clip))
                                  : tr("Play “%1” on %2").arg(nameOrQuestionMark(action_.clip), target());
        case ActionKind::SetTile:
            return action_.tile.empty()
                       ? tr("Erase %1").arg(cell())
                       : tr("Change %1 to tile %2").arg(cell(), QString::number(action_.tile.tile()));
        case ActionKind::AddScore:
            return tr("Add %1 to the score").arg(value(&RuleAction::amount));
        case ActionKind::Message:
            return tr("Show “%1”").arg(toQt(action_.text).simplified());
        case ActionKind::Shake:
            return tr("Shake the camera");
        case ActionKind::GoToLevel:
            return action_.arrival.empty()
                       ? tr("Go to level %1").arg(nameOrQuestionMark(action_.level))
                       : tr("Go to %1 in level %2").arg(toQt(action_.arrival), nameOrQuestionMark(action_.level));
        case ActionKind::Win:
            return tr("Win");
        case ActionKind::Lose:
            return tr("Lose");
        }
        return {};
    }

private:
    /// `%1` in `ofType` is replaced by a type's name.
    static QString words(const RuleTarget& target, const QString& ofType) {
        if (!target.object.empty())
            return toQt(target.object);
        if (!target.link.empty())
            return tr("its %1").arg(toQt(target.link));
        if (!target.all.empty())
            return ofType.arg(toQt(target.all));
        return target.who == Who::Other    ? tr("the other")
               : target.who == Who::Player ? tr("the player")
                                           : tr("self");
    }

    bool hasTarget() const { return action_.target().count() > 0; }
    bool targetsOwner() const { return !hasTarget() || action_.who == Who::Self; }
    QString target() const { return words(action_.target(), tr("every %1")); }

    bool hasSource() const { return hasTarget() || !action_.point.empty(); }

    /// Returns where something that is spawned or shot appears.
    QString source() const {
        if (action_.point.empty())
            return target();
        return targetsOwner() ? tr("“%1”").arg(toQt(action_.point))
                              : tr("“%1” of %2").arg(toQt(action_.point), target());
    }

    QString place() const {
        if (action_.place.count() > 0)
            return words(action_.place, tr("the nearest %1"));
        if (hasAim(action_) && action_.aim == Aim::Toward)
            return tr("the player");
        return targetsOwner() ? tr("the other") : tr("self");
    }

    QString value(Expression RuleAction::*member) const {
        const Expression& expression = action_.*member;
        return expression.empty() ? defaultOfExpression(action_.kind, member) : toQt(expression.text).simplified();
    }

    QString setName() const {
        if (action_.field.empty())
            return nameOrQuestionMark(action_.variable);
        return tr("%1 of %2").arg(toQt(action_.field), target());
    }

    QString aim() const {
        const QString angle = value(&RuleAction::angle);
        if (action_.aim == Aim::Fixed)
            return tr("at %1°").arg(angle);
        const QString base = action_.aim == Aim::Facing   ? tr("ahead")
                             : action_.aim == Aim::Point  ? tr("as the point faces")
                             : action_.aim == Aim::Toward ? tr("towards %1").arg(place())
                                                          : tr("away from %1").arg(place());
        return angle == "0" ? base : tr("%1, turned by %2°").arg(base, angle);
    }

    QString switched(const QString& on, const QString& off, const QString& conditional) const {
        const QString to = value(&RuleAction::to);
        if (to == "true" || to == "1")
            return on.arg(target());
        return to == "false" || to == "0" ? off.arg(target()) : conditional.arg(target(), to);
    }

    QString cell() const {
        return action_.layer.empty() ? tr("this cell")
                                     : tr("cell %1, %2 of %3")
                                           .arg(QString::number(action_.cell.x), QString::number(action_.cell.y),
                                                toQt(action_.layer));
    }

    const RuleAction& action_;
};

struct EventWords {
    Q_DECLARE_TR_FUNCTIONS(EventWords)

public:
    static QString sentence(const Rule& rule) {
        const QString other = rule.by.empty() ? tr("the player") : toQt(rule.by);
        const QString button = translated(choiceOf(rule.button).label);
        switch (rule.when) {
        case When::Start:
            return tr("When it starts");
        case When::Enter:
            return tr("When the level is entered");
        case When::Touched:
            return (rule.repeats ? tr("While touched by %1") : tr("When touched by %1")).arg(other);
        case When::Left:
            return tr("When no longer touched by %1").arg(other);
        case When::LandedOn:
            return (rule.repeats ? tr("While stood on by %1") : tr("When landed on by %1")).arg(other);
        case When::Action:
            return tr("When Action is pressed nearby");
        case When::Button:
            return (rule.repeats ? tr("While %1 is held") : tr("When %1 is pressed")).arg(button);
        case When::Every:
            return rule.ticks == 1 ? tr("Every tick") : tr("Every %1 ticks").arg(rule.ticks);
        case When::Signal:
            return tr("When “%1” arrives").arg(nameOrQuestionMark(rule.signal));
        case When::Hurt:
            return rule.by.empty() ? tr("When hurt") : tr("When hurt (%1)").arg(other);
        case When::Died:
            return rule.by.empty() ? tr("On death") : tr("On death (%1)").arg(other);
        case When::Sees:
            return rule.repeats ? tr("While it sees its target") : tr("When it sees its target");
        case When::Loses:
            return tr("When it loses its target");
        case When::HitsWall:
            return tr("When it hits a wall");
        case When::ClipEvent:
            return rule.event.empty() ? tr("When a clip passes an event")
                                      : tr("When a clip passes “%1”").arg(toQt(rule.event));
        case When::ClipEnded:
            return rule.clip.empty() ? tr("When a clip ends") : tr("When “%1” ends").arg(toQt(rule.clip));
        case When::WaveCleared:
            return rule.wave == 0 ? tr("When a wave is cleared") : tr("When wave %1 is cleared").arg(rule.wave);
        }
        return {};
    }
};

} // namespace

QString ruleSummary(const Rule& rule) {
    QStringList parts{eventSummary(rule)};
    if (!rule.condition.empty())
        parts << conditionSummary(rule);
    for (const RuleAction& action : rule.actions)
        parts << actionSummary(action);
    return parts.join(" · ");
}

QString eventSummary(const Rule& rule) {
    return EventWords::sentence(rule);
}

QString conditionSummary(const Rule& rule) {
    return rule.condition.empty() ? QString()
                                  : EventWords::tr("if %1").arg(toQt(rule.condition.text).simplified());
}

QString actionSummary(const RuleAction& action) {
    return ActionWords(action).sentence();
}

QString defaultOfExpression(ActionKind kind, Expression RuleAction::*member) {
    using namespace action_defaults;
    if (member == &RuleAction::to)
        return kind == ActionKind::Set ? QString() : QString("true");
    if (member == &RuleAction::amount)
        return QString::number(kind == ActionKind::Shake ? shakePixels : amount);
    if (member == &RuleAction::speed)
        return kind == ActionKind::Shoot ? QString()
                                         : QString::number(kind == ActionKind::Push ? pushSpeed : bounceSpeed);
    if (member == &RuleAction::ticks)
        return QString::number(kind == ActionKind::Wait      ? waitTicks
                               : kind == ActionKind::Push    ? pushTicks
                               : kind == ActionKind::Message ? messageTicks
                                                             : shakeTicks);
    return "0";
}

} // namespace diorama
