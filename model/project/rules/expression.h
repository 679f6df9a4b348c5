#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace diorama {

/// A formula in a rule, such as `keys > 0`, as the user typed it. Every value is a number: true is 1, and false is
/// 0. An empty expression means that the field was left out.
struct Expression {
    std::string text{};

    bool empty() const { return text.find_first_not_of(" \t\r\n") == std::string::npos; }
    bool operator==(const Expression&) const = default;
};

/// A name that an expression uses. Whoever evaluates the expression must look it up.
struct ExpressionName {
    enum class Kind : std::uint8_t { Variable, Field, Type, Object };

    Kind kind = Kind::Variable;
    /// The name, without any backticks around it.
    std::string text{};
    /// Where the name stands in the expression's text, backticks included.
    std::size_t start = 0;
    std::size_t length = 0;
};

/// An entity that an expression refers to, such as `other` in `other.health`.
struct ExpressionEntity {
    enum class Kind : std::uint8_t { Self, Other, Player, Object };

    Kind kind = Kind::Self;
    /// For `Object`: the index of the object's id in `ParsedExpression::names`.
    std::size_t name = 0;
};

/// One step of an expression. Each step takes its operands from a stack of numbers, and pushes its result.
struct ExpressionStep {
    enum class Operation : std::uint8_t {
        Number,
        Variable,
        Field,
        Count,
        Distance,
        Score,
        Time,
        EventValue,
        Chance,
        Random,
        Negate,
        Not,
        Abs,
        Floor,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        And,
        Or,
        Min,
        Max
    };

    Operation operation = Operation::Number;
    double number = 0;
    /// For `Variable`, `Field` and `Count`: an index into `ParsedExpression::names`.
    std::size_t name = 0;
    /// For `Field`: the field's owner. For `Distance`: the two ends.
    ExpressionEntity entity{};
    ExpressionEntity secondEntity{};
};

struct ParsedExpression {
    /// The steps in postfix order. An empty expression has none.
    std::vector<ExpressionStep> steps{};
    /// The names in the order of the text. A name that is used twice is listed twice.
    std::vector<ExpressionName> names{};
};

struct ExpressionError {
    /// A phrase for the user, such as `a ")" is missing at the end`.
    std::string cause{};
    /// The index in the text at which the parser stopped.
    std::size_t position = 0;
};

/// Parses an expression. It does not check that the names exist.
std::variant<ParsedExpression, ExpressionError> parseExpression(const Expression& expression);

/// Describes a function that expressions can call, for completion and messages.
struct ExpressionFunction {
    std::string_view name;
    /// An example call, such as `chance(0.25)`.
    std::string_view example;
    std::string_view help;
    ExpressionStep::Operation operation;
    /// How many numbers the function takes. `count` and `distance` take names instead.
    int numbers;
};

const std::vector<ExpressionFunction>& expressionFunctions();

/// Returns a name as an expression must spell it. A name that has other characters than letters, digits and
/// underscores, or that is a keyword, is put in backticks.
std::string spelledInExpression(std::string_view name);

/// Returns the expression with one name replaced. Everything else stays as the user typed it. An expression that
/// cannot be parsed is returned unchanged.
Expression withRenamed(const Expression& expression, ExpressionName::Kind kind, std::string_view from,
                       std::string_view to);

} // namespace diorama
