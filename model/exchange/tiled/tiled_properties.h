#pragma once

#include "model/exchange/losses.h"
#include "model/io/project_writer.h"
#include "model/project/property.h"

#include <filesystem>
#include <map>

namespace diorama {

// Custom properties, both ways. What Tiled has no field for rides along in properties whose names begin
// `diorama.`.

/// The `diorama.` properties of one thing, by the rest of their names.
struct Extras {
    std::map<std::string, const Element*> byKey;

    /// Empty if there is none.
    std::string text(const std::string& key) const;
    /// Null if there is none.
    const Element* find(const std::string& key) const;
};

struct ReadProperties {
    Properties own;
    Extras extras;
};

/// Later holders override earlier ones. A reference holds Tiled's number until `resolveReferences`. Throws
/// FileError.
ReadProperties readProperties(std::initializer_list<const Element*> holders, Losses& losses);
/// The same, with the holder's class as a property `class`.
ReadProperties readPropertiesAndClass(const Element& holder, Losses& losses);
/// Tiled 1.9 alone calls it `class`.
std::string classOf(const Element& holder);
void resolveReferences(Project& project, const std::map<int, ObjectId>& byNumber, const Element& file,
                       Losses& losses);

class PropertyWriter {
public:
    PropertyWriter(std::filesystem::path folder, Losses& losses) : folder_(std::move(folder)), losses_(losses) {}

    const std::filesystem::path& folder() const { return folder_; }
    /// For references.
    std::map<ObjectId, int>& numbers() { return numbers_; }

    void write(Element& owner, const Properties& properties) const;
    /// A text property `class` becomes that attribute of the owner.
    void writeWithClass(Element& owner, Properties properties, const std::string& attribute) const;
    /// Numbers and switches get those types, and the rest is text.
    static void writeExtra(Element& owner, const WrittenField& field);
    static void writeExtraText(Element& owner, const std::string& key, const std::string& text);

private:
    void writeAsText(Element& owner, const Property& property) const;

    std::filesystem::path folder_;
    Losses& losses_;
    std::map<ObjectId, int> numbers_;
};

} // namespace diorama
