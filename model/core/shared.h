#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace diorama {

/// A value whose copies share storage until one is edited. A default value allocates nothing.
template <class Value>
class Shared {
public:
    Shared() = default;
    explicit Shared(Value value) : value_(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return value_ ? *value_ : blank(); }
    const Value* operator->() const { return &**this; }

    /// The reference must not outlive the next copy of this holder.
    Value& edit() {
        if (!value_ || value_.use_count() > 1)
            value_ = std::make_shared<Value>(**this);
        // The last other holder may have just let go on another thread, whose reads must come before this edit.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *value_;
    }

    /// True if it was never given a value or edited.
    bool isBlank() const { return !value_; }
    bool sharesWith(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sharesWith(other) || **this == *other; }

private:
    static const Value& blank() {
        static const Value value{};
        return value;
    }

    std::shared_ptr<Value> value_;
};

} // namespace diorama
