#include "editor/shell/launch.h"
namespace diorama {
int runEditor(const QString&) {
    return 2;
}
} // namespace diorama
