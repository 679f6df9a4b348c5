#pragma once

#include "model/exchange/element.h"

#include <map>
#include <span>

namespace diorama {

/// Something that a format cannot hold. It stands once, at the first place where it was met.
struct Loss {
    std::string file;
    int line = 0;
    std::string message;
    int count = 1;
    /// It only says that the export holds what was chosen, and no more.
    bool wasAskedFor = false;

    /// The message, with how often it was met.
    std::string text() const;
};

class Losses {
public:
    void add(const std::string& message, const std::string& file = {}, int line = 0);
    void add(const std::string& message, const Element& where) {
        add(message, where.file ? *where.file : std::string(), where.line);
    }
    void addAskedFor(const std::string& message);
    /// Adds all in the tree that nothing has read, unless it is zero, false or empty, or has one of these names.
    void addUnread(const Element& root, std::span<const std::string_view> meaningless);

    const std::vector<Loss>& all() const { return losses_; }

private:
    std::vector<Loss> losses_;
    std::map<std::string, std::size_t> byMessage_;
};

} // namespace diorama
