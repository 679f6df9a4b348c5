#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// Throws FileError.
Import importLdtk(const Element& root);

} // namespace diorama
