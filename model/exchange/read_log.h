#pragma once

#include <QString>

namespace diorama {

/// Keeps a command from replacing its own input. While one exists, every file that the program reads is noted, and
/// writing over such a file fails, whatever path or link leads to it. There can be only one at a time.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    // These do nothing while there is no log. They are safe on any thread.
    static void note(const QString& path);
    /// For the commands whose job is to rewrite their input.
    static void allowReplacing(const QString& path);
    /// Throws FileError if the file was read.
    static void refuseAsOutput(const QString& path);
};

/// Whether both exist and are one file, by way of any links.
bool isSameFile(const QString& first, const QString& second);

} // namespace diorama
