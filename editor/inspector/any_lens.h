#pragma once

#include "model/project/project.h"

#include <functional>

namespace diorama {

/// The part of a `Lens` that does not depend on the value's type. The Inspector has a lens for each of several
/// hundred fields, so this code is compiled once and passes the values as `void*`. Use it only through `Lens`.
class AnyLens {
public:
    using Visit = std::function<void(void* value)>;
    /// Calls its argument with a copy of the value of each selected thing.
    using Read = std::function<void(const Visit&)>;
    /// Calls its second argument with the value of each selected thing in the project, so that it can change them.
    using Edit = std::function<void(Project&, const Visit&)>;
    /// Returns a part of a value, or null if the value has no such part.
    using Find = std::function<void*(void* value)>;

    AnyLens(Read read, Edit edit);
    AnyLens(const AnyLens& other);
    AnyLens& operator=(const AnyLens& other);
    ~AnyLens();

    void read(const Visit& visit) const;
    void edit(Project& project, const Visit& change) const;
    AnyLens part(const Find& find) const;

private:
    struct Functions;

    std::shared_ptr<const Functions> functions_;
};

} // namespace diorama
