#include "model/project/rules/expression.h"

#include "model/core/text.h"
#include "model/project/limits.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace diorama {
namespace {

using Operation = ExpressionStep::Operation;

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Every byte of a character outside ASCII counts as a letter, so that names can be in any language.
bool startsName(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

bool continuesName(char letter) {
    return startsName(letter) || isAsciiDigit(letter);
}

bool isKeyword(std::string_view word) {
    constexpr std::array<std::string_view, 5> anyCase{"and", "or", "not", "true", "false"};
    return std::ranges::count(anyCase, lowerCase(word)) > 0 || word == "self" || word == "other" ||
           word == "player";
}

struct ExpressionToken {
    enum class Kind { End, Number, Keyword, Name, Symbol };

    Kind kind = Kind::End;
    /// A keyword is in lower case, and a name has no backticks.
    std::string text{};
    std::size_t start = 0;
    std::size_t end = 0;
};

struct BinaryOperator {
    std::string_view text;
    Operation operation;
};

/// A recursive-descent parser. Its functions throw an `ExpressionError`.
class ExpressionParser {
public:
    explicit ExpressionParser(std::string_view text) : text_(text) {}

    ParsedExpression parse() && {
        if (text_.size() > limits::expressionLength)
            fail("it is longer than the limit of " + std::to_string(limits::expressionLength) + " characters");
        advance();
        if (token_.kind != ExpressionToken::Kind::End)
            parseOr();
        if (isAt(","))
            fail(R"(there is an unexpected ","; write numbers with a decimal point, like 1.5)");
        if (isAt(")"))
            fail("there is a \")\" without a \"(\"");
        if (token_.kind != ExpressionToken::Kind::End)
            failExpecting("an operator, such as + or `and`,");
        return std::move(parsed_);
    }

private:
    [[noreturn]] void fail(std::string cause) const { throw ExpressionError{std::move(cause), token_.start}; }

    [[noreturn]] void failExpecting(const std::string& expected) const {
        fail(expected + " is missing " +
             (token_.kind == ExpressionToken::Kind::End ? "at the end" : "before " + inQuotes(spelling())));
    }

    std::string_view spelling() const { return text_.substr(token_.start, token_.end - token_.start); }

    char letterAt(std::size_t index) const { return index < text_.size() ? text_[index] : '\0'; }

    void advance() {
        const std::size_t start = std::min(text_.find_first_not_of(" \t\r\n", token_.end), text_.size());
        token_ = {ExpressionToken::Kind::End, {}, start, start};
        const char first = letterAt(start);
        if (start == text_.size())
            return;
        if (isAsciiDigit(first) || (first == '.' && isAsciiDigit(letterAt(start + 1))))
            readNumber();
        else if (first == '`')
            readQuotedName();
        else if (startsName(first))
            readWord();
        else
            readSymbol();
    }

    void readNumber() {
        token_.kind = ExpressionToken::Kind::Number;
        while (continuesName(letterAt(token_.end)) || letterAt(token_.end) == '.')
            ++token_.end;
    }

    /// Two backticks inside a quoted name stand for one.
    void readQuotedName() {
        token_.kind = ExpressionToken::Kind::Name;
        for (++token_.end; letterAt(token_.end) != '`' || letterAt(token_.end + 1) == '`'; ++token_.end) {
            if (token_.end >= text_.size())
                fail("the closing backtick of a name is missing");
            token_.text += text_[token_.end];
            token_.end += text_[token_.end] == '`' ? 1U : 0U;
        }
        ++token_.end;
    }

    void readWord() {
        while (continuesName(letterAt(token_.end)))
            ++token_.end;
        const bool isReserved = isKeyword(spelling());
        token_.kind = isReserved ? ExpressionToken::Kind::Keyword : ExpressionToken::Kind::Name;
        token_.text = isReserved ? lowerCase(spelling()) : std::string(spelling());
    }

    void readSymbol() {
        constexpr std::array<std::string_view, 6> pairs{"<=", ">=", "==", "!=", "&&", "||"};
        token_.kind = ExpressionToken::Kind::Symbol;
        token_.end += std::ranges::count(pairs, text_.substr(token_.start, 2)) > 0 ? 2U : 1U;
        token_.text = spelling();
        if (token_.text.size() == 1 && std::string_view("+-*/%<>=!(),.").find(token_.text) == std::string::npos)
            fail("the character " + inQuotes(token_.text) + " has no meaning in an expression");
    }

    bool isAt(std::string_view text) const {
        return token_.kind != ExpressionToken::Kind::Name && token_.text == text;
    }

    bool take(std::string_view text) {
        const bool isThere = isAt(text);
        if (isThere)
            advance();
        return isThere;
    }

    void expect(std::string_view text) {
        if (!take(text))
            failExpecting("a " + inQuotes(text));
    }

    std::optional<Operation> takeOperator(std::span<const BinaryOperator> operators) {
        for (const BinaryOperator& candidate : operators)
            if (take(candidate.text))
                return candidate.operation;
        return std::nullopt;
    }

    void addStep(Operation operation) { parsed_.steps.push_back({operation}); }

    void parseChain(std::span<const BinaryOperator> operators, void (ExpressionParser::*parseOperand)()) {
        (this->*parseOperand)();
        while (const std::optional<Operation> operation = takeOperator(operators)) {
            (this->*parseOperand)();
            addStep(*operation);
        }
    }

    void parseNested(void (ExpressionParser::*parseInner)()) {
        if (++depth_ > limits::expressionNesting)
            fail("it is nested more than " + std::to_string(limits::expressionNesting) + " levels deep");
        (this->*parseInner)();
        --depth_;
    }

    void parseOr() {
        constexpr std::array<BinaryOperator, 2> operators{{{"or", Operation::Or}, {"||", Operation::Or}}};
        parseChain(operators, &ExpressionParser::parseAnd);
    }

    void parseAnd() {
        constexpr std::array<BinaryOperator, 2> operators{{{"and", Operation::And}, {"&&", Operation::And}}};
        parseChain(operators, &ExpressionParser::parseNot);
    }

    void parseNot() {
        if (!take("not") && !take("!"))
            return parseComparison();
        parseNested(&ExpressionParser::parseNot);
        addStep(Operation::Not);
    }

    void parseComparison() {
        constexpr std::array<BinaryOperator, 7> operators{{{"<", Operation::Less},
                                                           {"<=", Operation::LessOrEqual},
                                                           {">", Operation::Greater},
                                                           {">=", Operation::GreaterOrEqual},
                                                           {"==", Operation::Equal},
                                                           {"=", Operation::Equal},
                                                           {"!=", Operation::NotEqual}}};
        parseSum();
        const std::optional<Operation> operation = takeOperator(operators);
        if (!operation)
            return;
        parseSum();
        addStep(*operation);
        if (takeOperator(operators))
            fail("two comparisons follow each other; join them with `and`, as in 0 < a and a < 5");
    }

    void parseSum() {
        constexpr std::array<BinaryOperator, 2> operators{{{"+", Operation::Add}, {"-", Operation::Subtract}}};
        parseChain(operators, &ExpressionParser::parseProduct);
    }

    void parseProduct() {
        constexpr std::array<BinaryOperator, 3> operators{
            {{"*", Operation::Multiply}, {"/", Operation::Divide}, {"%", Operation::Remainder}}};
        parseChain(operators, &ExpressionParser::parseSigned);
    }

    void parseSigned() {
        if (take("+"))
            return parseNested(&ExpressionParser::parseSigned);
        if (!take("-"))
            return parseValue();
        parseNested(&ExpressionParser::parseSigned);
        addStep(Operation::Negate);
    }

    void parseValue() {
        if (take("(")) {
            parseNested(&ExpressionParser::parseOr);
            expect(")");
        } else if (token_.kind == ExpressionToken::Kind::Number || isAt("true") || isAt("false")) {
            parseLiteral();
        } else if (isAt("self") || isAt("other") || isAt("player")) {
            const std::string owner = token_.text;
            const ExpressionEntity entity = parseEntity();
            if (!take("."))
                fail(inQuotes(owner) + " needs a field after it, as in " + owner + ".x");
            parseField(entity);
        } else if (token_.kind == ExpressionToken::Kind::Name) {
            parseNamedValue();
        } else {
            failExpecting("a number or a name");
        }
    }

    void parseLiteral() {
        const std::optional<double> number = isAt("true")    ? 1
                                             : isAt("false") ? 0
                                                             : parseNumber<double>(spelling());
        if (!number)
            fail(inQuotes(spelling()) + " is not a number");
        if (*number > limits::expressionValue)
            fail(inQuotes(spelling()) + " is above the limit of " + numberText(limits::expressionValue));
        parsed_.steps.push_back({.operation = Operation::Number, .number = *number});
        advance();
    }

    void parseNamedValue() {
        const ExpressionToken name = token_;
        advance();
        if (take("("))
            parseCall(name.text);
        else if (take("."))
            parseField({ExpressionEntity::Kind::Object, addName(ExpressionName::Kind::Object, name)});
        else
            parsed_.steps.push_back(
                {.operation = Operation::Variable, .name = addName(ExpressionName::Kind::Variable, name)});
    }

    void parseField(ExpressionEntity owner) {
        parsed_.steps.push_back({.operation = Operation::Field,
                                 .name = takeName(ExpressionName::Kind::Field, "the name of a field"),
                                 .entity = owner});
    }

    ExpressionEntity parseEntity() {
        if (take("self"))
            return {ExpressionEntity::Kind::Self};
        if (take("other"))
            return {ExpressionEntity::Kind::Other};
        if (take("player"))
            return {ExpressionEntity::Kind::Player};
        return {ExpressionEntity::Kind::Object,
                takeName(ExpressionName::Kind::Object, "self, other, player or the id of an object")};
    }

    void parseCall(const std::string& name) {
        const std::vector<ExpressionFunction>& functions = expressionFunctions();
        const auto function = std::ranges::find(functions, lowerCase(name), &ExpressionFunction::name);
        if (function == functions.end()) {
            std::vector<std::string_view> names(functions.size());
            std::ranges::transform(functions, names.begin(), &ExpressionFunction::name);
            fail("there is no function " + inQuotes(name) + "; use " + alternativesText(names));
        }
        const std::string usage = inQuotes(function->name) + " is written as in " + std::string(function->example);
        ExpressionStep step{function->operation};
        if (step.operation == Operation::Count)
            step.name = takeName(ExpressionName::Kind::Type, "the name of an entity type or agent type");
        if (step.operation == Operation::Distance) {
            step.entity = parseEntity();
            if (take(","))
                step.secondEntity = parseEntity();
        }
        for (int index = 0; index < function->numbers; ++index) {
            if (isAt(")") || (index > 0 && !take(",")))
                fail(usage);
            parseNested(&ExpressionParser::parseOr);
        }
        if (token_.kind != ExpressionToken::Kind::End && !isAt(")"))
            fail(usage);
        expect(")");
        parsed_.steps.push_back(step);
    }

    std::size_t takeName(ExpressionName::Kind kind, const std::string& expected) {
        if (token_.kind != ExpressionToken::Kind::Name)
            failExpecting(expected);
        const std::size_t index = addName(kind, token_);
        advance();
        return index;
    }

    std::size_t addName(ExpressionName::Kind kind, const ExpressionToken& token) {
        parsed_.names.push_back({kind, token.text, token.start, token.end - token.start});
        return parsed_.names.size() - 1;
    }

    std::string_view text_;
    ExpressionToken token_;
    ParsedExpression parsed_;
    int depth_ = 0;
};

} // namespace

std::variant<ParsedExpression, ExpressionError> parseExpression(const Expression& expression) {
    try {
        return ExpressionParser(expression.text).parse();
    } catch (const ExpressionError& error) {
        return error;
    }
}

const std::vector<ExpressionFunction>& expressionFunctions() {
    static const std::vector<ExpressionFunction> functions{
        {"count", "count(guard)", "The number of entities or agents of a type.", Operation::Count, 0},
        {"distance", "distance(self, player)",
         "The pixels between two centres. With one name, the distance is measured from self.", Operation::Distance,
         0},
        {"chance", "chance(0.25)", "True in this share of cases, from 0 to 1.", Operation::Chance, 1},
        {"random", "random(1, 6)", "A whole number from the first number to the second.", Operation::Random, 2},
        {"min", "min(a, b)", "The smaller of two numbers.", Operation::Min, 2},
        {"max", "max(a, b)", "The larger of two numbers.", Operation::Max, 2},
        {"abs", "abs(a)", "A number without its sign.", Operation::Abs, 1},
        {"floor", "floor(a)", "A number rounded down.", Operation::Floor, 1},
        {"score", "score()", "The score.", Operation::Score, 0},
        {"time", "time()", "The ticks since the run entered this level.", Operation::Time, 0},
        {"value", "value()", "The value of the clip's event that started the rule.", Operation::EventValue, 0}};
    return functions;
}

std::string spelledInExpression(std::string_view name) {
    if (!name.empty() && startsName(name.front()) && std::ranges::all_of(name, continuesName) && !isKeyword(name))
        return std::string(name);
    std::string quoted = "`";
    for (const char letter : name)
        quoted.append(letter == '`' ? 2 : 1, letter);
    return quoted + '`';
}

} // namespace diorama
