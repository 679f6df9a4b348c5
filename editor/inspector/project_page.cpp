#include "editor/inspector/project_page.h"

#include "editor/document/project_section.h"
#include "editor/inspector/hud_cards.h"
#include "editor/inspector/rule_cards.h"
#include "editor/inspector/variable_rows.h"

namespace diorama {

void addProjectPage(Form& form) {
    const Lens<Project> project = projectLens(form.workspace());
    addFields(form, project, {fieldOf(&GameSettings::hasOwnHud).info.key});
    form.addHeading(headingOf(ProjectSection::Variables));
    addVariableRows(form);
    addRuleCards(form, memberOf(project, &Project::rules));
    form.addHeading(headingOf(ProjectSection::Hud));
    addHudCards(form);
}

} // namespace diorama
