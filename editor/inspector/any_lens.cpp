#include "editor/inspector/any_lens.h"

namespace diorama {

namespace {

AnyLens::Visit visitingPart(const AnyLens::Find& find, const AnyLens::Visit& visit) {
    return [&find, &visit](void* whole) {
        if (void* part = find(whole))
            visit(part);
    };
}

} // namespace

struct AnyLens::Functions {
    Read read;
    Edit edit;
};

AnyLens::AnyLens(Read read, Edit edit)
    : functions_(std::make_shared<const Functions>(Functions{std::move(read), std::move(edit)})) {}

AnyLens::AnyLens(const AnyLens& other) = default;
AnyLens& AnyLens::operator=(const AnyLens& other) = default;
AnyLens::~AnyLens() = default;

void AnyLens::read(const Visit& visit) const {
    functions_->read(visit);
}

void AnyLens::edit(Project& project, const Visit& change) const {
    functions_->edit(project, change);
}

AnyLens AnyLens::part(const Find& find) const {
    return {[whole = *this, find](const Visit& visit) { whole.read(visitingPart(find, visit)); },
            [whole = *this, find](Project& project, const Visit& change) {
                whole.edit(project, visitingPart(find, change));
            }};
}

} // namespace diorama
