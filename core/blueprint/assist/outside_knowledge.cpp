#include "core/blueprint/assist/outside_knowledge.h"

#include "core/base/tr.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/runtime_properties.h"
#include "core/system/secrets/keychain.h"

namespace cyano::assist {

namespace {

edit::Terms runtimeProperties(const QStringList &hierarchy)
{
    edit::Terms terms;
    for (const library::RuntimeProperty &property : library::knownRuntimeProperties(hierarchy))
        terms.append({property.name, Tr::tr("runtime property"), property.description});
    return terms;
}

QStringList storedSecrets()
{
    const auto stored = secrets::Keychain(QCoreApplication::applicationDirPath()).list();
    return secrets::secretsInEnvironment().keys() + (stored ? stored->keys() : QStringList());
}

edit::Terms pluginImports()
{
    edit::Terms terms;
    const auto plugins = library::listPlugins();
    for (const library::LibraryPlugin &plugin : plugins ? *plugins : QList<library::LibraryPlugin>()) {
        if (!plugin.importAddress.isEmpty())
            terms.append({plugin.importAddress, plugin.version});
    }
    return terms;
}

} // namespace

edit::OutsideKnowledge outsideKnowledge()
{
    return {runtimeProperties, storedSecrets, pluginImports};
}

} // namespace cyano::assist
