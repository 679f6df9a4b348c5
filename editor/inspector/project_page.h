#pragma once

#include <QString>

namespace diorama {

class Form;

/// The parts of the project's page that the Project panel and the menus lead to.
enum class ProjectSection { Variables, Rules, Hud };

/// Returns the heading that the section has on the page.
QString headingOf(ProjectSection section);

/// Adds the project's settings, variables, rules and HUD.
void addProjectPage(Form& form);

} // namespace diorama
