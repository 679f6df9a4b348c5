#pragma once

#include <QCoreApplication>
#include <QString>

namespace diorama {

/// The parts of the project's page in the Inspector that the Project panel and the menus lead to.
enum class ProjectSection { Variables, Rules, Hud };

/// Returns the heading that the section has on the page.
inline QString headingOf(ProjectSection section) {
    return section == ProjectSection::Variables ? QCoreApplication::translate("diorama::Form", "Variables")
           : section == ProjectSection::Rules   ? QCoreApplication::translate("diorama::Form", "Rules")
                                                : QCoreApplication::translate("diorama::Form", "HUD");
}

} // namespace diorama
