#include "core/blueprint/library/plugin_types.h"

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/import_chain.h"

namespace cyano::library {

QList<dsl::NodeType> nodeTypesOf(const LibraryPlugin &plugin, dsl::DslVersion dslVersion,
                                 dsl::Dialect dialect)
{
    const QString address = "plugin:chosen";
    ImportChain imports({.offline = true, .map = {{{address, plugin.yamlPath(dslVersion)}}}});
    const QString text = QStringLiteral("tosca_definitions_version: %1\nimports:\n  - %2\n  - %3\n")
                             .arg(dialect == dsl::Dialect::Cloudify ? dsl::versionName(dslVersion)
                                                                    : dsl::newestLanguage(dialect).name,
                                  baseTypesAddress, address);
    const dsl::BlueprintPtr blueprint =
        dsl::compile(SourceFile::fromText(plugin.folder + "/importer.yaml", text), imports);

    QList<dsl::NodeType> types;
    for (const dsl::NodeType &type : blueprint->nodeTypes) {
        if (const dsl::BlueprintFile *file = blueprint->fileOf(type.range); file && !file->isBaseTypes)
            types.append(type);
    }
    return types;
}

} // namespace cyano::library
