#pragma once

class QMenuBar;

namespace diorama {

/// Lets the user find any entry of the menus by typing words of its name, and runs it.
void runCommandPalette(QMenuBar& menus);

} // namespace diorama
