#include "core/blueprint/library/runtime_properties.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/yaml/document.h"

namespace cyano::library {

OrderedMap<RuntimeProperty> knownRuntimeProperties(const QStringList &typeHierarchy)
{
    static const Value byType =
        yaml::Document::parse(*SourceFile::read(":/definitions/runtime_properties.yaml"))->value();

    OrderedMap<RuntimeProperty> properties;
    for (const QString &type : typeHierarchy) {
        for (const Entry &entry : byType[dsl::cloudifyName(type)].map())
            properties.insert({entry.name, entry.value.string()});
    }
    return properties;
}

} // namespace cyano::library
