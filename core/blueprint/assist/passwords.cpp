#include "core/blueprint/assist/passwords.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::assist {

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

QString notStoredMessage(const QString &error)
{
    // The keychain's own advice is to set a variable, which the unchanged blueprint would not read.
    return Tr::tr("The value was left as it is. %1")
        .arg(error.contains(secrets::variablePrefix)
                 ? Tr::tr("The keyring is missing or locked. Start or unlock one, and try again.")
                 : error);
}

} // namespace cyano::assist
