#include "ui/common/document/quick_fixes.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/assist/passwords.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/yaml/last_parse.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

#include <QFileInfo>

namespace cyano::ui {

namespace {

/// `then` is called once the fix has been made.
void applyAndShow(Document *blueprint, const QuickFix &fix, const std::function<void()> &then = {})
{
    const auto done = [=](const Result<> &fixed) {
        if (!fixed)
            return blueprint->notify(fixed.error());
        const TextDocument *document = blueprint->workspace()->find(fix.file->path());
        if (document && document != blueprint && !fix.edits.isEmpty()) {
            // A change in another file must not go unseen.
            const int start = std::ranges::min(fix.edits, {}, &TextEdit::begin).begin;
            blueprint->reveal({document->file(), start, start});
        }
        if (then)
            then();
    };
    const dsl::BlueprintFile *known = blueprint->blueprint()->fileOf({fix.file});
    if (!known || known->importer < 0 || blueprint->isBroken()) {
        const Result<TextDocument *> fixed = blueprint->workspace()->applyFix(fix);
        return done(fixed ? Result<>() : fixed.failure());
    }
    // As a change to the blueprint, so that Undo on its canvas takes the fix back too.
    const auto edit = [fix](const dsl::Blueprint &now) -> edit::EditResult {
        for (const dsl::BlueprintFile &file : now.files) {
            if (yaml::isParseOf(file.document, *fix.file))
                return edit::inFile(now, file, fix.edits);
        }
        return fail(Workspace::tr("%1 has changed since this fix was offered.")
                        .arg(QFileInfo(fix.file->path()).fileName()));
    };
    blueprint->run({.title = fix.title, .edit = edit, .done = done});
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
            return blueprint->notify(assist::notStoredMessage(stored.error()));
        const QString secret = stored->secret;
        applyAndShow(
            blueprint, {Tr::tr("Read it from the secret '%1'").arg(secret), fix.file, stored->edits}, [=] {
                blueprint->notify(Tr::tr("The value is now in the keyring, as the secret %1.").arg(secret));
            });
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
