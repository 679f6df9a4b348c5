#include "model/io/inputs.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/choice_text.h"

namespace diorama {
namespace {

ParseError tooManyTicks(int line) {
    return {line, "the inputs are longer than the limit of " + std::to_string(limits::ticks) + " ticks"};
}

} // namespace

Inputs parseInputLines(std::string_view text, int firstLine) {
    Inputs inputs;
    for (int number = firstLine; !text.empty(); ++number) {
        std::string_view line = takeLine(text);
        line = line.substr(0, line.find('#'));
        const std::string_view first = takeWord(line);
        if (first.empty())
            continue;
        const std::optional<std::uint64_t> count = parseNumber<std::uint64_t>(first);
        if (!count)
            throw ParseError(number,
                             inQuotes(first) + " is not a number of ticks; write a line like `30 right jump`");
        if (*count > limits::ticks - inputs.size())
            throw tooManyTicks(number);
        Input input;
        for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
            const std::optional<Button> button = parseChoice<Button>(word);
            if (!button)
                throw ParseError(number, inQuotes(word) + " is not a button; use " + choicesText<Button>());
            input = input.with(*button);
        }
        inputs.insert(inputs.end(), *count, input);
    }
    return inputs;
}

Inputs parseInputBytes(std::string_view bytes) {
    if (bytes.size() > limits::ticks)
        throw tooManyTicks(0);
    Inputs inputs;
    for (const char byte : bytes)
        inputs.push_back({static_cast<std::uint8_t>(byte)});
    return inputs;
}

std::string inputLines(const Inputs& inputs) {
    std::string text;
    for (auto start = inputs.begin(); start != inputs.end();) {
        const auto end = std::find_if(start, inputs.end(), [&](Input input) { return input != *start; });
        text += std::to_string(end - start);
        for (const Choice<Button>& button : Choices<Button>::all)
            if (start->has(button.value))
                text.append(" ").append(button.key);
        text += '\n';
        start = end;
    }
    return text;
}

} // namespace diorama
