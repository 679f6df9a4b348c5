#include "model/io/value_reader.h"

#include "model/core/error.h"
#include "model/core/overloaded.h"
#include "model/io/auto_text.h"
#include "model/io/choice_text.h"
#include "model/io/inputs.h"
#include "model/io/rows.h"

namespace diorama {

void ValueReader::reject(const std::string& expected) const {
    const std::string found = node_.isScalar() ? inQuotes(node_.text())
                              : node_.kind() == YamlTree::Kind::Map
                                  ? "a map"
                                  : "a list of " + std::to_string(node_.items().size());
    throw ParseError(node_.line(), '`' + std::string(info_.key) + "` must be " + expected + ", not " + found);
}

std::string_view ValueReader::text(const std::string& expected) const {
    if (!node_.isScalar())
        reject(expected);
    return node_.text();
}

std::string_view ValueReader::lines() const {
    const std::string expected = "a block of lines (`" + std::string(info_.key) + ": |`)";
    if (node_.isFolded())
        reject(expected);
    return text(expected);
}

std::vector<YamlNode> ValueReader::items() const {
    if (node_.kind() != YamlTree::Kind::List)
        reject("a list");
    return node_.items();
}

void ValueReader::read(bool& value) const {
    const std::string word = lowerCase(text("true or false"));
    value = word == "true" || word == "yes" || word == "on";
    if (!value && word != "false" && word != "no" && word != "off")
        reject("true or false");
}

void ValueReader::read(double& value) const {
    const std::string_view digits = text("a number");
    const std::optional<double> number = parseNumber<double>(digits);
    if (!number || !std::isfinite(*number))
        reject(digits.find(',') != std::string_view::npos ? "a number with a decimal point and no comma"
                                                          : "a finite number");
    if (*number < info_.min || *number > info_.max)
        reject("from " + numberText(info_.min) + " to " + numberText(info_.max));
    value = *number;
}

void ValueReader::read(int& value) const {
    double number = 0;
    read(number);
    if (number != std::trunc(number))
        reject("a whole number");
    value = static_cast<int>(number);
}

void ValueReader::read(std::string& value) const {
    value = text();
}

void ValueReader::read(Expression& value) const {
    if (node_.hasLocalTag())
        throw ParseError(node_.line(), '`' + std::string(info_.key) +
                                           "` starts with \"!\", which YAML takes for a tag; write `not` instead");
    value = {std::string(text("an expression, like keys > 0"))};
}

void ValueReader::read(Cell& value) const {
    value = parseCell(text("a cell, like 7 or ."), node_.line());
}

void ValueReader::read(Seed& value) const {
    const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(text("a number"));
    if (!number)
        reject("a whole number from 0 to 2^64 - 1");
    value = Seed{*number};
}

void ValueReader::read(StateHash& value) const {
    const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(text(), 16);
    if (!number)
        reject("16 hexadecimal digits");
    value = StateHash{*number};
}

void ValueReader::read(Color& value) const {
    const std::string expected = R"(a colour in quotes, like "#ff8000" or, with opacity, "#ff800080")";
    const std::string_view written = text(expected);
    if (!written.starts_with('#'))
        reject(expected);
    std::string digits(written.substr(1));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6)
        digits += "ff";
    const std::optional<std::uint32_t> bits = parseNumber<std::uint32_t>(digits, 16);
    if (digits.size() != 8 || digits.starts_with('+') || !bits)
        reject(expected);
    value = {*bits >> 8U, static_cast<std::uint8_t>(*bits & 0xffU)};
}

template <class Vector>
void ValueReader::readPair(Vector& value) const {
    const std::vector<YamlNode> pair = node_.items();
    if (node_.kind() != YamlTree::Kind::List || pair.size() != 2)
        reject(pair.size() > 2 ? "two numbers with decimal points and no decimal comma, like [1.5, 2]"
                               : "two numbers, like [32, 16]");
    ValueReader(pair[0], info_).read(value.x);
    ValueReader(pair[1], info_).read(value.y);
}

void ValueReader::read(Vec2& value) const {
    readPair(value);
}
void ValueReader::read(Vec2i& value) const {
    readPair(value);
}

void ValueReader::read(Key& value) const {
    const std::vector<YamlNode> parts = node_.items();
    if (node_.kind() != YamlTree::Kind::List || parts.size() < 2 || parts.size() > 3)
        reject("made of [tick, value] or [tick, value, easing]");
    ValueReader(parts[0], info_).read(value.tick);
    const ValueReader second(parts[1], info_);
    std::visit(Overloaded{[&](MeshOffsets& offsets) { second.readOffsets(offsets); },
                          [&](auto& held) { second.read(held); }},
               value.value);
    if (parts.size() == 2)
        return;
    const ValueReader third(parts[2], info_);
    if (parts[2].kind() == YamlTree::Kind::List) {
        value.easing = Easing::Curve;
        third.read(value.curve);
        return;
    }
    const std::optional<Easing> easing =
        parseChoice<Easing>(third.text("eased by a named easing or a list of four numbers"));
    if (!easing)
        third.reject("written with decimal points, and eased by " + choicesText<Easing>());
    value.easing = *easing;
}

void ValueReader::read(ClipEvent& value) const {
    if (node_.kind() != YamlTree::Kind::Map) {
        value.name = text("given an event's name, or a map like {name: hit, value: 2}");
        return;
    }
    for (const YamlEntry& entry : node_.entries()) {
        const ValueReader reader(entry.value, info_);
        if (entry.key.text() == "name")
            reader.read(value.name);
        else if (entry.key.text() == "value")
            reader.read(value.value);
        else if (entry.key.text() == "sound")
            reader.read(value.isSound);
        else
            throw ParseError(entry.key.line(), "an event can have a `name`, a `value` and `sound`, but not " +
                                                   inQuotes(entry.key.text()));
    }
}

void ValueReader::readOffsets(MeshOffsets& value) const {
    const std::vector<YamlNode> offsets = items();
    if (offsets.size() > limits::polygonPoints)
        reject("within the limit of " + std::to_string(limits::polygonPoints) + " points");
    for (const YamlNode& offset : offsets)
        ValueReader(offset, info_).read(value.emplace_back());
}

void ValueReader::read(Bezier& value) const {
    const std::vector<YamlNode> numbers = items();
    if (numbers.size() != 4)
        reject("eased by four numbers with decimal points, like [0.4, 0, 0.6, 1]");
    FieldInfo time = info_;
    time.min = 0;
    time.max = 1;
    ValueReader(numbers[0], time).read(value.first.x);
    ValueReader(numbers[1], info_).read(value.first.y);
    ValueReader(numbers[2], time).read(value.second.x);
    ValueReader(numbers[3], info_).read(value.second.y);
}

void ValueReader::read(Inputs& value) const {
    value = parseInputLines(lines(), node_.textLine());
}

void ValueReader::read(std::vector<ShortHash>& value) const {
    std::string_view rest = text("a block of hashes");
    for (int number = node_.textLine(); !rest.empty(); ++number) {
        std::string_view line = takeLine(rest);
        for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
            const std::optional<std::uint16_t> bits = parseNumber<std::uint16_t>(word, 16);
            if (!bits)
                throw ParseError(number, inQuotes(word) + " is not a hash of four hexadecimal digits");
            value.push_back(ShortHash{*bits});
        }
    }
}

void ValueReader::read(CellTests& value) const {
    value = parseCellTests(text(R"(a pattern in quotes, like ". 1 . / 1 1 1 / . 1 .")"), node_.line());
}

void ValueReader::read(CellBlock& value) const {
    value = parseCellBlock(text(R"(a tile, or a stamp in quotes, like "4 5 / 12 13")"), node_.line());
}

void ValueReader::read(DrawnTiles& value) const {
    value = parseDrawnTiles(lines(), node_.textLine());
}

void ValueReader::read(TerrainMarks& value) const {
    const std::vector<YamlNode> marks = items();
    if (marks.size() != value.spots.size())
        reject("nine numbers");
    FieldInfo range = info_;
    range.min = 0;
    range.max = limits::terrainsPerSet;
    for (std::size_t spot = 0; spot < marks.size(); ++spot) {
        int mark = 0;
        ValueReader(marks[spot], range).read(mark);
        value.spots.at(spot) = static_cast<TerrainNumber>(mark);
    }
}

} // namespace diorama
