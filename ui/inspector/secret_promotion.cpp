#include "ui/inspector/secret_promotion.h"

namespace cyano::ui {

void promoteToSecret(const ShownValue &shown)
{
    shown.state->modes.insert(shown.id, {ValueMode::Kind::Function, dsl::Function::GetSecret});
    shown.state->refresh(shown.id);
}

} // namespace cyano::ui
