#include "core/blueprint/edit/free_forms.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/yaml/document.h"

namespace cyano::edit {

namespace {

/// By node type and property.
using Forms = QHash<std::pair<QString, QString>, dsl::Schema>;

Value readDefinitions(const QString &name)
{
    const Result<SourceFilePtr> file = SourceFile::read(":/definitions/" + name);
    return file ? yaml::Document::parse(*file)->value() : Value();
}

/// What a type may be listed under: its name without any namespace, then its plugin's `.*`.
QStringList listingsOf(const QString &type)
{
    const QString name = dsl::cloudifyName(type.section("--", -1));
    return {name, name.section(u'.', 0, 2) + ".*"};
}

Forms readForms()
{
    const Value types = readDefinitions("forms.yaml");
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

const Forms &knownForms()
{
    static const Forms forms = readForms();
    return forms;
}

const Value &usualFields()
{
    static const Value types = readDefinitions("usual_fields.yaml");
    return types;
}

} // namespace

void readFormTables()
{
    knownForms();
    usualFields();
}

const dsl::Schema *freeFormOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property)
{
    const dsl::NodeType *owner = blueprint.nodeTypes.find(property.origin.type);
    if (!owner || (!property.type.isEmpty() && property.type != u"dict"))
        return nullptr;
    const Forms &forms = knownForms();
    for (const QString &type : owner->hierarchy) {
        for (const QString &listing : listingsOf(type)) {
            if (const auto form = forms.constFind({listing, property.name}); form != forms.cend())
                return &*form;
        }
    }
    return nullptr;
}

QStringList usualFieldsBeside(const dsl::PropertyDefinition &property)
{
    const Value &types = usualFields();
    QStringList names;
    for (const QString &listing : listingsOf(property.origin.type)) {
        for (const Value &name : types[listing].list())
            names.append(name.string());
    }
    return names;
}

bool isDeprecated(const dsl::PropertyDefinition &property, const dsl::Schema &schema)
{
    const bool isOldLogin = property.name == u"azure_config" || property.name == u"gcp_config";
    return (isOldLogin && schema.contains("client_config")) || property.description.contains(u"DEPRECATED")
           || property.description.startsWith(u"Deprecated");
}

} // namespace cyano::edit
