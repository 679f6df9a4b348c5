#pragma once

#include <QString>

#include <vector>

namespace diorama {

/// A project that ships inside the program.
struct Starter {
    QString title;
    QString description;
    QString resource;
};

/// The first is what File > New makes.
std::vector<Starter> templates();
/// A blank level with colour tiles. Unlike a template, it is not a game yet.
Starter emptyProject();
std::vector<Starter> examples();

} // namespace diorama
