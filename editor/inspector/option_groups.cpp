#include "editor/inspector/option_groups.h"

#include "editor/inspector/cards.h"
#include "editor/widgets/sentence_button.h"
#include "editor/widgets/theme.h"

#include <QCheckBox>
#include <QLayout>

namespace diorama {

namespace {

/// `summary` lists the options that are on.
void addOptionGroup(Form& form, const QString& title, const std::function<QStringList()>& summary,
                    const std::function<void(Form&)>& fill) {
    auto* card = new Form(form.workspace());
    card->setObjectName("card");
    card->layout()->setContentsMargins(6, 3, 6, 3);
    const auto isOpen = std::make_shared<bool>(false);
    auto* button = new SentenceButton([card, isOpen] {
        *isOpen = !*isOpen;
        card->refresh();
        scrollToSoon(*card);
    });
    button->setAccessibleName(Form::tr("%1 options").arg(title));
    card->addFullWidth(button);
    card->onRefresh([button, title, summary, isOpen] {
        const QString text = *isOpen ? QString() : summary().join(", ");
        button->showIcon(*isOpen ? "unfolded" : "folded", theme().mutedText);
        button->showTexts(title, text.left(1).toUpper() + text.mid(1), {});
    });
    card->addSection([isOpen] { return QStringList(*isOpen ? "open" : "folded"); },
                     [isOpen, fill](Form& body) {
                         if (!*isOpen)
                             return;
                         body.layout()->setContentsMargins(0, 0, 0, 3);
                         fill(body);
                     });
    form.addFullWidth(card);
    form.onRefresh([card] { card->refresh(); });
}

/// Adds a check box for an option that is off while its number has the default value of its type. The number is
/// shown while the option is on. `switchOn` gives the option values that work.
template <class Owner, class Value>
void addSwitchedOption(Form& form, const Lens<Owner>& owner, Value Owner::*member, const QString& label,
                       const std::type_identity_t<std::function<void(Owner&)>>& switchOn) {
    Document& document = form.workspace().document();
    const FieldInfo info = fieldOf(member).info;
    const Lens<Value> value = memberOf(owner, member);
    auto* box = new QCheckBox;
    box->setAccessibleName(Form::tr("Use %1").arg(label.toLower()));
    QWidget* number = makeEditor(form, info, value);
    QSizePolicy policy = number->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    number->setSizePolicy(policy);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(box, &QCheckBox::clicked, box, [&document, owner, member, label, switchOn](bool on) {
        changeThrough(document, Form::tr("Change %1").arg(label.toLower()), owner, [&](Owner& edited) {
            if (!on)
                edited.*member = Value();
            else if (edited.*member == Value())
                switchOn(edited);
        });
    });
    form.onRefresh([box, number, value] {
        box->setChecked(std::ranges::count(value.read(), Value()) == 0);
        number->setVisible(box->isChecked());
    });
    form.addRow(label, translated(info.help), sideBySide({box, number}));
}

/// Rounds a speed to quarters of a pixel, with which the solver's search stays exact.
double roundedOptionSpeed(double speed) {
    return std::clamp(std::round(speed * 4) / 4, 0.25, 1e6);
}

QStringList describeMoves(const Platformer& player) {
    QStringList moves;
    for (const auto& [isOn, name] : {std::pair(player.climbSpeed > 0, Form::tr("ladders")),
                                     {player.dropsThrough, Form::tr("drop through")},
                                     {player.wallSlideSpeed.has_value(), Form::tr("wall slide")},
                                     {player.wallJumpSpeed > 0, Form::tr("wall jump")},
                                     {canDash(player), Form::tr("dash")},
                                     {player.cornerCorrection > 0, Form::tr("corner correction")}})
        if (isOn)
            moves << name;
    return moves;
}

QStringList describeHealth(const Health& health, double damage) {
    QStringList parts;
    if (hasHealthPoints(health))
        parts << Form::tr("%1 health").arg(health.points);
    if (damage > 0)
        parts << Form::tr("deals %1 damage").arg(damage);
    return parts;
}

/// `standard` holds the values that health gets when it is switched on.
void addHealthRows(Form& form, const Lens<Health>& health, const Health& standard) {
    addSwitchedOption(form, health, &Health::points, Form::tr("Health"), [standard](Health& edited) {
        edited.points = standard.points;
        edited.safeTime = edited.safeTime > 0 ? edited.safeTime : standard.safeTime;
    });
    addFields(form, health, {fieldOf(&Health::points).info.key});
}

} // namespace

const FieldKeys& groupedFieldKeys() {
    static const FieldKeys keys{"climb_speed", "drop_through",  "wall_slide",        "wall_jump", "dash_speed",
                                "dash_time",   "dash_cooldown", "corner_correction", "health",    "damage",
                                "projectile",  "lifetime",      "hurt_by_hazards",   "picture"};
    return keys;
}

void addMovesGroup(Form& form, const Lens<Platformer>& player) {
    const auto summary = [player] {
        const std::vector<Platformer> all = player.read();
        return all.size() == 1 ? describeMoves(all[0]) : QStringList();
    };
    addOptionGroup(form, Form::tr("Moves"), summary, [player](Form& body) {
        addSwitchedOption(body, player, &Platformer::climbSpeed, Form::tr("Ladders"),
                          [](Platformer& edited) { edited.climbSpeed = roundedOptionSpeed(edited.runSpeed / 3); });
        addField(body, player, fieldOf(&Platformer::dropsThrough));
        addSwitchedOption(
            body, player, &Platformer::wallSlideSpeed, Form::tr("Wall slide"),
            [](Platformer& edited) { edited.wallSlideSpeed = roundedOptionSpeed(edited.jumpSpeed / 10); });
        addSwitchedOption(body, player, &Platformer::wallJumpSpeed, Form::tr("Wall jump"),
                          [](Platformer& edited) { edited.wallJumpSpeed = roundedOptionSpeed(edited.runSpeed); });
        addSwitchedOption(body, player, &Platformer::dashSpeed, Form::tr("Dash"), [](Platformer& edited) {
            edited.dashSpeed = roundedOptionSpeed(edited.runSpeed * 2.5);
        });
        addField(body, player, fieldOf(&Platformer::dashTime));
        addField(body, player, fieldOf(&Platformer::dashCooldown));
        addSwitchedOption(
            body, player, &Platformer::cornerCorrection, Form::tr("Corner correction"), [](Platformer& edited) {
                edited.cornerCorrection = static_cast<int>(std::clamp(edited.size.x / 4, 1.0, 256.0));
            });
    });
}

void addPlayerHealthGroup(Form& form, const Lens<Health>& health) {
    const auto summary = [health] {
        const std::optional<Health> shown = health.common();
        return !shown                    ? QStringList()
               : hasHealthPoints(*shown) ? describeHealth(*shown, 0)
                                         : QStringList(Form::tr("dies of any hit"));
    };
    addOptionGroup(form, Form::tr("Health"), summary, [health](Form& body) {
        addHealthRows(body, health, {.points = 3, .safeTime = ticksPerSecond});
    });
}

void addHealthGroup(Form& form, const Lens<AgentType>& type) {
    const auto summary = [type] {
        const AgentType shown = type.common().value_or(AgentType());
        return (isShot(shown) ? QStringList(Form::tr("projectile")) : QStringList()) +
               describeHealth(shown.health, shown.damage);
    };
    addOptionGroup(form, Form::tr("Health and damage"), summary, [type](Form& body) {
        // A projectile that deals no damage would seem broken.
        const Lens<AgentType> armed = followedBy<AgentType>(type, [](AgentType& edited) {
            if (isShot(edited) && edited.damage == 0)
                edited.damage = 1;
        });
        addField(body, armed, fieldOf(&AgentType::isProjectile));
        addField(body, type, fieldOf(&AgentType::lifetime));
        addSwitchedOption(body, type, &AgentType::damage, Form::tr("Damage"),
                          [](AgentType& edited) { edited.damage = 1; });
        addHealthRows(body, memberOf(type, &AgentType::health), {.points = 3});
        addField(body, type, fieldOf(&AgentType::isHurtByHazards));
    });
}

void addHealthGroup(Form& form, const Lens<EntityType>& type) {
    const auto summary = [type] {
        const EntityType shown = type.common().value_or(EntityType());
        return describeHealth(shown.health, shown.damage);
    };
    addOptionGroup(form, Form::tr("Health and damage"), summary, [type](Form& body) {
        addSwitchedOption(body, type, &EntityType::damage, Form::tr("Damage"),
                          [](EntityType& edited) { edited.damage = 1; });
        addHealthRows(body, memberOf(type, &EntityType::health), {.points = 3});
    });
}

} // namespace diorama
