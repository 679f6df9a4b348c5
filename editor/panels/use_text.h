#pragma once

#include "model/edit/uses/replace_tile.h"

#include <QCoreApplication>

namespace diorama {

/// The words and icons with which uses are listed.
class UseText {
    Q_DECLARE_TR_FUNCTIONS(UseText)

public:
    static QString of(const Project& project, const UseSubject& subject);
    static QString of(const UseOwner& owner);
    static QString of(const Use& use);
    static QString of(KeptUse::Reason reason);
    /// Returns text such as "3 uses".
    static QString ofCount(std::size_t uses);
    static QString iconOf(const UseOwner& owner);
    static QString iconOf(const Use& use);
};

} // namespace diorama
