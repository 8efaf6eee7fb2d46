#include "ui/common/document/quick_fixes.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/assist/passwords.h"
#include "core/blueprint/library/copies.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

namespace cyano::ui {

namespace {

bool applyAndShow(Document *blueprint, const QuickFix &fix)
{
    const Result<TextDocument *> fixed = blueprint->workspace()->applyFix(fix);
    if (!fixed) {
        blueprint->notify(fixed.error());
    } else if (*fixed != blueprint && !fix.edits.isEmpty()) {
        // A change in another file must not go unseen.
        const int start = std::ranges::min(fix.edits, {}, &TextEdit::begin).begin;
        blueprint->reveal({(*fixed)->file(), start, start});
    }
    return bool(fixed);
}

void moveToSecret(Document *blueprint, const Diagnostic &problem, const QuickFix &fix)
{
    if (const Result<> allowed = library::checkNotKeptCopy(fix.file->path()); !allowed)
        return blueprint->notify(allowed.error());
    const auto store = [keychain = secrets::Keychain(blueprint->workspace()->programFolder()),
                        compiled = blueprint->blueprint(),
                        problem] { return assist::storePassword(keychain, *compiled, problem); };
    inBackground(store).then(blueprint, [blueprint, fix](const Result<assist::StoredPassword> &stored) {
        if (!stored)
            blueprint->notify(assist::notStoredMessage(stored.error()));
        else if (applyAndShow(blueprint, {Tr::tr("Read it from the secret '%1'").arg(stored->secret),
                                          fix.file, stored->edits}))
            blueprint->notify(
                Tr::tr("The value is now in the keychain, as the secret %1.").arg(stored->secret));
    });
}

} // namespace

void applyQuickFix(Document *blueprint, const Diagnostic &problem, const QuickFix &fix)
{
    if (assist::fixMovesPassword(problem))
        moveToSecret(blueprint, problem, fix);
    else
        applyAndShow(blueprint, fix);
}

} // namespace cyano::ui
