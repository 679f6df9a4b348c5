#include "model/project/aseprite_path.h"

#include "model/core/text.h"

#include <algorithm>

namespace diorama {

namespace {

/// Escapes the characters that would split the suffix, or that code which tidies paths would change.
std::string escapedLayerName(std::string_view name) {
    std::string text;
    for (const char letter : name)
        if (std::string_view("%&#/\\").find(letter) == std::string_view::npos)
            text += letter;
        else
            text += '%' + hexText(static_cast<unsigned char>(letter), 2);
    return text;
}

std::string unescapedLayerName(std::string_view text) {
    std::string name;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::optional<unsigned char> code = text[index] == '%' && index + 2 < text.size()
                                                      ? parseNumber<unsigned char>(text.substr(index + 1, 2), 16)
                                                      : std::nullopt;
        name += code ? static_cast<char>(*code) : text[index];
        index += code ? 2 : 0;
    }
    return name;
}

/// Returns false if the text is not a suffix such as "frame=3&layer=Arm".
bool readAsepriteSuffix(std::string_view text, AsepritePath& path) {
    constexpr std::string_view frameKey = "frame=";
    constexpr std::string_view layerKey = "layer=";
    while (!text.empty()) {
        const std::string_view entry = text.substr(0, text.find('&'));
        text.remove_prefix(std::min(entry.size() + 1, text.size()));
        const std::optional<std::uint16_t> frame =
            entry.starts_with(frameKey) ? parseNumber<std::uint16_t>(entry.substr(frameKey.size())) : std::nullopt;
        if (frame)
            path.frame = *frame - 1;
        else if (entry.starts_with(layerKey) && entry.find('/') == std::string_view::npos)
            path.layer = unescapedLayerName(entry.substr(layerKey.size()));
        else
            return false;
    }
    return true;
}

} // namespace

std::optional<AsepritePath> AsepritePath::of(const ImagePath& image) {
    const std::string_view text = image.text;
    if (const std::size_t mark = text.rfind('#');
        mark != std::string_view::npos && hasAsepriteSuffix(text.substr(0, mark))) {
        AsepritePath path{{std::string(text.substr(0, mark))}};
        if (readAsepriteSuffix(text.substr(mark + 1), path))
            return path;
    }
    return hasAsepriteSuffix(text) ? std::optional(AsepritePath{image}) : std::nullopt;
}

ImagePath AsepritePath::joined() const {
    std::string text = file.text;
    if (frame != 0)
        text += "#frame=" + std::to_string(frame + 1);
    if (!layer.empty())
        text += (frame != 0 ? "&layer=" : "#layer=") + escapedLayerName(layer);
    return {text};
}

bool hasAsepriteSuffix(std::string_view fileName) {
    const std::string suffix = lowerCase(fileName.substr(std::min(fileName.rfind('.'), fileName.size())));
    return suffix == ".aseprite" || suffix == ".ase";
}

ImagePath fileOf(const ImagePath& image) {
    const std::optional<AsepritePath> path = AsepritePath::of(image);
    return path ? path->file : image;
}

std::string imageStemOf(const ImagePath& image) {
    const AsepritePath path = AsepritePath::of(image).value_or(AsepritePath{image});
    const std::string name = path.file.text.substr(path.file.text.rfind('/') + 1);
    return name.substr(0, name.rfind('.')) + (path.layer.empty() ? "" : '-' + path.layer) +
           (path.frame == 0 ? "" : '-' + std::to_string(path.frame + 1));
}

ImagePath withFile(const ImagePath& image, const ImagePath& file) {
    const std::optional<AsepritePath> path = AsepritePath::of(image);
    return path && hasAsepriteSuffix(file.text) ? AsepritePath{file, path->frame, path->layer}.joined() : file;
}

} // namespace diorama
