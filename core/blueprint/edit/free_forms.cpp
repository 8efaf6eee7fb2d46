#include "core/blueprint/edit/free_forms.h"

#include "core/blueprint/yaml/document.h"

namespace cyano::edit {

namespace {

/// By node type and property.
using Forms = QHash<std::pair<QString, QString>, dsl::Schema>;

Forms readForms()
{
    const Result<SourceFilePtr> file = SourceFile::read(":/definitions/forms.yaml");
    const Value types = file ? yaml::Document::parse(*file)->value() : Value();
    Forms forms;
    for (const Entry &type : types.map()) {
        for (const Entry &property : type.value.map()) {
            for (const Entry &key : property.value.map()) {
                forms[{type.name, property.name}].insert({.name = key.name,
                                                          .type = key.value["type"].string(),
                                                          .description = key.value["description"].string(),
                                                          .required = key.value["required"].toBool()});
            }
        }
    }
    return forms;
}

} // namespace

const dsl::Schema *freeFormOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property)
{
    const dsl::NodeType *owner = blueprint.nodeTypes.find(property.origin.type);
    if (!owner || (!property.type.isEmpty() && property.type != u"dict"))
        return nullptr;
    static const Forms forms = readForms();
    for (const QString &type : owner->hierarchy) {
        // A namespace prefixes the names of imported types.
        if (const auto form = forms.constFind({type.section("--", -1), property.name}); form != forms.cend())
            return &*form;
    }
    return nullptr;
}

} // namespace cyano::edit
