#include "model/io/project_file.h"

#include "model/autotile/auto_layers.h"
#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/project_reader.h"

#include <fstream>

namespace diorama {

Project readProjectYaml(const std::filesystem::path& file) {
    try {
        const std::uintmax_t size = std::filesystem::file_size(file);
        if (size > limits::fileBytes)
            throw ParseError(0, "is larger than the limit of " + std::to_string(limits::fileBytes) + " bytes");
        std::string text(size, '\0');
        if (!std::ifstream(file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size)))
            throw ParseError(0, "cannot be read");
        const std::filesystem::path folder =
            std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path());
        Project project = parseProject(withUnixLineEndings(std::move(text)), folder);
        drawMissingTiles(project);
        return project;
    } catch (const std::filesystem::filesystem_error& error) {
        throw ParseError(0, "cannot be read: " + error.code().message());
    }
}

} // namespace diorama
