#pragma once

#include "model/core/error.h"

#include <QByteArrayView>
#include <QString>
#include <QtEndian>

#include <cstdint>

namespace diorama {

/// Reads the little-endian values of one section of an Aseprite file. Reading past the section's end throws
/// FileError. The file name and the bytes must outlive the cursor.
class ByteCursor {
public:
    ByteCursor(const std::string& file, QByteArrayView bytes) : file_(&file), rest_(bytes) {}

    std::uint8_t byte() { return number<std::uint8_t>(); }
    std::uint16_t word() { return number<std::uint16_t>(); }
    std::uint32_t doubleWord() { return number<std::uint32_t>(); }
    std::int16_t signedWord() { return number<std::int16_t>(); }
    std::int32_t signedDoubleWord() { return number<std::int32_t>(); }
    std::string text() { return QString::fromUtf8(take(word())).toStdString(); }
    void skip(qsizetype count) { take(count); }

    QByteArrayView take(qsizetype count) {
        if (count > rest_.size() && isWholeFile_)
            throw FileError(*file_, 0, "the file ends too early; it may be incomplete");
        if (count < 0 || count > rest_.size())
            fail("a section is shorter than its contents");
        const QByteArrayView taken = rest_.first(count);
        rest_ = rest_.sliced(count);
        offset_ += count;
        return taken;
    }

    QByteArrayView takeRest() { return take(rest_.size()); }

    /// Reads the size of a frame or chunk, and returns a cursor for the rest of it.
    ByteCursor section() {
        ByteCursor inner = *this;
        const qsizetype size = doubleWord();
        inner.offset_ = offset_;
        inner.rest_ = take(size - qsizetype{sizeof(std::uint32_t)});
        inner.isWholeFile_ = false;
        return inner;
    }

    qsizetype offset() const { return offset_; }

    [[noreturn]] void fail(const std::string& cause) const { throw damageError(*file_, offset_, cause); }

    static FileError damageError(const std::string& file, qsizetype offset, const std::string& cause) {
        return {file, 0, "the file is damaged at byte " + std::to_string(offset) + ": " + cause};
    }

private:
    template <class Number>
    Number number() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    const std::string* file_;
    QByteArrayView rest_;
    qsizetype offset_ = 0;
    bool isWholeFile_ = true;
};

} // namespace diorama
