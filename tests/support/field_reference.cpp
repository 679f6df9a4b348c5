#include "tests/support/field_reference.h"

#include "model/io/choice_text.h"
#include "model/io/value_text.h"

#include <set>

namespace diorama {
namespace {

std::string_view unitName(Unit unit) {
    switch (unit) {
    case Unit::Pixels:
        return "pixels";
    case Unit::Tiles:
        return "tiles";
    case Unit::Degrees:
        return "degrees";
    case Unit::Ticks:
        return "ticks";
    case Unit::PixelsPerTick:
        return "pixels per tick";
    case Unit::PixelsPerTickSquared:
        return "pixels per tick²";
    case Unit::DegreesPerTick:
        return "degrees per tick";
    case Unit::None:
        break;
    }
    return "";
}

template <class Value>
std::string allowedValues(const FieldInfo& info) {
    if constexpr (HasChoices<Value>)
        return choicesText<Value>();
    if constexpr (isA<Value, std::variant>)
        return kindsText<Value>();
    std::string text(unitName(info.unit));
    if (info.min != FieldInfo().min)
        text += (text.empty() ? "" : ", ") + numberText(info.min) + " to " + numberText(info.max);
    return text;
}

template <class Value>
std::string defaultText(const FieldInfo& info, const Value& value) {
    if (info.presence == Presence::Required)
        return "required";
    if constexpr (!isA<Value, Id> && !std::is_same_v<Value, std::string> && !std::is_same_v<Value, Expression> &&
                  requires { valueText(value); })
        return '`' + valueText(value) + '`';
    return "";
}

class ReferenceWriter {
public:
    template <class Node>
    void describe() {
        if constexpr (HasSchema<Node>) {
            if (described_.insert(&Schema<Node>::fields).second)
                describeStruct<Node>();
        } else if constexpr (isA<Node, std::variant>) {
            forEachAlternative(std::type_identity<Node>(),
                               [this]<class Kind>(const Kind&) { this->describe<Kind>(); });
        } else if constexpr (isA<Node, SharedList> || isA<Node, std::optional>) {
            describe<typename Node::value_type>();
        }
    }

    const std::string& text() const { return text_; }

private:
    template <class Struct>
    void describeStruct() {
        text_.append("\n## ").append(Schema<Struct>::title);
        if constexpr (!Record<Struct>)
            text_.append(" (`type: ").append(Schema<Struct>::key).append("`)");
        text_ += Schema<Struct>::fields.size == 0
                     ? "\n\nThis type has no keys of its own.\n"
                     : "\n\n| key | default | values | meaning |\n|---|---|---|---|\n";
        [[maybe_unused]] const Struct defaults{};
        forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
            text_.append("| `")
                .append(field.info.key)
                .append("` | ")
                .append(defaultText(field.info, defaults.*field.member));
            text_.append(" | ")
                .append(allowedValues<Value>(field.info))
                .append(" | ")
                .append(field.info.help)
                .append(" |\n");
        });
        forEachField<Struct>([this]<class Value>(const Field<Struct, Value>&) { this->describe<Value>(); });
    }

    std::set<const void*> described_;
    std::string text_ = "# Every key\n\nThis page is generated from the field tables in `model/project`. [The "
                        "file format](format.md) explains how the parts fit together.\n";
};

} // namespace

std::string fieldReference() {
    ReferenceWriter writer;
    writer.describe<Project>();
    return writer.text();
}

} // namespace diorama
