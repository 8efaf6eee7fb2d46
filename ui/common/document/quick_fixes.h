#pragma once

#include "core/base/diagnostic.h"

namespace cyano::ui {

class Document;

/// Applies one of a problem's fixes, and shows it if it is in another file, or says why not. A password that
/// the fix takes out of the text is first stored in the keychain.
void applyQuickFix(Document *blueprint, const Diagnostic &problem, const QuickFix &fix);

} // namespace cyano::ui
