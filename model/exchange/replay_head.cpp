#include "model/exchange/replay_head.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/exchange/files.h"
#include "model/io/project_reader.h"

namespace diorama {

namespace {

/// From the key `replay` on, where Diorama writes it: unindented, at the end. Empty if it is not there.
std::string tailOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || static_cast<std::size_t>(file.size()) > limits::fileBytes)
        return {};
    for (qint64 length = 16'384;; length *= 4) {
        file.seek(std::max<qint64>(0, file.size() - length));
        const QByteArray bytes = file.readAll();
        if (const qsizetype start = bytes.lastIndexOf("\nreplay:"); start >= 0)
            return withPlainLines(bytes.mid(start + 1).toStdString());
        if (length >= file.size())
            return {};
    }
}

/// Puts a blank edit in the place of the list of edits.
std::string withEditsCutShort(std::string_view tail) {
    std::string text;
    for (bool isInEdits = false; !tail.empty();) {
        const std::string_view line = takeLine(tail);
        if (isInEdits && line.starts_with("    "))
            continue;
        isInEdits = line == "  edits:";
        text.append(line).append(isInEdits ? " [{tick: 0}]\n" : "\n");
    }
    return text;
}

} // namespace

Project loadReplay(const QString& path) {
    Project replay = loadProject(path);
    if (!replay.replay || !defaultLevel(replay))
        throw FileError(path.toStdString(), 0, "not a replay of one of its levels");
    return replay;
}

Replay loadReplayHead(const QString& path) {
    try {
        const std::optional<Replay> head =
            parseProject("diorama: 1\n" + withEditsCutShort(tailOf(path)), realFolderOf(path)).replay;
        if (head && !head->level.empty())
            return *head;
    } catch (const ParseError&) {
        // The file is laid out in another way, or is damaged. Reading all of it tells which, and on what line.
    }
    const Project whole = loadReplay(path);
    Replay head = *whole.replay;
    head.level = defaultLevel(whole)->id;
    if (!std::exchange(head.edits, {}).empty())
        head.edits.append({});
    return head;
}

} // namespace diorama
