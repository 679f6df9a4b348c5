#pragma once

#include <variant>

namespace diorama {

/// Wraps a `std::variant` that has many alternatives. Copying, destroying and comparing such a variant take
/// seconds to compile in every file that does so. Here those functions are not inline, so an `extern template` can
/// have them compiled once. In all other ways, this is the variant that it wraps.
template <class Variant>
struct LargeVariant : Variant {
    using Variant::Variant;

    LargeVariant() = default;
    LargeVariant(const LargeVariant& other);
    LargeVariant(LargeVariant&& other) noexcept;
    LargeVariant& operator=(const LargeVariant& other);
    LargeVariant& operator=(LargeVariant&& other) noexcept;
    ~LargeVariant();

    bool operator==(const LargeVariant& other) const;
    /// `std::variant` declares this operator even if its alternatives have no order. Qt's meta types would find it
    /// and fail to compile.
    bool operator<(const LargeVariant& other) const = delete;
};

template <class Variant>
LargeVariant<Variant>::LargeVariant(const LargeVariant& other) = default;

template <class Variant>
LargeVariant<Variant>::LargeVariant(LargeVariant&& other) noexcept = default;

template <class Variant>
LargeVariant<Variant>& LargeVariant<Variant>::operator=(const LargeVariant& other) = default;

template <class Variant>
LargeVariant<Variant>& LargeVariant<Variant>::operator=(LargeVariant&& other) noexcept = default;

template <class Variant>
LargeVariant<Variant>::~LargeVariant() = default;

template <class Variant>
bool LargeVariant<Variant>::operator==(const LargeVariant& other) const {
    return static_cast<const Variant&>(*this) == static_cast<const Variant&>(other);
}

} // namespace diorama

template <class Variant>
struct std::variant_size<diorama::LargeVariant<Variant>> : std::variant_size<Variant> {};
