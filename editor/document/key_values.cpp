#include "editor/document/key_values.h"

#include "model/core/text.h"

#include <QCoreApplication>

namespace diorama {

double restNumber(const Armature& armature, const Channel& channel) {
    const std::optional<std::size_t> owner = armature.indexOf(channel.owner);
    return owner ? numberOf(armature.rest().value(*owner, channel.property)) : 0;
}

FieldInfo keyValueInfo(AnimatedProperty property) {
    using Property = AnimatedProperty;
    FieldInfo info{{}, "Key value", {}};
    if (isAmong(property, std::array{Property::Angle, Property::Shear, Property::BoxAngle}))
        info.unit = Unit::Degrees;
    if (isAmong(property, std::array{Property::X, Property::Y, Property::TargetX, Property::TargetY,
                                     Property::BoxX, Property::BoxY, Property::BoxWidth, Property::BoxHeight}))
        info.unit = Unit::Pixels;
    if (isAmong(property, std::array{Property::Mix, Property::BoxWidth, Property::BoxHeight}))
        info.min = 0;
    if (property == Property::Mix)
        info.max = 1;
    return info;
}

double storedNumber(const Armature& armature, const Channel& channel, double shown) {
    const FieldInfo info = keyValueInfo(channel.property);
    const double change = std::clamp(shown, info.min, info.max) - restNumber(armature, channel);
    return std::clamp(roundedTo(change, channel.property == AnimatedProperty::Order ? 0 : 4) + 0.0,
                      -limits::coordinate, limits::coordinate);
}

QString keyValueText(AnimatedProperty property, double shown) {
    const QString number = QString::fromStdString(numberText(roundedTo(shown, 4) + 0.0));
    const Unit unit = keyValueInfo(property).unit;
    return unit == Unit::Degrees  ? QCoreApplication::translate("KeyValues", "%1°").arg(number)
           : unit == Unit::Pixels ? QCoreApplication::translate("KeyValues", "%1 px").arg(number)
                                  : number;
}

} // namespace diorama
