#include "ui/common/document/quick_fixes.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/yaml/editing.h"
#include "core/system/secrets/keychain.h"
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

struct StoredPassword
{
    QString secret;
    TextEdits edits;
};

/// Blocks. Secrets are shared by all of a user's blueprints, so one that exists is never overwritten.
Result<StoredPassword> storePassword(const secrets::Keychain &keychain, const dsl::Blueprint &blueprint,
                                     const Diagnostic &problem)
{
    const Result<QMap<QString, qint64>> stored = keychain.list();
    if (!stored)
        return stored.failure();
    const QStringList taken = stored->keys() + secrets::secretsInEnvironment().keys();
    const ValueList read = dsl::findSecretNames(blueprint).written;
    const QString name = edit::unusedName(
        problem.subject, [&](const QString &each) { return taken.contains(each) || read.contains(each); });

    const yaml::DocumentPtr document = yaml::Document::parse(problem.range.file);
    const yaml::Node &key = *document->nodeAt(problem.range.begin);
    const yaml::Node *value = *(std::ranges::find(key.parent->children, &key) + 1);
    const Result<TextEdits> edits =
        yaml::setValue(*document, yaml::pathOf(key), Value().with("get_secret", name));
    if (!edits)
        return edits.failure();
    if (const Result<> written = keychain.write(name, value->text); !written)
        return written.failure();
    return StoredPassword{name, *edits};
}

void moveToSecret(Document *blueprint, const Diagnostic &problem, const QuickFix &fix)
{
    if (const Result<> allowed = library::checkNotKeptCopy(fix.file->path()); !allowed)
        return blueprint->notify(allowed.error());
    const auto store = [keychain = secrets::Keychain(blueprint->workspace()->programFolder()),
                        compiled = blueprint->blueprint(),
                        problem] { return storePassword(keychain, *compiled, problem); };
    inBackground(store).then(blueprint, [blueprint, fix](const Result<StoredPassword> &stored) {
        if (!stored)
            blueprint->notify(notStoredMessage(stored.error()));
        else if (applyAndShow(blueprint, {Tr::tr("Read it from the secret '%1'").arg(stored->secret),
                                          fix.file, stored->edits}))
            blueprint->notify(
                Tr::tr("The value is now in the keychain, as the secret %1.").arg(stored->secret));
    });
}

} // namespace

QString notStoredMessage(const QString &error)
{
    // The keychain's own advice is to set a variable, which the unchanged blueprint would not read.
    return Tr::tr("The value was left as it is. %1")
        .arg(error.contains(secrets::variablePrefix)
                 ? Tr::tr("The keyring is missing or locked. Start or unlock one, and try again.")
                 : error);
}

void applyQuickFix(Document *blueprint, const Diagnostic &problem, const QuickFix &fix)
{
    if (problem.code == u"plain-text-secret")
        moveToSecret(blueprint, problem, fix);
    else
        applyAndShow(blueprint, fix);
}

} // namespace cyano::ui
